/**
 * What a search finds beside text: amounts, and categories by their translated names.
 * @typedef {object} SearchExtras
 * @property {[low: number, high: number] | null} amounts In minor units, without a sign.
 * @property {string[]} categories Top levels, as the rows have them.
 */

/**
 * @param {FilterState} state
 * @param {RowTable} table
 * @returns {SearchExtras}
 */
function searchExtras({ search, searchFields, beginsWith, params }, table) {
  const needle = fold(search);
  const seeksCategory = search !== "" && searchFields.some(({ name }) => name === "category");
  const paths = seeksCategory ? table.data.columns.category.strings : [];
  const categories = [...new Set(paths.map((path) => path?.split(":")[0] ?? ""))].filter((top) => {
    const label = categoryLabel(top);
    const place = fold(label).indexOf(needle);
    return label !== top && (beginsWith ? place === 0 : place >= 0);
  });
  const amounts = params.has("in") ? null : amountsSpelt(search, table.formats.decimals);
  return { amounts, categories };
}

/**
 * The amounts that begin as a text does, with either decimal mark: `137,6` is 137.60 to 137.69.
 * @param {string} text
 * @param {number} decimals
 * @returns {[low: number, high: number] | null}
 */
function amountsSpelt(text, decimals) {
  const bare = text.normalize("NFKC").replace(/^[-\p{Sc}\s]+|[\p{Sc}\s]+$/gu, "");
  const pattern = `^(\\d{1,13}|\\d{1,3}(?:[ .,'’]\\d{2,3}){1,3}?)(?:[.,](\\d{0,${decimals}}))?$`;
  const match = new RegExp(pattern).exec(bare);
  if (!match) return null;
  const whole = match[1].replace(/\D/g, "");
  const fraction = match[2] ?? "";
  const [low, high] = ["0", "9"].map((digit) => Number(whole + fraction.padEnd(decimals, digit)));
  return [low, high];
}

/**
 * Sets in `mask` the rows that the extras find.
 * @param {Uint8Array} mask
 * @param {SearchExtras} extras
 * @param {RowTable} table
 */
function addSearchExtras(mask, { amounts, categories }, table) {
  if (amounts) {
    const [low, high] = amounts;
    for (let row = 0; row < mask.length; row++) {
      const size = Math.abs(table.amounts[row]);
      if (size >= low && size <= high) mask[row] = 1;
    }
  }
  if (categories.length === 0) return;
  const { strings, codes } = table.data.columns.category;
  const hits = strings.map((path) => categories.includes(path?.split(":")[0] ?? ""));
  for (let row = 0; row < mask.length; row++) {
    if (hits[codes[row]]) mask[row] = 1;
  }
}
