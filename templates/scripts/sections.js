/** The sections of a list, and their sums over the rows that pass the filter. */
class ListSections {
  /**
   * @param {RowTable} table
   * @param {PageData} page
   */
  constructor(table, page) {
    this.table = table;
    this.page = page;
    /** Set if the list was written with `sections`. Otherwise they are months, or there are none. */
    this.own = table.data.sections;
  }

  /**
   * The rows section by section, in the same order within each.
   * @param {Int32Array} rows
   */
  arrange(rows) {
    const codes = this.own?.codes;
    return codes ? rows.slice().sort((row, other) => codes[row] - codes[other]) : rows;
  }

  /**
   * The section that a row is in: its label, and a test for its rows.
   * @param {number} row
   * @returns {{label: string, holds: (row: number) => boolean}}
   */
  around(row) {
    if (this.own) {
      const { codes, labels } = this.own;
      return { label: labels[codes[row]], holds: (other) => codes[other] === codes[row] };
    }
    const { days } = this.table;
    const first = this.monthStart(days[row]);
    const next = first === UNDATED ? first + 1 : this.monthStart(first + 33);
    return {
      label:
        first === UNDATED ? themeWord("missing.date") : formatDay(this.page.formats.month, first),
      holds: (other) => days[other] >= first && days[other] < next,
    };
  }

  /**
   * The first day of a day's month. A month that lacks the site's first day starts on its last.
   * @param {number} day
   */
  monthStart(day) {
    if (day === UNDATED) return day;
    const date = new Date(day * DAY_MILLISECONDS);
    const year = date.getUTCFullYear();
    /** @param {number} month */
    const start = (month) =>
      Math.min(Date.UTC(year, month, this.page.monthStart), Date.UTC(year, month + 1, 0)) /
      DAY_MILLISECONDS;
    const own = start(date.getUTCMonth());
    return day < own ? start(date.getUTCMonth() - 1) : own;
  }

  /**
   * What `rows/sums` receives.
   * @param {string} label
   * @param {Int32Array} rows
   */
  sums(label, rows) {
    const { fields, labelSpan } = this.table.data;
    const others = fields.slice(labelSpan);
    return {
      label,
      subtotal: this.sum(
        others.length > 0 || fields.length === 1 ? fields[0].name : "amount",
        rows,
      ),
      columnCount: String(labelSpan),
      sums: others.map(({ name, title }) => ({
        field: name,
        label: title,
        text: this.sum(name, rows),
      })),
    };
  }

  /**
   * Empty unless the list shows the field, and it is money.
   * @param {string} field
   * @param {Int32Array} rows
   */
  sum(field, rows) {
    if (!this.table.data.moneyFields.includes(field)) return "";
    return formatMoney(this.page.formats, measuring(this.table, field).total(rows));
  }
}
