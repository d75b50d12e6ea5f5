const DEBOUNCE_MILLISECONDS = 120;
const PICK_PARAMETERS = ["block", "group", "column"];

/** Keeps a page's list, figures, controls and URL in step. */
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
    /** The control whose change made the current entry of the history. */
    this.lastControl = "";
    /** The parameters that the figures were last drawn for. */
    this.narrowing = "[]";
    this.blocks = page.blocks.flatMap((data) => {
      const section = document.getElementById(data.id);
      return section ? [new FollowingBlock(section, data, list.table, (...figure) => this.pickFigure(...figure))] : [];
    });
    this.heads = findAll(list.section, "th[data-field]").map((head) => ({
      head,
      initial: head.getAttribute("aria-sort"),
    }));
    this.listenToControls();
    this.listenToList();
    addEventListener("hashchange", () => this.readUrl());
    // The reader may have typed while the rows were loading.
    if (location.hash.includes("=") || history.state?.filter) this.readUrl();
    else if (this.controls.read().size) this.readControls("");
    else this.announce([]);
  }

  listenToControls() {
    this.form.addEventListener("input", (event) => {
      const { name, type } = /** @type {HTMLInputElement} */ (event.target);
      const isTyped = ["search", "number", "date"].includes(type);
      clearTimeout(this.timer);
      if (isTyped) this.timer = setTimeout(() => this.readControls(name), DEBOUNCE_MILLISECONDS);
      else this.readControls("");
    });
    // The moment before the first key is free, so the text is folded then.
    this.form.addEventListener("focusin", () => {
      for (const field of this.list.table.searchable) this.list.table.folded(field.name);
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
    for (const { head } of this.heads) {
      wrapInButton(head).addEventListener("click", () => {
        const [field, sorted] = [head.dataset.field ?? "", head.getAttribute("aria-sort")];
        const isDescending = sorted ? sorted === "ascending" : field === "date" || field === "amount";
        const sort = `${field} ${isDescending ? "desc" : "asc"}`;
        const params = new URLSearchParams(this.state.params);
        params.set("sort", Object.keys(SORT_PRESETS).find((preset) => SORT_PRESETS[preset] === sort) ?? sort);
        this.go(params);
      });
    }
    const { section, table } = this.list;
    findAll(section, "[data-action=csv]")[0]?.addEventListener("click", () => {
      downloadCsv(this.page.page.title, rowsAsCsv(table, this.list.rows));
    });
    findAll(section, "[data-action=unpick]")[0]?.addEventListener("click", () => this.pickFigure(null, null, null));
    const [copy] = findAll(section, "[data-action=report]");
    copy?.addEventListener("click", () => {
      const days = [...new Set(this.list.rows.map((row) => table.days[row]))].sort((a, b) => a - b);
      copyText(filterAsReport(this.page.page, this.state, this.pickedFigure(), days), copy);
    });
  }

  /** @param {string} control The name of a control that is being typed in, whose changes share one entry of the history. */
  readControls(control) {
    clearTimeout(this.timer);
    const params = this.controls.read();
    for (const [name, value] of this.state.params) if (PICK_PARAMETERS.includes(name)) params.set(name, value);
    this.remember(params, control !== "" && control === this.lastControl);
    this.lastControl = control;
    this.apply(params);
  }

  /**
   * A fragment without `=` points to a place on the page, such as a footnote. It leaves the filter alone, which its
   * entry in the history then holds, for reload and Back.
   */
  readUrl() {
    const fragment = location.hash.slice(1);
    const isPlace = fragment !== "" && !fragment.includes("=");
    const current = String(this.state.params);
    const filter = isPlace ? (history.state?.filter ?? current) : fragment;
    if (isPlace) addToHistoryEntry({ filter });
    if (!isPlace || filter !== current) this.show(new URLSearchParams(filter));
  }

  /** @param {URLSearchParams} params */
  go(params) {
    this.remember(params, false);
    this.show(params);
  }

  /** @param {URLSearchParams} params */
  show(params) {
    clearTimeout(this.timer);
    this.lastControl = "";
    this.controls.write(params);
    this.apply(params);
  }

  /**
   * @param {URLSearchParams} params
   * @param {boolean} replaces
   */
  remember(params, replaces) {
    const url = location.href.split("#")[0] + (params.size ? `#${params}` : "");
    if (url === location.href) return;
    if (!replaces) addToHistoryEntry({ filter: String(this.state.params) });
    history[replaces ? "replaceState" : "pushState"](null, "", url);
  }

  /**
   * @param {BlockData | null} block Null for the whole page.
   * @param {number | null} group
   * @param {number | null} column
   */
  pickFigure(block, group, column) {
    const params = this.controls.read();
    if (block && (group !== null || column !== null || block.rows)) params.set("block", block.id);
    if (group !== null && block?.groups) params.set("group", block.groups.keys[group]);
    if (column !== null && block?.columns) params.set("column", block.columns.keys[column]);
    this.go(params);
    this.list.section.tabIndex = -1;
    this.list.section.focus({ preventScroll: true });
    this.list.section.scrollIntoView();
  }

  /** @returns {PickedFigure | null} Null also for a link to a figure that a later build no longer has. */
  pickedFigure() {
    const { pick } = this.state;
    const block = this.page.blocks.find((data) => data.id === pick?.block);
    if (!pick || !block) return null;
    const group = pick.group === null ? null : (block.groups?.keys.indexOf(pick.group) ?? -1);
    const column = pick.column === null ? null : (block.columns?.keys.indexOf(pick.column) ?? -1);
    return group === -1 || column === -1 ? null : { block, group, column };
  }

  /** @param {URLSearchParams} params */
  apply(params) {
    const { table } = this.list;
    this.state = new FilterState(params, table);
    const mask = maskRows(table, this.state);
    const description = this.state.describe(this.page.formats);
    const pick = this.pickedFigure();
    // The figures stay as they were when one is clicked, so that the reader can go on to the next.
    const narrowing = JSON.stringify(
      [...params].filter(([name]) => name !== "sort" && !PICK_PARAMETERS.includes(name)),
    );
    if (narrowing !== this.narrowing) for (const block of this.blocks) block.update(mask);
    this.narrowing = narrowing;
    if (pick) {
      const { block, group, column } = pick;
      this.blocks.find((own) => own.data === block)?.groups.narrow(mask, group, column);
      const labels = [block.groups?.labels[group ?? -1], block.columns?.labels[column ?? -1]]
        .filter(Boolean)
        .join(", ");
      description.push(
        labels
          ? `listing ${block.isCumulative && group !== null ? "up to " : ""}${labels}`
          : "listing one block's rows",
      );
    }
    this.list.reset(mask, this.state.sort);
    this.list.section.querySelector("[data-action=unpick]")?.toggleAttribute("hidden", !pick);

    for (const { head, initial } of this.heads) {
      const { sort } = this.state;
      const sorted = sort
        ? head.dataset.field === sort.field && (sort.isAscending ? "ascending" : "descending")
        : initial;
      if (sorted) head.setAttribute("aria-sort", sorted);
      else head.removeAttribute("aria-sort");
    }
    this.announce(description);
  }

  /** @param {unknown[]} description */
  announce(description) {
    const { rows, table, section } = this.list;
    const { formats } = this.page;
    const count = `${formatNumber(formats.plain, rows.length)} ${table.data.nouns[rows.length === 1 ? 0 : 1]} · ${formatMoney(formats, table.total(rows))}`;
    setText(this.form.querySelector("[role=status]"), count);
    setText(this.form.querySelector("[data-filter-description]"), description.join(" · "));
    setText(section.querySelector("[data-rows-count]"), [count, ...description].join(" · "));
    this.form.querySelector("[type=reset]")?.toggleAttribute("disabled", this.state.params.size === 0);
    document.querySelector("main")?.classList.toggle("is-filtered", description.length > 0);
  }
}
