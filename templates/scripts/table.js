/**
 * The rows of one list, as columns. A row is its position, and a later row is a newer one. Orders
 * and folded text are worked out when they are first needed, and then kept.
 */
class RowTable {
  /**
   * @param {ListData} data
   * @param {Formats} formats
   */
  constructor(data, formats) {
    this.data = data;
    this.formats = formats;
    this.amounts = data.amounts ? Float64Array.from(data.amounts) : new Float64Array(data.count);
    this.days = new Int32Array(data.count);
    const runs = data.dayRuns ?? [];
    let row = 0;
    for (let index = 0; index < runs.length; index += 2) {
      const day = runs[index];
      const rowCount = runs[index + 1];
      this.days.fill(day, row, row + rowCount);
      row += rowCount;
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
    let items = this.foldedItems.get(name);
    if (!items) {
      const { strings } = this.data.columns[name];
      items = strings.map((text) => fold(text ?? "").split(LIST_SEPARATOR));
      this.foldedItems.set(name, items);
    }
    return items;
  }

  /**
   * Every row in order. Nil comes last either way, and ties go to the newer row.
   * @param {Sort | null} sort Null for the report's own order.
   */
  order(sort) {
    const name = sort ? `${sort.field} ${sort.isAscending}` : "";
    let order = this.orders.get(name);
    if (!order) {
      order = this.sorted(sort);
      this.orders.set(name, order);
    }
    return order;
  }

  /** @param {Sort | null} sort */
  sorted(sort) {
    const { count, order } = this.data;
    if (!sort && order) return Int32Array.from(order);
    const newestFirst = new Int32Array(count).map((_, index) => count - 1 - index);
    if (!sort) return newestFirst;
    if (sort.field === "date") {
      const undatedCount = this.days.lastIndexOf(UNDATED) + 1;
      if (sort.isAscending) newestFirst.subarray(0, count - undatedCount).reverse();
      return newestFirst;
    }
    const keys = sort.field === "amount" ? this.amounts : this.ranks(sort.field);
    return sortByKey(newestFirst, sort.isAscending ? keys : keys.map((key) => -key));
  }

  /**
   * Each row's place by one column, or NaN for nil. Equal values share a place. Only distinct
   * values are compared, since a collator is slow.
   * @param {string} name
   */
  ranks(name) {
    const { strings, codes } = this.data.columns[name];
    const isNumber = this.data.fields.find((field) => field.name === name)?.type === "number";
    const collator = new Intl.Collator(this.formats.language, {
      numeric: true,
      sensitivity: "accent",
    });
    /** @type {(code: number, other: number) => number} */
    const compare = isNumber
      ? (code, other) => Number(strings[code]) - Number(strings[other])
      : (code, other) => collator.compare(strings[code] ?? "", strings[other] ?? "");

    const [nilCode, ...valueCodes] = strings.keys();
    valueCodes.sort(compare);
    const rankOfCode = new Float64Array(strings.length);
    rankOfCode[nilCode] = Number.NaN;
    for (const [place, code] of valueCodes.entries()) {
      const previous = valueCodes[place - 1];
      const isTie = place > 0 && compare(previous, code) === 0;
      rankOfCode[code] = isTie ? rankOfCode[previous] : place;
    }
    return Float64Array.from(codes, (code) => rankOfCode[code]);
  }
}

/**
 * A stable radix sort by whole numbers, with NaN last. It is several times quicker than comparing.
 * @param {Int32Array<ArrayBuffer>} rows Overwritten.
 * @param {Float64Array} keys By row.
 */
function sortByKey(rows, keys) {
  const radix = 65536;
  let least = 0;
  let most = 0;
  for (const key of keys) {
    if (key < least) least = key;
    if (key > most) most = key;
  }
  const keyOfNaN = most + 1;

  // Each pass orders the rows by one digit, from the lowest digit up.
  let from = rows;
  let to = new Int32Array(rows.length);
  for (let unit = 1; unit <= keyOfNaN - least; unit *= radix) {
    const digits = keys.map((key) => {
      const distance = (Number.isNaN(key) ? keyOfNaN : key) - least;
      return Math.floor(distance / unit) % radix;
    });
    // The rows with each digit go after all those with a lower one.
    const nextPlace = new Int32Array(radix + 1);
    for (let row = 0; row < digits.length; row++) nextPlace[digits[row] + 1]++;
    for (let digit = 1; digit < radix; digit++) nextPlace[digit] += nextPlace[digit - 1];
    for (let index = 0; index < from.length; index++) {
      const row = from[index];
      to[nextPlace[digits[row]]++] = row;
    }
    [from, to] = [to, from];
  }
  return from;
}
