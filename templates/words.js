/**
 * An entry of the catalogue, with its values put in.
 * @param {string} key
 * @param {Record<string, string>} [values] The text for each `{name}`.
 * @param {number} [count] Chooses among plural forms.
 * @returns {string}
 */
function word(key, values = {}, count = 0) {
  const entry = themeWords.entries[key] ?? key;
  const category = new Intl.PluralRules(themeWords.language).select(count);
  const form = typeof entry === "string" ? entry : (entry[category] ?? entry.other);
  return form.replace(/\{(\w+)\}/g, (placeholder, name) => values[name] ?? placeholder);
}
