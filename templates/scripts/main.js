// Where the script starts. A page is whole without it: it adds the filter and the later rows.

/**
 * Row data comes as a classic script, since browsers block `fetch` for a site that is opened from
 * disk. An exported or encrypted page holds its own.
 * @param {string} url
 * @returns {Promise<PageData>}
 */
function loadRows(url) {
  const embedded = document.getElementById("row-data")?.textContent;
  if (embedded) return Promise.resolve(JSON.parse(embedded));
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = url;
    script.onerror = reject;
    script.onload = () => {
      const data = Reflect.get(window, "expenseSiteRows");
      if (data) resolve(data);
      else reject(new Error(`${url} did not set expenseSiteRows`));
    };
    document.head.append(script);
  });
}

/**
 * Keeps the reader's place over a reload, though it may lie below the rows that the HTML holds.
 * @param {RowList[]} lists
 */
function keepPlace(lists) {
  const place = history.state?.place;
  if (place) {
    for (const [index, list] of lists.entries()) list.showUpTo(place.shown[index] ?? 0);
    scrollTo(0, place.top);
  }

  const save = () => {
    addToHistoryEntry({ place: { top: scrollY, shown: lists.map((list) => list.shown) } });
  };
  // Browsers limit how often the history may change, so this waits for scrolling to pause.
  const pauseMilliseconds = 100;
  let timer = 0;
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(save, pauseMilliseconds);
  });
  addEventListener("beforeunload", save);
}

/**
 * Loads the rows, and starts the lists and the filter. `main` ends with the class `is-ready`, or
 * with `has-failed` and its controls switched off.
 * @param {HTMLElement} main
 */
async function startRows(main) {
  const form = /** @type {HTMLFormElement | null} */ (main.querySelector("form.filter"));
  form?.addEventListener("submit", (event) => event.preventDefault());
  const status = form?.querySelector("[role=status]");
  setText(status, themeWord("loadingRows"));
  // Only a list that is cut short has a message.
  const messages = findAll(main, ".rows-message").filter((message) => message.textContent);
  for (const message of messages) setText(message, themeWord("loadingOtherRows"));

  try {
    const page = await loadRows(main.dataset.rows ?? "");
    /** @type {RowList[]} */
    const lists = [];
    for (const data of page.lists) {
      const section = document.getElementById(data.id);
      if (section) lists.push(new RowList(section, new RowTable(data, page.formats), page));
    }
    const filtered = lists.find((list) => list.table.data.isFiltered);
    if (form && filtered) new PageFilter(form, filtered, page);
    keepPlace(lists);
    addEventListener("beforeprint", () => {
      for (const list of lists) list.showUpTo(Infinity);
    });
    main.classList.add("is-ready");
  } catch (error) {
    for (const element of [...messages, status]) setText(element, themeWord("rowsDidNotLoad"));
    for (const control of findAll(main, ".filter :is(input, select), .rows-tools button")) {
      control.setAttribute("disabled", "");
    }
    main.classList.add("has-failed");
    console.error(error);
  }
}

function start() {
  for (const plot of findAll(document, ".marks")) enableChartReading(plot);

  // An earlier release's menu scrolls sideways on a phone, and starts with the current page.
  const menu = document.querySelector(".menu:not([popover]) ul");
  const [current] = findAll(document, ".menu [aria-current]");
  if (menu && current) {
    menu.scrollLeft = current.offsetLeft - (menu.clientWidth - current.offsetWidth) / 2;
  }

  // An exported page holds its rows' files once, in a list at its end.
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a[href^='#file-']");
    if (!link) return;
    event.preventDefault();
    document.getElementById(link.getAttribute("href")?.slice(1) ?? "")?.click();
  });

  const [main] = findAll(document, "main[data-rows]");
  if (main) startRows(main);
}

// Once every file of the script has run.
queueMicrotask(start);
