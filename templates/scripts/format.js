// Numbers and dates, by the patterns that the build learnt from the site's locale. The browser's
// own formats may differ from the build's, and a figure must not change when it is redrawn.

const DAY_MILLISECONDS = 86_400_000;

/**
 * @param {number} units
 * @param {number} decimals
 * @returns {[whole: string, fraction: string]} The digits before and after the mark.
 */
function splitDigits(units, decimals) {
  const digits = String(Math.abs(units)).padStart(decimals + 1, "0");
  const mark = digits.length - decimals;
  return [digits.slice(0, mark), digits.slice(mark)];
}

/**
 * @param {NumberPattern} pattern
 * @param {number} units A whole number, whose last digits are the decimals.
 * @param {number} decimals
 */
function formatNumber(pattern, units, decimals = 0) {
  const [prefix, suffix] = units < 0 ? pattern.negative : pattern.positive;
  const [whole, fraction] = splitDigits(units, decimals);
  const [lastGroupSize, otherGroupSize] = pattern.groups;
  const groups = [];
  let ungrouped = whole;
  if (whole.length >= pattern.leastGrouped) {
    for (let size = lastGroupSize; ungrouped.length > size; size = otherGroupSize) {
      groups.unshift(ungrouped.slice(-size));
      ungrouped = ungrouped.slice(0, -size);
    }
  }
  const grouped = [ungrouped, ...groups].join(pattern.separator);
  const digits = fraction ? grouped + pattern.decimalMark + fraction : grouped;
  return prefix + digits + suffix;
}

/**
 * @param {Formats} formats
 * @param {number} units Minor units, such as cents.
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
    if (part === 0) return date.getUTCFullYear();
    return String(date.getUTCDate()).padStart(part, "0");
  });
  return parts.join("");
}

/**
 * Such as 2025-03-05. Empty for a row without a date.
 * @param {number} day
 */
function isoDay(day) {
  if (day === UNDATED) return "";
  return new Date(day * DAY_MILLISECONDS).toISOString().slice(0, 10);
}

/**
 * Days are counted in UTC, so the reader's own time zone changes nothing.
 * @param {string} text
 * @returns {number | null} Null unless the text is a real day, written 2025-03-05.
 */
function parseDay(text) {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return null;
  const day = Date.parse(`${text}T00:00Z`) / DAY_MILLISECONDS;
  if (Number.isNaN(day)) return null;
  // Some browsers take 31 February for a day in March.
  return isoDay(day) === text ? day : null;
}

/**
 * Division that rounds halves away from zero, exactly.
 * @param {bigint} top
 * @param {bigint} bottom
 */
function roundedDivide(top, bottom) {
  const dividend = top < 0n ? -top : top;
  const divisor = bottom < 0n ? -bottom : bottom;
  const size = Number((2n * dividend + divisor) / (2n * divisor));
  return top * bottom < 0n ? -size : size;
}

/** @param {string} path */
function categoryLabel(path) {
  const [top, ...lowerLevels] = path.split(":");
  const translated = themeWord(`category.${top}`);
  return [translated === `category.${top}` ? top : translated, ...lowerLevels].join(" › ");
}
