/** @typedef {{field: string, isAscending: boolean}} Sort */

/** @type {Record<string, string>} */
const SORT_PRESETS = {
  dateNewest: "date desc",
  dateOldest: "date asc",
  amountHighest: "amount desc",
  amountLowest: "amount asc",
};

/** What the reader has asked for. It lives in the URL's fragment, under the names of the form's controls. */
class FilterState {
  /**
   * Anything in `params` that this page cannot do is ignored.
   * @param {URLSearchParams} params
   * @param {RowTable} table
   */
  constructor(params, table) {
    /** @param {string} name */
    const text = (name) => params.get(name) ?? "";
    /** @param {string} name */
    const amount = (name) => (text(name) && Math.abs(Number(text(name))) < 1e15 ? Number(text(name)) : null);
    const { columns, fields } = table.data;
    const chosen = table.searchable.filter((field) => field.name === text("in"));
    const [sortField, direction] = String(SORT_PRESETS[text("sort")] ?? text("sort")).split(" ");
    const isSortable = ["date", "amount", ...fields.map((field) => field.name)].includes(sortField);

    this.params = params;
    this.search = text("q").trim();
    this.searchFields = chosen.length ? chosen : table.searchable;
    this.beginsWith = text("match") === "begins";
    this.from = parseDay(text("from"));
    this.to = parseDay(text("to"));
    this.min = amount("min");
    this.max = amount("max");
    this.categories = columns.category ? params.getAll("category") : [];
    this.purpose = columns.isBusiness && ["business", "personal"].includes(text("purpose")) ? text("purpose") : "";
    /** @type {Sort | null} */
    this.sort = isSortable ? { field: sortField, isAscending: direction !== "desc" } : null;
    /** The figure that was clicked: its block, and the keys of its group and column. */
    this.pick = params.has("block")
      ? { block: text("block"), group: params.get("group"), column: params.get("column") }
      : null;
  }

  /**
   * The controls' part of the filter in words.
   * @param {Formats} formats
   */
  describe(formats) {
    const place = this.searchFields.length === 1 ? this.searchFields[0].title : "Text";
    return [
      this.search && `${place} ${this.beginsWith ? "begins with" : "contains"} “${this.search}”`,
      this.from !== null && `from ${formatDay(formats.day, this.from)}`,
      this.to !== null && `to ${formatDay(formats.day, this.to)}`,
      this.min !== null && `at least ${this.min}`,
      this.max !== null && `at most ${this.max}`,
      this.categories.map((path) => categoryLabel(path) || "Uncategorized").join(" or "),
      this.purpose,
    ].filter((part) => part);
  }
}
