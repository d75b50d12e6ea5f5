/** @typedef {{field: string, isAscending: boolean}} Sort */

/**
 * The options of the Sort menu, with the sort that each stands for.
 * @type {Record<string, string>}
 */
const SORT_PRESETS = {
  dateNewest: "date desc",
  dateOldest: "date asc",
  amountHighest: "amount desc",
  amountLowest: "amount asc",
};

/** What the reader has asked for. It lives in the URL's fragment, under the controls' names. */
class FilterState {
  /**
   * Anything in `params` that this page cannot do is ignored, since a link may be old or mistyped.
   * @param {URLSearchParams} params
   * @param {RowTable} table
   */
  constructor(params, table) {
    const { columns, fields } = table.data;
    /** @param {string} name */
    const text = (name) => params.get(name) ?? "";
    /** @param {string} name */
    const amount = (name) => {
      const value = Number(text(name));
      const isUsable = text(name) !== "" && Math.abs(value) < 1e15;
      return isUsable ? value : null;
    };

    this.params = params;
    this.table = table;
    this.search = text("q").trim();
    const chosenField = table.searchable.find((field) => field.name === text("in"));
    this.searchFields = chosenField ? [chosenField] : table.searchable;
    this.beginsWith = text("match") === "begins";
    this.from = parseDay(text("from"));
    this.to = parseDay(text("to"));
    this.min = amount("min");
    this.max = amount("max");
    this.categories = columns.category ? params.getAll("category") : [];
    const hasPurpose = columns.isBusiness && ["business", "personal"].includes(text("purpose"));
    this.purpose = hasPurpose ? text("purpose") : "";

    const [sortField, direction] = String(SORT_PRESETS[text("sort")] ?? text("sort")).split(" ");
    const sortable = ["date", "amount", ...fields.map((field) => field.name)];
    /** @type {Sort | null} Null for the report's own order. */
    this.sort = sortable.includes(sortField)
      ? { field: sortField, isAscending: direction !== "desc" }
      : null;
    /** The figure that was clicked: its block, and the keys of its group and column. */
    this.pick = params.has("block")
      ? { block: text("block"), group: params.get("group"), column: params.get("column") }
      : null;
  }

  /**
   * A phrase for each control that narrows the rows.
   * @param {Formats} formats
   */
  describe(formats) {
    const { from, to, min, max } = this;
    const phrases = [];
    if (this.search) phrases.push(this.describeSearch());
    if (from !== null)
      phrases.push(themeWord("narrowed.from", { date: formatDay(formats.day, from) }));
    if (to !== null) phrases.push(themeWord("narrowed.to", { date: formatDay(formats.day, to) }));
    if (min !== null) phrases.push(themeWord("narrowed.atLeast", { amount: String(min) }));
    if (max !== null) phrases.push(themeWord("narrowed.atMost", { amount: String(max) }));
    if (this.categories.length > 0) {
      const labels = this.categories.map(
        (path) => categoryLabel(path) || themeWord("missing.category"),
      );
      phrases.push(
        labels.reduce((first, second) => themeWord("narrowed.either", { first, second })),
      );
    }
    if (this.purpose === "business") phrases.push(themeWord("narrowed.business"));
    if (this.purpose === "personal") phrases.push(themeWord("narrowed.personal"));
    return phrases;
  }

  describeSearch() {
    const match = this.beginsWith ? "beginsWith" : "contains";
    const text = this.search;
    const [field, ...otherFields] = this.searchFields;
    if (!field || otherFields.length > 0) return themeWord(`searchAnywhere.${match}`, { text });
    return themeWord(`searchInField.${match}`, { field: field.title, text });
  }
}
