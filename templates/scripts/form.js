/** The filter's controls, as the parameters of the URL's fragment. */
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
    const holder = this.form.querySelector(".filter-categories div");
    const { strings, codes } = this.table.data.columns.category ?? { strings: [], codes: [] };
    const paths = new Set(
      strings.flatMap((text) =>
        text ? text.split(":").map((_, depth, levels) => levels.slice(0, depth + 1).join(":")) : [],
      ),
    );
    const sorted = [...paths]
      .filter(Boolean)
      .sort(new Intl.Collator(this.table.formats.language, { numeric: true }).compare);
    if (codes.includes(0) || strings.includes("")) sorted.push("");
    /** @type {Map<string, HTMLElement>} */
    const lines = new Map();
    for (const path of sorted) {
      const [top, ...rest] = path.split(":");
      const line = lines.get(top) ?? document.createElement("p");
      const label = document.createElement("label");
      const box = Object.assign(document.createElement("input"), { type: "checkbox", name: "category", value: path });
      label.append(box, ` ${rest.join(" › ") || top || "Uncategorized"}`);
      line.append(label);
      lines.set(top, line);
    }
    holder?.append(...lines.values());
  }

  read() {
    const entries = /** @type {[string, string][]} */ ([...new FormData(this.form)]);
    return new URLSearchParams(entries.filter(([name, value]) => value !== "" || name === "category"));
  }

  /** @param {URLSearchParams} params */
  write(params) {
    for (const control of /** @type {HTMLInputElement[]} */ ([...this.form.elements])) {
      if (!control.name) continue;
      const value = params.get(control.name) ?? "";
      if (control.type === "checkbox") control.checked = params.getAll(control.name).includes(control.value);
      else if (control.value !== value) this.setValue(control, value);
      const details = control.closest("details");
      if (details && params.has(control.name)) details.open = true;
    }
  }

  /**
   * A sort by a column head has no option until it is first used.
   * @param {HTMLInputElement | HTMLSelectElement} control
   * @param {string} value
   */
  setValue(control, value) {
    const [name, direction] = value.split(" ");
    const field = this.table.data.fields.find((own) => own.name === name);
    if (control instanceof HTMLSelectElement && ![...control.options].some((option) => option.value === value)) {
      if (control.name === "sort" && field)
        control.add(new Option(`${field.title} ${direction === "desc" ? "↓" : "↑"}`, value));
      control.selectedIndex = control.name === "sort" && field ? control.length - 1 : 0;
    } else {
      control.value = value;
    }
  }
}
