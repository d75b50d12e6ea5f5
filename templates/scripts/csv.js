/**
 * Some rows as CSV. The byte order mark makes Excel read it as UTF-8.
 * @param {RowTable} table
 * @param {Int32Array} rows
 */
function rowsAsCsv(table, rows) {
  const { fields, columns, originals } = table.data;
  /** @param {number} row */
  const line = (row) => {
    const cells = fields.map(({ name, type }) => {
      if (name === "date") return isoDay(table.days[row]);
      if (name === "amount")
        return (
          (table.amounts[row] < 0 ? "-" : "") +
          splitDigits(table.amounts[row], table.formats.decimals).filter(Boolean).join(".")
        );
      const text = columns[name].strings[columns[name].codes[row]] ?? "";
      return type === "number" ? text : csvText(text.replaceAll(LIST_SEPARATOR, ", "));
    });
    return [...cells, ...(originals ? [csvText(originals.strings[originals.codes[row]] ?? "")] : [])].join(",");
  };
  const heading = [...fields.map((field) => field.name), ...(originals ? ["original"] : [])].join(",");
  return `\ufeff${[heading, ...Array.from(rows, line)].join("\r\n")}\r\n`;
}

/**
 * Text that a spreadsheet would run as a formula gets an apostrophe first.
 * @param {string} text
 */
function csvText(text) {
  const safe = /^ *[=+\-@\t\r]/.test(text) ? `'${text}` : text;
  return /[",;\n\r\t]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/**
 * @param {string} name
 * @param {string} csv
 */
function downloadCsv(name, csv) {
  const href = URL.createObjectURL(new Blob([csv], { type: "text/csv;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
