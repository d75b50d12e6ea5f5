const DEBOUNCE_MILLISECONDS = 120;

/**
 * Keeps a page's list, figures, controls and URL in step. Every change, whether it comes from a
 * control, a click or the URL, becomes a set of parameters and ends in `apply`.
 */
class PageFilter {
  /**
   * @param {HTMLFormElement} form
   * @param {RowList} list
   * @param {PageData} page
   */
  constructor(form, list, page) {
    this.form = form;
    this.list = list;
    this.page = page;
    this.controls = new FilterForm(form, list.table);
    this.state = new FilterState(new URLSearchParams(), list.table);
    this.timer = 0;
    /** @type {PickedFigure[]} */
    this.picks = [];
    this.chips = new FilterChips(form, list.table, (change) => {
      const params = this.typedParams();
      change(params);
      this.go(params);
    });
    /** The control whose change made the current entry of the history. */
    this.lastControl = "";
    /** The parameters that the figures were last drawn for, as JSON. */
    this.narrowing = "[]";
    /** @type {FollowingBlock[]} */
    this.blocks = [];
    for (const data of page.blocks) {
      const section = document.getElementById(data.id);
      if (!section) continue;
      this.blocks.push(new FollowingBlock(section, data, list.table, this.pickFigure.bind(this)));
    }
    for (const data of page.measuredBlocks) {
      const section = document.getElementById(data.id);
      if (!section) continue;
      this.blocks.push(new MeasuredBlock(section, data, list.table, this.pickFigure.bind(this)));
    }
    /** The column heads, each with its `aria-sort` in the report's own order. */
    this.heads = findAll(list.section, "th[data-field]").map((head) => ({
      head,
      initial: head.getAttribute("aria-sort"),
    }));
    this.listenToControls();
    this.listenToList();
    addEventListener("hashchange", () => this.readUrl());

    if (location.hash.includes("=") || history.state?.filter) {
      this.readUrl();
    } else if (this.controls.read().size > 0) {
      // The reader typed while the rows were loading.
      this.readControls("");
    } else {
      this.announce([]);
    }
  }

  listenToControls() {
    this.form.addEventListener("input", (event) => {
      const { name, type } = /** @type {HTMLInputElement} */ (event.target);
      const isTyped = ["search", "number", "date"].includes(type);
      clearTimeout(this.timer);
      if (isTyped) {
        this.timer = setTimeout(() => this.readControls(name), DEBOUNCE_MILLISECONDS);
      } else {
        this.readControls("");
      }
    });
    // The moment before the first key is free, so the rows are sorted and the text is folded then.
    this.form.addEventListener("focusin", ({ target }) => {
      const { table } = this.list;
      if (/** @type {HTMLSelectElement} */ (target).name === "sort") {
        for (const isAscending of [false, true]) table.order({ field: "amount", isAscending });
      }
      for (const field of table.searchable) table.folded(field.name);
    });
    // Enter does not wait for the debounce.
    this.form.addEventListener("submit", () => this.readControls(this.lastControl));
    this.form.addEventListener("reset", (event) => {
      event.preventDefault();
      this.form.querySelector("input")?.focus();
      this.go(new URLSearchParams());
    });
  }

  listenToList() {
    const { section, table } = this.list;
    for (const { head } of this.heads) {
      wrapInButton(head).addEventListener("click", () => this.sortBy(head));
    }
    const [download] = findAll(section, "[data-action=csv]");
    download?.addEventListener("click", () => {
      downloadCsv(this.page.page.title, rowsAsCsv(table, this.list.rows));
    });
    const [unpick] = findAll(section, "[data-action=unpick]");
    unpick?.addEventListener("click", () => this.pickFigure(null, null, null));
    const [copy] = findAll(section, "[data-action=report]");
    copy?.addEventListener("click", () => {
      const distinctDays = new Set(this.list.rows.map((row) => table.days[row]));
      const days = [...distinctDays].sort((a, b) => a - b);
      const [pick = null, ...others] = this.picks;
      copyText(filterAsReport(this.page.page, this.state, pick, days, others), copy);
    });
  }

