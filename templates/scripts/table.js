/** The rows of one list, as columns. A row is its position, and a later row is a newer one. */
class RowTable {
  /**
   * @param {ListData} data
   * @param {Formats} formats
   */
  constructor(data, formats) {
    this.data = data;
    this.formats = formats;
    this.amounts = Float64Array.from(data.amounts ?? { length: data.count }, (amount) => amount ?? 0);
    this.days = new Int32Array(data.count);
    const runs = data.dayRuns ?? [];
    for (let index = 0, row = 0; index < runs.length; row += runs[index + 1], index += 2) {
      this.days.fill(runs[index], row, row + runs[index + 1]);
    }
    /** @type {Map<string, Int32Array>} */
    this.orders = new Map();
    /** @type {Map<string, string[][]>} */
    this.foldedItems = new Map();
  }

  /** The fields that a search looks in. */
  get searchable() {
    return this.data.fields.filter((field) => field.type === "text" || field.type === "list");
  }

  /** @param {Int32Array} rows */
  total(rows) {
    let total = 0;
    for (let index = 0; index < rows.length; index++) total += this.amounts[rows[index]];
    return total;
  }

  /**
   * For each code of a column, its folded text or the items of its list.
   * @param {string} name
   */
  folded(name) {
    const items =
      this.foldedItems.get(name) ??
      this.data.columns[name].strings.map((text) => fold(text ?? "").split(LIST_SEPARATOR));
    this.foldedItems.set(name, items);
    return items;
  }

  /**
   * Every row in order. Nil comes last either way, and ties go to the newer row.
   * @param {Sort | null} sort Null for the report's own order.
   */
  order(sort) {
    const name = sort ? `${sort.field} ${sort.isAscending}` : "";
    const order = this.orders.get(name) ?? this.sorted(sort);
    this.orders.set(name, order);
    return order;
  }

  /** @param {Sort | null} sort */
  sorted(sort) {
    if (!sort && this.data.order) return Int32Array.from(this.data.order);
    const { count } = this.data;
    const newestFirst = new Int32Array(count).map((_, index) => count - 1 - index);
    if (!sort || sort.field === "date") {
      if (sort?.isAscending) newestFirst.subarray(0, count - this.days.lastIndexOf(UNDATED) - 1).reverse();
      return newestFirst;
    }
    const keys = sort.field === "amount" ? this.amounts : this.ranks(sort.field);
    const sign = sort.isAscending ? 1 : -1;
    return sortByKey(
      newestFirst,
      keys.map((key) => key * sign),
    );
  }

  /**
   * Each row's place by one column, or NaN for nil.
   * @param {string} name
   */
  ranks(name) {
    const { strings, codes } = this.data.columns[name];
    const isNumber = this.data.fields.some((field) => field.name === name && field.type === "number");
    const collator = new Intl.Collator(this.formats.language, { numeric: true, sensitivity: "accent" });
    /** @type {(a: number, b: number) => number} */
    const compare = (a, b) =>
      isNumber ? Number(strings[a]) - Number(strings[b]) : collator.compare(strings[a] ?? "", strings[b] ?? "");
    const order = [...strings.keys()].slice(1).sort(compare);
    const ranks = [Number.NaN];
    order.forEach((code, place) => {
      ranks[code] = place > 0 && compare(order[place - 1], code) === 0 ? ranks[order[place - 1]] : place;
    });
    return Float64Array.from(codes, (code) => ranks[code]);
  }
}

/**
 * A stable radix sort by whole numbers, with NaN last. It is several times quicker than comparing.
 * @param {Int32Array<ArrayBuffer>} rows
 * @param {Float64Array} keys By row.
 */
function sortByKey(rows, keys) {
  const radix = 65536;
  let [least, most] = [0, 0];
  for (const key of keys) [least, most] = [key < least ? key : least, key > most ? key : most];
  let [from, to] = [rows, new Int32Array(rows.length)];
  for (let unit = 1; unit <= most + 1 - least; unit *= radix) {
    const digits = keys.map((key) => Math.floor(((Number.isNaN(key) ? most + 1 : key) - least) / unit) % radix);
    const starts = new Int32Array(radix + 1);
    for (let row = 0; row < digits.length; row++) starts[digits[row] + 1]++;
    for (let digit = 1; digit < radix; digit++) starts[digit] += starts[digit - 1];
    for (let index = 0; index < from.length; index++) to[starts[digits[from[index]]]++] = from[index];
    [from, to] = [to, from];
  }
  return from;
}
