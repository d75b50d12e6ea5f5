/** @typedef {{low: number, high: number, step: number}} Scale */

const TICK_COUNT = 5;

/**
 * A range that includes zero and ends on round ticks, as the build draws it.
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
  return { low: Math.floor(lowest / step) * step, high: Math.ceil(highest / step) * step, step };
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
