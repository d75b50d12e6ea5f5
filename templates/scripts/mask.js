/**
 * Which rows pass the controls of the filter. A test of text runs once for each distinct value.
 * @param {RowTable} table
 * @param {FilterState} state
 * @returns {Uint8Array} 1 for each row that passes.
 */
function maskRows(table, state) {
  const { count, columns } = table.data;
  const { days, amounts } = table;
  const mask = new Uint8Array(count);

  /** Lets in the rows that have the search text in any field. */
  function addMatches() {
    const needle = fold(state.search);
    /** @param {string} item */
    const matches = (item) => (state.beginsWith ? item.startsWith(needle) : item.includes(needle));
    for (const { name } of state.searchFields) {
      const hits = table.folded(name).map((items) => items.some(matches));
      const { codes } = columns[name];
      for (let row = 0; row < count; row++) {
        if (hits[codes[row]]) mask[row] = 1;
      }
    }
    addSearchExtras(mask, searchExtras(state, table), table);
  }

  /**
   * @param {Column} column
   * @param {(text: string) => boolean} test
   */
  function keep({ strings, codes }, test) {
    const passes = strings.map((text) => test(text ?? ""));
    for (let row = 0; row < count; row++) {
      if (!passes[codes[row]]) mask[row] = 0;
    }
  }

  /** @param {string} category */
  function isUnderChosen(category) {
    return state.categories.some((path) => {
      return category === path || (path !== "" && category.startsWith(`${path}:`));
    });
  }

  /** Either end leaves out the rows without a date. */
  function keepDays() {
    const from = state.from ?? UNDATED + 1;
    const to = state.to ?? Infinity;
    for (let row = 0; row < count; row++) {
      if (days[row] < from || days[row] > to) mask[row] = 0;
    }
  }

  /** Dividing gives the same float as reading a decimal, so an end includes an equal amount. */
  function keepAmounts() {
    const min = state.min ?? -Infinity;
    const max = state.max ?? Infinity;
    const unit = 10 ** table.formats.decimals;
    for (let row = 0; row < count; row++) {
      const amount = amounts[row] / unit;
      if (amount < min || amount > max) mask[row] = 0;
    }
  }

  if (state.search) addMatches();
  else mask.fill(1);
  if (state.categories.length > 0) keep(columns.category, isUnderChosen);
  if (state.purpose === "business") keep(columns.isBusiness, (text) => text === "true");
  if (state.purpose === "personal") keep(columns.isBusiness, (text) => text !== "true");
  if (state.from !== null || state.to !== null) keepDays();
  if (state.min !== null || state.max !== null) keepAmounts();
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
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    if (mask[row]) kept[count++] = row;
  }
  return kept.subarray(0, count);
}
