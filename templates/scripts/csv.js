/**
 * Some rows as CSV, under the names of their fields. Dates and amounts do not follow the locale,
 * so that any program can read them.
 * @param {RowTable} table
 * @param {Int32Array} rows
 */
function rowsAsCsv(table, rows) {
  const { columns, minorUnits, originals, showsNameAsWritten } = table.data;
  const fields = showsNameAsWritten ? withMerchantLast(table.data.fields) : table.data.fields;
  /** @param {number} amount */
  const plainAmount = (amount) => {
    const sign = amount < 0 ? "-" : "";
    const [whole, fraction] = splitDigits(amount, table.formats.decimals);
    return fraction ? `${sign}${whole}.${fraction}` : `${sign}${whole}`;
  };
  /**
   * @param {Field} field
   * @param {number} row
   */
  const cell = ({ name, type }, row) => {
    if (name === "date") return isoDay(table.days[row]);
    if (name === "amount") return plainAmount(table.amounts[row]);
    const { strings, codes } = columns[name];
    const text = strings[codes[row]] ?? "";
    const units = table.data.moneyFields.includes(name) ? minorUnits[name][row] : null;
    if (units !== null) return plainAmount(units);
    return type === "number" ? text : csvText(text.replaceAll(LIST_SEPARATOR, ", "));
  };

  const headings = fields.map((field) => field.name);
  if (originals) headings.push(csvText(themeWord("originalAmountColumn")));
  const lines = [headings.join(",")];
  for (const row of rows) {
    const cells = fields.map((field) => cell(field, row));
    if (originals) cells.push(csvText(originals.strings[originals.codes[row]] ?? ""));
    lines.push(cells.join(","));
  }
  // Without this, Excel does not read the file as UTF-8.
  const byteOrderMark = "\ufeff";
  return `${byteOrderMark}${lines.join("\r\n")}\r\n`;
}

/**
 * The name takes the merchant's place, so that columns stand where they do in a list without one.
 * @param {Field[]} fields
 */
function withMerchantLast(fields) {
  /** @param {string} name */
  const named = (name) => fields.filter((field) => field.name === name);
  const others = fields.flatMap((field) => {
    if (field.name === "merchant") return named("name");
    return field.name === "name" ? [] : [field];
  });
  return [...others, ...named("merchant")];
}

/**
 * Text as a cell. What a spreadsheet would run as a formula gets an apostrophe first.
 * @param {string} text
 */
function csvText(text) {
  const isFormula = /^ *[=+\-@\t\r]/.test(text);
  const safe = isFormula ? `'${text}` : text;
  const needsQuotes = /[",;\n\r\t]/.test(safe);
  return needsQuotes ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/**
 * @param {string} name Without its extension.
 * @param {string} csv
 */
function downloadCsv(name, csv) {
  const url = URL.createObjectURL(new Blob([csv], { type: "text/csv;charset=utf-8" }));
  const link = document.createElement("a");
  link.href = url;
  link.download = `${name}.csv`;
  link.click();
  // Nothing says when the download has finished, so it is given a minute.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
