/** The filter's controls, read and written as the parameters of the URL's fragment. */
class FilterForm {
  /**
   * @param {HTMLFormElement} form
   * @param {RowTable} table
   */
  constructor(form, table) {
    this.form = form;
    this.table = table;
    this.addCategories();
  }

  /** A line for each top-level category, with a box for it and for each level below. */
  addCategories() {
    /** @type {Map<string, HTMLElement>} */
    const lines = new Map();
    for (const path of this.categoryPaths()) {
      const [top, ...lowerLevels] = path.split(":");
      const box = document.createElement("input");
      box.type = "checkbox";
      box.name = "category";
      box.value = path;
      const name = lowerLevels.join(" › ") || categoryLabel(top) || themeWord("missing.category");
      const label = document.createElement("label");
      label.append(box, ` ${name}`);

      const line = lines.get(top) ?? document.createElement("p");
      line.append(label);
      lines.set(top, line);
    }
    this.form.querySelector(".filter-categories div")?.append(...lines.values());
  }

  /** The rows' categories and those above them, in order. Then "", if a row has none. */
  categoryPaths() {
    const { strings, codes } = this.table.data.columns.category ?? { strings: [], codes: [] };
    /** @type {Set<string>} */
    const paths = new Set();
    for (const category of strings) {
      const levels = category?.split(":") ?? [];
      for (let depth = 1; depth <= levels.length; depth++) {
        paths.add(levels.slice(0, depth).join(":"));
      }
    }
    paths.delete("");
    const collator = new Intl.Collator(this.table.formats.language, { numeric: true });
    const sorted = [...paths].sort(collator.compare);
    const hasUncategorized = codes.includes(0) || strings.includes("");
    return hasUncategorized ? [...sorted, ""] : sorted;
  }

  /** The controls that are set. An empty category counts: it stands for rows without one. */
  read() {
    const entries = /** @type {[string, string][]} */ ([...new FormData(this.form)]);
    const set = entries.filter(([name, value]) => value !== "" || name === "category");
    return new URLSearchParams(set);
  }

  /**
   * Sets every control, and unfolds any that is in use.
   * @param {URLSearchParams} params
   */
  write(params) {
    for (const control of /** @type {HTMLInputElement[]} */ ([...this.form.elements])) {
      if (!control.name) continue;
      const value = params.get(control.name) ?? "";
      if (control.type === "checkbox") {
        control.checked = params.getAll(control.name).includes(control.value);
      } else if (control.value !== value) {
        this.setValue(control, value);
      }
      const details = control.closest("details:not(.chip)");
      if (params.has(control.name)) details?.setAttribute("open", "");
    }
  }

  /**
   * A menu that lacks the value goes back to its first option. But a sort by a column head gains
   * an option when it is first used.
   * @param {HTMLInputElement | HTMLSelectElement} control
   * @param {string} value
   */
  setValue(control, value) {
    const isMenu = control instanceof HTMLSelectElement;
    if (!isMenu || [...control.options].some((option) => option.value === value)) {
      control.value = value;
      return;
    }
    const [fieldName, direction] = value.split(" ");
    const field = this.table.data.fields.find(({ name }) => name === fieldName);
    if (control.name === "sort" && field) {
      const arrow = direction === "desc" ? "↓" : "↑";
      control.add(new Option(`${field.title} ${arrow}`, value));
      control.value = value;
    } else {
      control.selectedIndex = 0;
    }
  }
}
