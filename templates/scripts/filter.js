const DEBOUNCE_MILLISECONDS = 120;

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
    if (location.hash.includes("=")) this.readUrl();
    else if (this.controls.read().size) this.readControls("");
    else
      this.announce(
        list.table.amounts.reduce((total, amount) => total + amount, 0),
        [],
      );
  }

  listenToControls() {
    this.form.addEventListener("input", (event) => {
      const { name, type } = /** @type {HTMLInputElement} */ (event.target);
      const isTyped = ["search", "number", "date"].includes(type);
      clearTimeout(this.timer);
      if (isTyped) this.timer = setTimeout(() => this.readControls(name), DEBOUNCE_MILLISECONDS);
      else this.readControls("");
    });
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
    const [copy] = findAll(section, "[data-action=report]");
    copy?.addEventListener("click", () => {
      const days = [...new Set(this.list.rows.map((row) => table.days[row]))].sort((a, b) => a - b);
      copyText(filterAsReport(this.page.page, this.state, this.pickedFigure(), days), copy);
    });
  }

  /** @param {string} control The name of a control that is being typed in, whose changes share one entry of the history. */
  readControls(control) {
    const params = this.controls.read();
    for (const [name, value] of this.state.params)
      if (["block", "group", "column"].includes(name)) params.set(name, value);
    this.remember(params, control !== "" && control === this.lastControl);
    this.lastControl = control;
    this.apply(params);
  }

  /** A fragment without `=` points to a place on the page, such as a footnote, and leaves the filter alone. */
  readUrl() {
    const fragment = location.hash.slice(1);
    if (fragment && !fragment.includes("=")) return;
    this.show(new URLSearchParams(fragment));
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
    if (url !== location.href) history[replaces ? "replaceState" : "pushState"](null, "", url);
  }

  /**
   * @param {BlockData} block
   * @param {number | null} group
   * @param {number | null} column
   */
  pickFigure(block, group, column) {
    const params = this.controls.read();
    const isWholePage = group === null && column === null && !block.rows;
    if (!isWholePage) params.set("block", block.id);
    if (group !== null && block.groups) params.set("group", block.groups.keys[group]);
    if (column !== null && block.columns) params.set("column", block.columns.keys[column]);
    if (!isWholePage) this.go(params);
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
    for (const block of this.blocks) block.update(mask);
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

    for (const { head, initial } of this.heads) {
      const { sort } = this.state;
      const sorted = sort
        ? head.dataset.field === sort.field && (sort.isAscending ? "ascending" : "descending")
        : initial;
      if (sorted) head.setAttribute("aria-sort", sorted);
      else head.removeAttribute("aria-sort");
    }
    this.announce(
      this.list.rows.reduce((total, row) => total + table.amounts[row], 0),
      description,
    );
  }

  /**
   * @param {number} total
   * @param {unknown[]} description
   */
  announce(total, description) {
    const { rows, table, section } = this.list;
    const { formats } = this.page;
    const count = `${formatNumber(formats.plain, rows.length)} ${table.data.nouns[rows.length === 1 ? 0 : 1]} · ${formatMoney(formats, total)}`;
    setText(this.form.querySelector("[role=status]"), count);
    setText(this.form.querySelector("[data-filter-description]"), description.join(" · "));
    setText(section.querySelector("[data-rows-count]"), [count, ...description].join(" · "));
    this.form.querySelector("[type=reset]")?.toggleAttribute("disabled", this.state.params.size === 0);
    document.querySelector("main")?.classList.toggle("is-filtered", description.length > 0);
  }
}
