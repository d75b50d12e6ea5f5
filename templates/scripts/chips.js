/** A chip lists no more values than this. */
const MOST_CHOICES = 40;

/** The filter's chips: small menus of which one is open at a time, and which show what is set. */
class FilterChips {
  /**
   * @param {HTMLFormElement} form
   * @param {RowTable} table
   * @param {(change: (params: URLSearchParams) => void) => void} onChange
   */
  constructor(form, table, onChange) {
    this.table = table;
    this.onChange = onChange;
    this.params = new URLSearchParams();
    this.chips = findAll(form, ".chip");
    for (const chip of this.chips) this.listenTo(chip);
    for (const type of ["pointerdown", "focusin"]) {
      addEventListener(type, ({ target }) => this.closeAllBut(target));
    }
    addEventListener("keydown", (event) => {
      const isTyping = /** @type {Element} */ (event.target).matches("input, select, textarea");
      if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      form.querySelector("input")?.focus();
    });
  }

  /** @param {HTMLElement} chip */
  listenTo(chip) {
    const [summary] = findAll(chip, "summary");
    const close = () => {
      chip.removeAttribute("open");
      summary.focus();
    };
    chip.addEventListener("keydown", (event) => event.key === "Escape" && close());
    for (const preset of findAll(chip, "[data-from]")) {
      preset.addEventListener("click", () => {
        this.onChange((params) => {
          for (const end of ["from", "to"]) {
            const day = preset.dataset[end];
            if (day) params.set(end, day);
            else params.delete(end);
          }
        });
        close();
      });
    }
    // Counting a field's values waits until they are asked for.
    if (chip.dataset.facet) summary.addEventListener("click", () => this.fill(chip));
  }

  /** @param {EventTarget | null} target */
  closeAllBut(target) {
    for (const chip of this.chips) {
      if (!(target instanceof Node && chip.contains(target))) chip.removeAttribute("open");
    }
  }

  /**
   * Gives a chip a box for each value that is chosen, and for the commonest of the others.
   * @param {HTMLElement} chip
   */
  fill(chip) {
    const field = facetField(chip.dataset.facet ?? "", this.table);
    if (!field) return;
    const parameter = `is.${field.name}`;
    const chosen = this.params.getAll(parameter);
    const all = new Set([...chosen, ...this.commonest(field)]);
    const boxes = [...all].slice(0, MOST_CHOICES).map((value) => {
      const box = document.createElement("input");
      box.type = "checkbox";
      box.checked = chosen.includes(value);
      box.addEventListener("input", (event) => {
        event.stopPropagation();
        this.onChange((params) => {
          if (box.checked) params.append(parameter, value);
          else params.delete(parameter, value);
        });
      });
      const label = document.createElement("label");
      label.append(box, ` ${facetLabel(field, value, this.table)}`);
      return label;
    });
    const note = document.createElement("p");
    note.className = "note";
    note.textContent = all.size > MOST_CHOICES ? themeWord("searchForOthers") : "";
    chip.querySelector(".chip-panel")?.replaceChildren(...boxes, note);
  }

  /** @param {Field} field */
  commonest({ name }) {
    const { strings, codes } = this.table.data.columns[name];
    const rowCounts = new Int32Array(strings.length);
    for (const code of codes) rowCounts[code]++;
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const [code, text] of strings.entries()) {
      if (rowCounts[code] === 0) continue;
      for (const item of (text ?? "").split(LIST_SEPARATOR)) {
        counts.set(item, (counts.get(item) ?? 0) + rowCounts[code]);
      }
    }
    return [...counts].sort(([, one], [, other]) => other - one).map(([item]) => item);
  }

  /** @param {URLSearchParams} params */
  show(params) {
    this.params = params;
    this.closeAllBut(document.activeElement);
    for (const chip of this.chips) {
      const own = findAll(chip, "[name]").map((control) => control.getAttribute("name") ?? "");
      const names = [...own, `is.${chip.dataset.facet ?? chip.dataset.chip}`];
      const isSet = names.some((name) => params.has(name));
      chip.classList.toggle("is-set", isSet);
    }
  }
}
