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
    this.sections = new ListSections(table, page);
    this.hasSections = table.data.hasSections || Boolean(this.sections.own);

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
    const rows = keepMasked(this.table.order(sort), mask);
    this.rows = sort ? this.sections.arrange(rows) : rows;
    const hasMonths = sort ? sort.field === "date" : this.table.data.hasSections;
    this.hasSections = hasMonths || Boolean(this.sections.own);
    this.updateClosingLine();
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
   * Draws the next rows, as far as `end` or the end of their section. If the last batch stopped
   * within that, they join it.
   * @param {number} end
   */
  showSection(end) {
    const { table, rows } = this;
    const start = this.shown;
    const section = this.hasSections ? this.sections.around(rows[start]) : null;
    let sectionEnd = section ? start : rows.length;
    while (sectionEnd < rows.length && section?.holds(rows[sectionEnd])) sectionEnd++;
    this.shown = Math.min(end, sectionEnd);

    const values = {
      month: section && this.sections.sums(section.label, rows.subarray(start, sectionEnd)),
      columnCount: String(table.data.fields.length),
      rows: Array.from(rows.subarray(start, this.shown), (row) => this.row(row)),
    };
    const holder = document.createElement("template");
    holder.innerHTML = renderTemplate(this.page.template, [values]);
    const continuesSection = start > 0 && (section?.holds(rows[start - 1]) ?? true);
    const openBody = continuesSection ? [...(this.element?.tBodies ?? [])].at(-1) : null;
    if (openBody) openBody.append(...findAll(holder.content, "tbody > :not(.month)"));
    else this.element?.insertBefore(holder.content, this.element.tFoot);
  }

  updateClosingLine() {
    const [line] = findAll(this.section, ".closing");
    if (!line) return;
    const { subtotal, sums } = this.sections.sums("", this.rows);
    setText(line.querySelector("span + span"), subtotal);
    for (const [index, cell] of findAll(line, "td").entries()) setText(cell, sums[index].text);
    line.classList.add("is-current");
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
   * What the build gives the row template.
   * @param {number} row
   */
  row(row) {
    const { fields, columns, originals, inferred, isExpense } = this.table.data;
    const cells = fields.map((field) => {
      const isAmount = field.name === "amount";
      return {
        field: field.name,
        text: this.text(field, row),
        isAmount,
        style: field.style,
        label: field.label,
        links: this.links(field, row),
        color: columns[field.name]?.colors?.[columns[field.name].codes[row]],
        isInferred: field.name === "category" && inferred?.[row] === 1,
        original: isAmount && originals ? originals.strings[originals.codes[row]] : null,
      };
    });
    const mayBeMarked = isExpense && cells.some((cell) => cell.isAmount);
    const amount = mayBeMarked ? this.table.amounts[row] : 0;
    return { isLarge: amount > this.page.highlightAbove, isRefund: amount < 0, cells };
  }

  /**
   * A cell's files, its tags, or its one value if that leads somewhere.
   * @param {Field} field
   * @param {number} row
   */
  links(field, row) {
    const { name, linkPrefix } = field;
    const { columns, showsNameAsWritten } = this.table.data;
    const column = columns[name];
    if (column?.files) return column.files[row];
    const value = column?.strings[column.codes[row]];
    if (!value || (name === "name" && showsNameAsWritten)) return [];
    /** @param {string} text */
    const filtered = (text) => linkPrefix && linkPrefix + encodeAsBuilt(text);
    if (name === "tags") {
      return value.split(LIST_SEPARATOR).map((tag) => ({ name: tag, url: filtered(tag) }));
    }
    const url = column.pages?.[column.codes[row]] ?? filtered(value);
    return url ? [{ name: this.text(field, row), url }] : [];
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
    const column = table.data.columns[name];
    const { strings, codes } = column.shown ?? column;
    const text = strings[codes[row]] ?? "";
    if (type === "boolean") {
      if (text !== "true") return "";
      return name === "isBusiness" ? themeWord("business") : themeWord("yes");
    }
    if (type === "list") return text.replaceAll(LIST_SEPARATOR, ", ");
    if (name === "category") return categoryLabel(text) || themeWord("missing.category");
    if (name === "kind") return themeWord(`kindName.${text}`);
    if (name === "name" && table.data.showsNameAsWritten) {
      const { merchant } = table.data.columns;
      return text === merchant.strings[merchant.codes[row]] ? "" : text;
    }
    if (name === "name" || name === "merchant") return text || themeWord("missing.name");
    return text;
  }
}

/**
 * The build escapes a few more signs in an address than browsers do, and no slash.
 * @param {string} text
 */
function encodeAsBuilt(text) {
  return encodeURIComponent(text)
    .replace(/[!'()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)
    .replaceAll("%2F", "/");
}
