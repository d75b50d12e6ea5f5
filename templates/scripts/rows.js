const BATCH = 200;
const SCREENFUL = 30;

/** Draws a list's rows in batches as the reader scrolls. */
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
    this.rows = table.order(null);
    this.shown = Math.min(BATCH, this.rows.length);
    this.hasSections = table.data.hasSections;
    /** @type {Uint8Array | null} */
    this.mask = null;
    this.more = Object.assign(document.createElement("button"), { type: "button", textContent: "Show more" });
    this.more.addEventListener("click", () => this.showUpTo(this.shown + BATCH));
    this.observer = new IntersectionObserver(
      (entries) => entries.at(-1)?.isIntersecting && this.showUpTo(this.shown + BATCH),
      { rootMargin: "600px" },
    );
    this.updateMessage();
  }

  /**
   * Starts again with other rows. Only a screenful is drawn, so that the page answers at once; scrolling brings more.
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
    while (this.shown < end) {
      const start = this.shown;
      const [first, last] = this.hasSections ? monthAround(this.table.days[this.rows[start]]) : [-Infinity, Infinity];
      /** @param {number} position */
      const belongs = (position) =>
        this.table.days[this.rows[position]] >= first && this.table.days[this.rows[position]] <= last;
      while (this.shown < end && belongs(this.shown)) this.shown++;
      const holder = document.createElement("template");
      holder.innerHTML = renderTemplate(this.page.template, [
        {
          month: this.hasSections ? this.month(first, last) : null,
          columnCount: String(this.table.data.fields.length),
          rows: Array.from(this.rows.subarray(start, this.shown), (row) => this.row(row)),
        },
      ]);
      const open = belongs(start - 1) ? [...(this.element?.tBodies ?? [])].at(-1) : null;
      if (open) open.append(...findAll(holder.content, "tbody > :not(.month)"));
      else this.element?.append(holder.content);
    }
    this.updateMessage();
  }

  updateMessage() {
    if (!this.message) return;
    const { plain } = this.page.formats;
    const hasMore = this.shown < this.rows.length;
    this.observer.unobserve(this.message);
    if (hasMore) this.observer.observe(this.message);
    const text = `${formatNumber(plain, this.shown)} of ${formatNumber(plain, this.rows.length)} shown. `;
    if (hasMore && this.more.parentNode === this.message) this.message.firstChild?.replaceWith(text);
    else if (hasMore) this.message.replaceChildren(text, this.more);
    else this.message.replaceChildren(this.rows.length ? "" : `No ${this.table.data.nouns[1]} match this filter.`);
  }

  /**
   * @param {number} first
   * @param {number} last
   */
  month(first, last) {
    const { days, amounts } = this.table;
    let [low, high] = [0, days.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (days[middle] < first) low = middle + 1;
      else high = middle;
    }
    let subtotal = 0;
    for (let row = low; days[row] <= last; row++) if (!this.mask || this.mask[row]) subtotal += amounts[row];
    const { formats } = this.page;
    return {
      label: first === UNDATED ? "Undated" : formatDay(formats.month, first),
      subtotal: formatMoney(formats, subtotal),
    };
  }

  /**
   * What the build gives the row template.
   * @param {number} row
   */
  row(row) {
    const { fields, originals, isExpense } = this.table.data;
    const amount = isExpense && fields.some((field) => field.name === "amount") ? this.table.amounts[row] : 0;
    const cells = fields.map((field) => {
      const isAmount = field.name === "amount";
      return {
        field: field.name,
        text: this.text(field, row),
        isAmount,
        original: isAmount && originals ? originals.strings[originals.codes[row]] : null,
      };
    });
    return { isLarge: amount > this.page.highlightAbove, isRefund: amount < 0, cells };
  }

  /**
   * @param {Field} field
   * @param {number} row
   */
  text({ name, type }, row) {
    const { table, page } = this;
    if (name === "amount") return formatMoney(page.formats, table.amounts[row]);
    if (name === "date") return table.days[row] === UNDATED ? "Undated" : formatDay(page.formats.day, table.days[row]);
    const { strings, codes } = table.data.columns[name];
    const text = strings[codes[row]] ?? "";
    if (type === "boolean") return text !== "true" ? "" : name === "isBusiness" ? "Business" : "Yes";
    if (type === "list") return text.replaceAll(LIST_SEPARATOR, ", ");
    if (name === "category") return categoryLabel(text) || "Uncategorized";
    return name === "name" ? text || "Unknown" : text;
  }
}

/**
 * The first and last day of a day's month.
 * @param {number} day
 */
function monthAround(day) {
  if (day === UNDATED) return [day, day];
  const date = new Date(day * DAY_MILLISECONDS);
  return [day + 1 - date.getUTCDate(), Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1, 0) / DAY_MILLISECONDS];
}
