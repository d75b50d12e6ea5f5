// Numbers and dates, by the patterns that the build learnt from the site's locale.

const DAY_MILLISECONDS = 86400000;

/**
 * @param {number} units
 * @param {number} decimals
 * @returns {[string, string]} The digits before and after the mark.
 */
function splitDigits(units, decimals) {
  const digits = String(Math.abs(units)).padStart(decimals + 1, "0");
  return [digits.slice(0, digits.length - decimals), digits.slice(digits.length - decimals)];
}

/**
 * @param {NumberPattern} pattern
 * @param {number} units
 * @param {number} decimals
 */
function formatNumber(pattern, units, decimals = 0) {
  const [prefix, suffix] = units < 0 ? pattern.negative : pattern.positive;
  const [whole, fraction] = splitDigits(units, decimals);
  const groups = [];
  let end = whole.length;
  for (let size = pattern.groups[0]; end > size && whole.length >= pattern.leastGrouped; size = pattern.groups[1]) {
    groups.unshift(whole.slice(end - size, end));
    end -= size;
  }
  const grouped = [whole.slice(0, end), ...groups].join(pattern.separator);
  return prefix + grouped + (fraction && pattern.decimalMark + fraction) + suffix;
}

/**
 * @param {Formats} formats
 * @param {number} units
 */
function formatMoney(formats, units) {
  return formatNumber(formats.money, units, formats.decimals);
}

/**
 * @param {DatePattern} pattern
 * @param {number} day
 */
function formatDay(pattern, day) {
  const date = new Date(day * DAY_MILLISECONDS);
  const parts = pattern.map((part) => {
    if (typeof part === "string") return part;
    if (Array.isArray(part)) return part[date.getUTCMonth()];
    return part === 0 ? date.getUTCFullYear() : String(date.getUTCDate()).padStart(part, "0");
  });
  return parts.join("");
}

/** @param {number} day */
function isoDay(day) {
  return day === UNDATED ? "" : new Date(day * DAY_MILLISECONDS).toISOString().slice(0, 10);
}

/**
 * Days are counted in UTC, so the reader's own time zone changes nothing.
 * @param {string} text
 * @returns {number | null}
 */
function parseDay(text) {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(`${text}T00:00Z`) : Number.NaN;
  // Some browsers take 31 February for a day in March.
  return Number.isNaN(time) || isoDay(time / DAY_MILLISECONDS) !== text ? null : time / DAY_MILLISECONDS;
}

/**
 * Division that rounds halves away from zero, exactly.
 * @param {bigint} top
 * @param {bigint} bottom
 */
function roundedDivide(top, bottom) {
  const [a, b] = [top < 0n ? -top : top, bottom < 0n ? -bottom : bottom];
  return Number((2n * a + b) / (2n * b)) * (top < 0n === bottom < 0n ? 1 : -1);
}

/** @param {string} path */
function categoryLabel(path) {
  return path.replaceAll(":", " › ");
}
