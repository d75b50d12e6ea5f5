/**
 * A test of one field's values, from a chip or from a link.
 * @typedef {object} Facet
 * @property {Field} field
 * @property {"is" | "not" | "notUnder"} test
 * @property {string[]} values Empty text stands for no value.
 */

/** The parameters that hold facets: `is.merchant`, `not.merchant` and `notUnder`. */
const FACET_PARAMETER = /^(?:(is|not)\.(.+)|notUnder)$/;

/**
 * The facets among some parameters, without any of a field that the list lacks.
 * @param {URLSearchParams} params
 * @param {RowTable} table
 * @returns {Facet[]}
 */
function readFacets(params, table) {
  return [...new Set(params.keys())].flatMap((parameter) => {
    const match = FACET_PARAMETER.exec(parameter);
    const field = match && facetField(match[2] ?? "category", table);
    if (!field) return [];
    const test = /** @type {Facet["test"]} */ (match[1] ?? "notUnder");
    return [{ field, test, values: params.getAll(parameter) }];
  });
}

/**
 * A list has no merchants if each is its row's name.
 * @param {string} name
 * @param {RowTable} table
 */
function facetField(name, { data }) {
  const names = name === "merchant" ? [name, "name"] : [name];
  const own = names.find((one) => Object.hasOwn(data.columns, one));
  return data.fields.find((field) => field.name === own);
}

/**
 * Clears from `mask` the rows that fail a facet.
 * @param {Uint8Array} mask
 * @param {Facet} facet
 * @param {RowTable} table
 */
function narrowByFacet(mask, { field, test, values }, table) {
  const { strings, codes } = table.data.columns[field.name];
  /** @param {string} item */
  const isNamed = (item) =>
    values.some(
      (value) => item === value || (test === "notUnder" && value && item.startsWith(`${value}:`)),
    );
  const passes = strings.map(
    (text) => (text ?? "").split(LIST_SEPARATOR).some(isNamed) === (test === "is"),
  );
  for (let row = 0; row < mask.length; row++) {
    if (!passes[codes[row]]) mask[row] = 0;
  }
}

/**
 * @param {Facet} facet
 * @param {RowTable} table
 */
function describeFacet({ field, test, values: stored }, table) {
  const values = stored.map((value) => facetLabel(field, value, table)).join(", ");
  if (test !== "is") return themeWord("narrowed.without", { values });
  return themeWord("narrowed.only", { field: field.title, values });
}

/**
 * @param {Field} field
 * @param {string} value
 * @param {RowTable} table
 */
function facetLabel({ name, type }, value, table) {
  if (value === "") {
    const isKnown = ["category", "name", "merchant", "tags"].includes(name);
    return isKnown ? themeWord(`missing.${name}`) : themeWord("missing.any");
  }
  if (type === "boolean") return value === "true" ? themeWord("yes") : themeWord("no");
  if (name === "category") return categoryLabel(value);
  const { strings, codes, shown } = table.data.columns[name];
  return shown?.strings[shown.codes[codes.indexOf(strings.indexOf(value))]] ?? value;
}

/**
 * A facet as a test for "Copy as report".
 * @param {Facet} facet
 * @param {ReportPredicate} predicate
 */
function facetTest({ field, test, values }, predicate) {
  const mark = test === "notUnder" ? "^" : "=";
  const keys = values.map((value) => (value === "" ? "?" : mark + value));
  const any = keys.map((key) => predicate.keyTest(field.name, field.type, key)).join(" OR ");
  return test === "is" ? any : `NOT (${any})`;
}
