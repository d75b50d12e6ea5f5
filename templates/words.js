/**
 * An entry of the catalogue, with its values put in. A key that it lacks comes back as itself.
 * @param {string} key
 * @param {Record<string, string>} [values] The text for each `{name}`.
 * @param {number} [count] Chooses among plural forms.
 * @returns {string}
 */
function themeWord(key, values = {}, count = 0) {
  let entry = themeWords.entries[key] ?? key;
  if (typeof entry !== "string") {
    const pluralCategory = new Intl.PluralRules(themeWords.language).select(count);
    entry = entry[pluralCategory] ?? entry.other;
  }
  return entry.replace(/\{(\w+)\}/g, (placeholder, name) => values[name] ?? placeholder);
}