  /**
   * Turns a sorted column round. Any other starts with the newest, the highest, or A.
   * @param {HTMLElement} head
   */
  sortBy(head) {
    const field = head.dataset.field ?? "";
    const current = head.getAttribute("aria-sort");
    const startsDescending = field === "date" || field === "amount" || head.matches(".number");
    const isDescending = current ? current === "ascending" : startsDescending;
    const sort = `${field} ${isDescending ? "desc" : "asc"}`;
    const preset = Object.keys(SORT_PRESETS).find((name) => SORT_PRESETS[name] === sort);
    const params = new URLSearchParams(this.state.params);
    params.set("sort", preset ?? sort);
    this.go(params);
  }

  /** What the controls say, and the parameters that none of them holds. */
  typedParams() {
    const params = this.controls.read();
    for (const [name, value] of this.state.params) {
      if (FIGURE_PARAMETERS.includes(name) || FACET_PARAMETER.test(name))
        params.append(name, value);
    }
    return params;
  }

  /**
   * Takes the filter from the controls. A clicked figure stays picked.
   * @param {string} control The one that is being typed in, or "". Its changes share one entry of
   *   the history, so that Back does not undo a word letter by letter.
   */
  readControls(control) {
    clearTimeout(this.timer);
    const params = this.typedParams();
    const isStillTyping = control !== "" && control === this.lastControl;
    this.remember(params, isStillTyping);
    this.lastControl = control;
    this.apply(params);
  }

  /**
   * Takes the filter from the fragment. One without `=` points to a place on the page, such as a
   * footnote. It leaves the filter alone, which its entry in the history then holds, for reload
   * and Back.
   */
  readUrl() {
    const fragment = location.hash.slice(1);
    const isPlace = fragment !== "" && !fragment.includes("=");
    if (!isPlace) {
      this.show(new URLSearchParams(fragment));
      return;
    }
    const current = String(this.state.params);
    const filter = history.state?.filter ?? current;
    addToHistoryEntry({ filter });
    if (filter !== current) this.show(new URLSearchParams(filter));
  }

  /**
   * Shows a filter as a new entry of the history.
   * @param {URLSearchParams} params
   */
  go(params) {
    this.remember(params, false);
    this.show(params);
  }

  /**
   * Applies a filter that did not come from the controls, and sets them to it.
   * @param {URLSearchParams} params
   */
  show(params) {
    clearTimeout(this.timer);
    this.lastControl = "";
    this.controls.write(params);
    this.apply(params);
  }

  /**
   * Puts a filter into the URL.
   * @param {URLSearchParams} params
   * @param {boolean} replaces Whether it takes the place of the current entry of the history.
   */
  remember(params, replaces) {
    const [address] = location.href.split("#");
    const url = params.size > 0 ? `${address}#${params}` : address;
    if (url === location.href) return;
    if (replaces) {
      history.replaceState(null, "", url);
    } else {
      addToHistoryEntry({ filter: String(this.state.params) });
      history.pushState(null, "", url);
    }
  }

  /**
   * Narrows the list and the other blocks to the rows behind a figure, or undoes that on a second
   * click. The page's own total has nothing to narrow, so it takes the reader to the rows.
   * @param {BlockData | null} block Null for no figure.
   * @param {number | null} group
   * @param {number | null} column
   */
  pickFigure(block, group, column) {
    const params = this.typedParams();
    const isPartOfPage = group !== null || column !== null || Boolean(block?.rows);
    const isRepeated = this.picks.some(
      (pick) => pick.block === block && pick.group === group && pick.column === column,
    );
    const picks = block ? picksBeside(this.picks, block) : [];
    if (block && isPartOfPage && !isRepeated) picks.unshift({ block, group, column });
    writePicks(picks, params);
    const { section } = this.list;
    const clicked = document.getElementById(block?.id ?? "") ?? section;
    const { top } = clicked.getBoundingClientRect();
    this.go(params);
    // What is above may have grown, and the figure must stay under the pointer.
    scrollBy(0, clicked.getBoundingClientRect().top - top);
    if (isPartOfPage) return;
    section.tabIndex = -1;
    section.focus({ preventScroll: !block });
  }

