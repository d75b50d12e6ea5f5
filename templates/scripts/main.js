/**
 * Row data comes as a classic script, since browsers block `fetch` for a site that is opened from disk.
 * @param {string} url
 * @returns {Promise<PageData>}
 */
function loadRows(url) {
  // An exported or encrypted page holds its own.
  const own = document.getElementById("row-data")?.textContent;
  if (own) return Promise.resolve(JSON.parse(own));
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: url, onerror: reject });
    script.onload = () => {
      const data = Reflect.get(window, "expenseSiteRows");
      if (data) resolve(data);
      else reject(new Error("The row data is damaged."));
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
  let timer = 0;
  const save = () => addToHistoryEntry({ place: { top: scrollY, shown: lists.map((list) => list.shown) } });
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(save, 100);
  });
  addEventListener("beforeunload", save);
}

/** @param {HTMLElement} main */
async function startRows(main) {
  const form = /** @type {HTMLFormElement | null} */ (main.querySelector("form.filter"));
  const messages = findAll(main, ".rows-message").filter((message) => message.textContent);
  form?.addEventListener("submit", (event) => event.preventDefault());
  for (const message of messages) setText(message, "Loading the other rows…");
  const status = form?.querySelector("[role=status]");
  setText(status, "Loading the rows…");
  try {
    const page = await loadRows(main.dataset.rows ?? "");
    const lists = page.lists.flatMap((data) => {
      const section = document.getElementById(data.id);
      return section ? [new RowList(section, new RowTable(data, page.formats), page)] : [];
    });
    const filtered = lists.find((list) => list.table.data.isFiltered);
    if (form && filtered) new PageFilter(form, filtered, page);
    keepPlace(lists);
    addEventListener("beforeprint", () => {
      for (const list of lists) list.showUpTo(Infinity);
    });
    main.classList.add("is-ready");
  } catch (error) {
    const failure = "The rows could not be loaded, so the filter is off and a long list is cut short. Try reloading.";
    for (const element of [...messages, status]) setText(element, failure);
    for (const control of findAll(main, ".filter :is(input, select), .rows-tools button"))
      control.setAttribute("disabled", "");
    main.classList.add("has-failed");
    console.error(error);
  }
}

function start() {
  for (const plot of findAll(document, ".marks")) enableChartReading(plot);
  const menu = document.querySelector(".menu ul");
  const [current] = findAll(document, ".menu [aria-current]");
  if (menu && current) menu.scrollLeft = current.offsetLeft - (menu.clientWidth - current.offsetWidth) / 2;
  const [main] = findAll(document, "main[data-rows]");
  if (main) startRows(main);
}

// Once every file of the script has run.
queueMicrotask(start);
