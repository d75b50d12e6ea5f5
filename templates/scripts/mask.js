/**
 * Which rows pass the controls of the filter. A test of text runs once for each distinct value.
 * @param {RowTable} table
 * @param {FilterState} state
 * @returns {Uint8Array} 1 for each row that passes.
 */
function maskRows(table, state) {
  const { count, columns } = table.data;
  const { days, amounts } = table;
  const mask = new Uint8Array(count).fill(state.search ? 0 : 1);

  const needle = fold(state.search);
  for (const field of state.search ? state.searchFields : []) {
    const hits = table
      .folded(field.name)
      .map((items) => items.some((item) => (state.beginsWith ? item.startsWith(needle) : item.includes(needle))));
    const { codes } = columns[field.name];
    for (let row = 0; row < count; row++) if (hits[codes[row]]) mask[row] = 1;
  }

  /**
   * @param {Column} column
   * @param {(text: string) => boolean} test
   */
  function keep({ strings, codes }, test) {
    const passes = strings.map((text) => test(text ?? ""));
    for (let row = 0; row < count; row++) if (!passes[codes[row]]) mask[row] = 0;
  }
  if (state.categories.length) {
    keep(columns.category, (text) =>
      state.categories.some((path) => text === path || (path && text.startsWith(`${path}:`))),
    );
  }
  if (state.purpose) keep(columns.isBusiness, (text) => (text === "true") === (state.purpose === "business"));

  if (state.from !== null || state.to !== null) {
    const [from, to] = [state.from ?? UNDATED + 1, state.to ?? Infinity];
    for (let row = 0; row < count; row++) if (days[row] < from || days[row] > to) mask[row] = 0;
  }
  if (state.min !== null || state.max !== null) {
    // Dividing gives the same float as reading the decimal, so an end that equals an amount includes it.
    const [min, max, unit] = [state.min ?? -Infinity, state.max ?? Infinity, 10 ** table.formats.decimals];
    for (let row = 0; row < count; row++) if (amounts[row] / unit < min || amounts[row] / unit > max) mask[row] = 0;
  }
  return mask;
}

/**
 * The rows that pass, in the same order. A plain loop is several times quicker than `filter`.
 * @param {Int32Array} rows
 * @param {Uint8Array} mask
 */
function keepMasked(rows, mask) {
  const kept = new Int32Array(rows.length);
  let count = 0;
  for (let index = 0; index < rows.length; index++) if (mask[rows[index]]) kept[count++] = rows[index];
  return kept.subarray(0, count);
}