  /**
   * @param {Uint8Array} mask
   * @param {PickedFigure[]} picks
   */
  narrowed(mask, picks) {
    const narrowed = picks.length > 0 ? mask.slice() : mask;
    for (const { block, group, column } of picks) {
      this.blocks.find(({ data }) => data === block)?.groups.narrow(narrowed, group, column);
    }
    return narrowed;
  }

  /** @param {URLSearchParams} params */
  apply(params) {
    const { table, section } = this.list;
    this.state = new FilterState(params, table);
    const mask = maskRows(table, this.state);
    const description = this.state.describe(this.page.formats);
    for (const facet of readFacets(params, table)) {
      narrowByFacet(mask, facet, table);
      description.push(describeFacet(facet, table));
    }

    const picks = readPicks(
      params,
      this.blocks.map(({ data }) => data),
    );
    this.picks = picks;
    description.push(...picks.map(this.describePick).reverse());
    const narrowed = this.narrowed(mask, picks);
    document.querySelector("main")?.classList.toggle("is-filtered", description.length > 0);
    if (this.changesFigures(params)) {
      for (const block of this.blocks) {
        const beside = picksBeside(picks, block.data);
        block.update(beside.length === picks.length ? narrowed : this.narrowed(mask, beside));
        markPicked(
          block.section,
          picks.find((pick) => pick.block === block.data),
        );
        followDates(block.section, block.data, this.state);
      }
    }
    this.list.reset(narrowed, this.state.sort);
    section.querySelector("[data-action=unpick]")?.toggleAttribute("hidden", picks.length === 0);
    this.chips.show(params);
    this.markSortedHead();
    this.announce(description);
  }

  /**
   * False if only the sort differs from the last time.
   * @param {URLSearchParams} params
   */
  changesFigures(params) {
    const before = this.narrowing;
    this.narrowing = JSON.stringify([...params].filter(([name]) => name !== "sort"));
    return this.narrowing !== before;
  }

  /** @param {PickedFigure} pick */
  describePick({ block, group, column }) {
    const groupLabel = group === null ? null : block.groups?.labels[group];
    const columnLabel = column === null ? null : block.columns?.labels[column];
    const labels = [groupLabel, columnLabel].filter(Boolean).join(", ");
    if (!labels) return themeWord("listing.block");
    if (block.isCumulative && group !== null)
      return themeWord("listing.upToGroup", { group: labels });
    return themeWord("listing.group", { group: labels });
  }

  markSortedHead() {
    const { sort } = this.state;
    for (const { head, initial } of this.heads) {
      head.removeAttribute("aria-sort");
      if (!sort && initial) {
        head.setAttribute("aria-sort", initial);
      } else if (sort && sort.field === head.dataset.field) {
        head.setAttribute("aria-sort", sort.isAscending ? "ascending" : "descending");
      }
    }
  }

  /**
   * Says what is listed, in the form and above the rows.
   * @param {unknown[]} description The parts of the filter, in words.
   */
  announce(description) {
    const { rows, table, section } = this.list;
    const { formats } = this.page;
    // The list that has the filter always holds the page's own kind of row.
    const { kind } = this.page.page;
    const count = formatNumber(formats.plain, rows.length);
    const rowCount = themeWord(`rowCount.${kind}`, { count }, rows.length);
    const status = `${rowCount} · ${formatMoney(formats, table.total(rows))}`;
    setText(this.form.querySelector("[role=status]"), status);
    setText(this.form.querySelector("[data-filter-description]"), description.join(" · "));
    setText(section.querySelector("[data-rows-count]"), [status, ...description].join(" · "));

    const isClear = this.state.params.size === 0;
    this.form.querySelector("[type=reset]")?.toggleAttribute("disabled", isClear);
  }
}
