// The build's arithmetic for charts, repeated so that a redrawn chart is the one it would draw.

/** @typedef {{low: number, high: number, step: number}} Scale */

/** The most steps that the values may span. */
const TICK_COUNT = 5;

/**
 * A range that includes zero, in steps of 1, 2 or 5 times a power of ten.
 * @param {number[]} values
 * @param {number} unit How far it runs if there is nothing but zeros.
 * @returns {Scale}
 */
function roundScale(values, unit) {
  const lowest = values.reduce((least, value) => Math.min(least, value), 0);
  let highest = values.reduce((most, value) => Math.max(most, value), 0);
  if (lowest === 0 && highest === 0) highest = unit;

  const factors = [1, 2, 5];
  let step = 1;
  for (let tried = 1; step * TICK_COUNT < highest - lowest; tried++) {
    const power = 10 ** Math.floor(tried / factors.length);
    step = power * factors[tried % factors.length];
  }
  // A small refund dips below the zero line, and does not cost the chart a whole step.
  const isSmallDip = -lowest < step / 4;
  const low = isSmallDip ? lowest : Math.floor(lowest / step) * step;
  return { low, high: Math.ceil(highest / step) * step, step };
}

/**
 * The build's estimate of a label's width in pixels. It cannot measure text, and a true measure
 * here would move the plot on the first change of the filter.
 * @param {string} text
 */
function labelWidth(text) {
  /** @param {string} letter */
  function letterWidth(letter) {
    const isWide = /[MWmw\u2e80-\ua4cf\uac00-\ud7a3]/.test(letter);
    if (isWide) return 12;
    const isNarrow = /[ .,il]/.test(letter);
    if (isNarrow) return 4;
    const isCapital = /\p{Lu}/u.test(letter);
    return isCapital ? 9 : 7.7;
  }
  return [...text].reduce((sum, letter) => sum + letterWidth(letter), 0);
}

/**
 * Where each value lies when positive and negative ones are piled apart from zero.
 * @param {number[]} values
 * @returns {[start: number, end: number][]} The start is the lower.
 */
function stack(values) {
  let above = 0;
  let below = 0;
  return values.map((value) => {
    if (value < 0) {
      below += value;
      return [below, below - value];
    }
    above += value;
    return [above - value, above];
  });
}
