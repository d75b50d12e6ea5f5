/** How many rows the HTML holds, and how many more each scroll brings. */
const BATCH = 200;
const SCREENFUL = 30;

/** Draws a list's rows in batches as the reader scrolls, with the build's own row template. */
class RowList {
  /**
   * The page's HTML holds the first batch already.
   * @param {HTMLElement} section
   * @param {RowTable} table
   * @param {PageData} page
   */
  constructor(section, table, page) {
    this.section = section;
    this.table = table;
    this.page = page;
    this.element = section.querySelector("table");
    this.message = findAll(section, ".rows-message")[0];
    /** The rows to list, in order. The first `shown` of them are drawn. */
    this.rows = table.order(null);
    this.shown = Math.min(BATCH, this.rows.length);
    this.hasSections = table.data.hasSections;
    /** @type {Uint8Array | null} */
    this.mask = null;

    const showMore = () => this.showUpTo(this.shown + BATCH);
    this.more = document.createElement("button");
    this.more.type = "button";
    this.more.textContent = themeWord("showMore");
    this.more.addEventListener("click", showMore);
    this.observer = new IntersectionObserver(
      (entries) => {
        if (entries.at(-1)?.isIntersecting) showMore();
      },
      { rootMargin: "600px" },
    );
    this.updateMessage();
  }

  /**
   * Starts again with other rows. Only a screenful is drawn, so that the page answers at once.
   * @param {Uint8Array} mask
   * @param {Sort | null} sort
   */
  reset(mask, sort) {
    this.mask = mask;
    this.rows = keepMasked(this.table.order(sort), mask);
    this.hasSections = sort ? sort.field === "date" : this.table.data.hasSections;
    for (const body of findAll(this.section, "tbody")) body.remove();
    this.shown = 0;
    this.showUpTo(SCREENFUL);
  }

  /** @param {number} count */
  showUpTo(count) {
    const end = Math.min(count, this.rows.length);
    while (this.shown < end) this.showSection(end);
    this.updateMessage();
  }

  /**
   * Draws the next rows, as far as `end` or the end of their month. If the last batch stopped
   * within that month, they join its section.
   * @param {number} end
   */
  showSection(end) {
    const { table, rows } = this;
    const start = this.shown;
    const [firstDay, lastDay] = this.hasSections
      ? monthAround(table.days[rows[start]], this.page.monthStart)
      : [-Infinity, Infinity];
    /** @param {number} position */
    const isInSection = (position) => {
      const day = table.days[rows[position]];
      return day >= firstDay && day <= lastDay;
    };
    while (this.shown < end && isInSection(this.shown)) this.shown++;

    const values = {
      month: this.hasSections ? this.month(firstDay, lastDay) : null,
      columnCount: String(table.data.fields.length),
      rows: Array.from(rows.subarray(start, this.shown), (row) => this.row(row)),
    };
    const holder = document.createElement("template");
    holder.innerHTML = renderTemplate(this.page.template, [values]);

    const continuesSection = start > 0 && isInSection(start - 1);
    const openBody = continuesSection ? [...(this.element?.tBodies ?? [])].at(-1) : null;
    if (openBody) openBody.append(...findAll(holder.content, "tbody > :not(.month)"));
    else this.element?.append(holder.content);
  }

  /** The line below the rows. When it scrolls near, more are drawn. */
  updateMessage() {
    const { message, rows } = this;
    if (!message) return;
    // Observing afresh makes the observer report, even if the line never left the screen.
    this.observer.unobserve(message);
    if (this.shown >= rows.length) {
      // Only the list that has the filter can be empty, and it holds the page's own kind of row.
      const { kind } = this.page.page;
      message.replaceChildren(rows.length > 0 ? "" : themeWord(`noMatch.${kind}`));
      return;
    }
    this.observer.observe(message);

    const { plain } = this.page.formats;
    const counts = {
      count: formatNumber(plain, this.shown),
      all: formatNumber(plain, rows.length),
    };
    const text = `${themeWord("rowsShown", counts, this.shown)} `;
    // A button that is taken out and put back would lose the focus.
    if (this.more.parentNode === message) message.firstChild?.replaceWith(text);
    else message.replaceChildren(text, this.more);
  }

  /**
   * A section's heading. Its subtotal covers the whole month, drawn or not.
   * @param {number} firstDay
   * @param {number} lastDay
   */
  month(firstDay, lastDay) {
    const { days, amounts } = this.table;
    const { formats } = this.page;
    let subtotal = 0;
    for (let row = this.firstRowFrom(firstDay); days[row] <= lastDay; row++) {
      if (!this.mask || this.mask[row]) subtotal += amounts[row];
    }
    return {
      label: firstDay === UNDATED ? themeWord("missing.date") : formatDay(formats.month, firstDay),
      subtotal: formatMoney(formats, subtotal),
    };
  }

  /**
   * The table's first row on or after a day, by binary search.
   * @param {number} day
   */
  firstRowFrom(day) {
    const { days } = this.table;
    let low = 0;
    let high = days.length;
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (days[middle] < day) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /**
   * What the build gives the row template.
   * @param {number} row
   */
  row(row) {
    const { fields, originals, inferred, isExpense } = this.table.data;
    const cells = fields.map((field) => {
      const isAmount = field.name === "amount";
      return {
        field: field.name,
        text: this.text(field, row),
        isAmount,
        isInferred: field.name === "category" && inferred?.[row] === 1,
        original: isAmount && originals ? originals.strings[originals.codes[row]] : null,
      };
    });
    const mayBeMarked = isExpense && cells.some((cell) => cell.isAmount);
    const amount = mayBeMarked ? this.table.amounts[row] : 0;
    return { isLarge: amount > this.page.highlightAbove, isRefund: amount < 0, cells };
  }

  /**
   * A cell, as the build writes it.
   * @param {Field} field
   * @param {number} row
   */
  text({ name, type }, row) {
    const { table } = this;
    const { formats } = this.page;
    if (name === "amount") return formatMoney(formats, table.amounts[row]);
    if (name === "date") {
      const day = table.days[row];
      return day === UNDATED ? themeWord("missing.date") : formatDay(formats.day, day);
    }
    const { strings, codes } = table.data.columns[name];
    const text = strings[codes[row]] ?? "";
    if (type === "boolean") {
      if (text !== "true") return "";
      return name === "isBusiness" ? themeWord("business") : themeWord("yes");
    }
    if (type === "list") return text.replaceAll(LIST_SEPARATOR, ", ");
    if (name === "category") return categoryLabel(text) || themeWord("missing.category");
    if (name === "name" && table.data.showsNameAsWritten) {
      const { merchant } = table.data.columns;
      return text === merchant.strings[merchant.codes[row]] ? "" : text;
    }
    if (name === "name" || name === "merchant") return text || themeWord("missing.name");
    return text;
  }
}

/**
 * A day's month. The rows without a date are a month of their own.
 * @param {number} day
 * @param {number} monthStart A month that lacks this day starts on its last.
 * @returns {[firstDay: number, lastDay: number]}
 */
function monthAround(day, monthStart = 1) {
  if (day === UNDATED) return [day, day];
  const date = new Date(day * DAY_MILLISECONDS);
  const year = date.getUTCFullYear();
  /** @param {number} month */
  const start = (month) =>
    Math.min(Date.UTC(year, month, monthStart), Date.UTC(year, month + 1, 0)) / DAY_MILLISECONDS;
  const month = date.getUTCMonth() - (day < start(date.getUTCMonth()) ? 1 : 0);
  return [start(month), start(month + 1) - 1];
}
