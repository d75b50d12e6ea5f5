/** @typedef {{low: number, high: number, step: number}} Scale */

const TICK_COUNT = 5;

/**
 * A range that includes zero, with round ticks, as the build draws it.
 * @param {number[]} values
 * @param {number} unit How far it runs if there is nothing but zeros.
 * @returns {Scale}
 */
function roundScale(values, unit) {
  const lowest = values.reduce((least, value) => Math.min(least, value), 0);
  const highest = values.reduce((most, value) => Math.max(most, value), 0) || (lowest ? 0 : unit);
  let [power, factor] = [1, 1];
  while (power * factor * TICK_COUNT < highest - lowest) {
    [power, factor] = factor === 5 ? [power * 10, 1] : [power, factor === 1 ? 2 : 5];
  }
  const step = power * factor;
  // A small refund dips below the zero line, and does not cost the chart a whole step.
  const low = -lowest * 4 < step ? lowest : Math.floor(lowest / step) * step;
  return { low, high: Math.ceil(highest / step) * step, step };
}

/**
 * The build's estimate of a label's width in pixels, so that a redrawn plot starts where it did.
 * @param {string} text
 */
function labelWidth(text) {
  /** @param {string} letter */
  const width = (letter) =>
    /[MWmw\u2e80-\ua4cf\uac00-\ud7a3]/.test(letter)
      ? 12
      : /[ .,il]/.test(letter)
        ? 4
        : /\p{Lu}/u.test(letter)
          ? 9
          : 7.7;
  return [...text].reduce((sum, letter) => sum + width(letter), 0);
}

/**
 * The start and end of each value when positive and negative ones are piled apart from zero.
 * @param {number[]} values
 * @returns {number[][]}
 */
function stack(values) {
  let [above, below] = [0, 0];
  return values.map((value) => {
    if (value < 0) below += value;
    else above += value;
    return value < 0 ? [below, below - value] : [above - value, above];
  });
}
