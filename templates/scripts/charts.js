// Resizes and relabels the charts that the templates drew. `series` holds the totals by group and
// then by column.

/**
 * @param {HTMLElement} section
 * @param {number[][]} series
 * @param {Formats} formats
 */
function redrawLyingChart(section, series, formats) {
  const extents = series.map(stack);
  const earlierMarks = findAll(section, ".earlier-mark");
  const earlierValues = earlierMarks.map((mark) => Number(mark.dataset.value));
  const values = [...extents.flat(2), ...(section.closest(".is-filtered") ? [] : earlierValues)];
  const low = values.reduce((least, value) => Math.min(least, value), 0);
  // The range includes zero, and is never empty.
  const high = values.reduce((most, value) => Math.max(most, value), Math.max(0, low + 1));
  /** @param {number} amount */
  const percent = (amount) => `${(100 * amount) / (high - low)}%`;
  /**
   * @param {Element} element
   * @param {number} amount
   */
  const retitle = (element, amount) => {
    const title = element.querySelector("title");
    setText(title, relabel(title?.textContent, formatMoney(formats, amount)));
  };

  for (const bar of findAll(section, ".bar")) {
    const group = indexIn(bar, "group") ?? 0;
    const column = indexIn(bar, "column") ?? 0;
    const [start, end] = extents[group][column];
    setAttributes(bar, { x: percent(start - low), width: percent(end - start) });
    retitle(bar, series[group][column]);
  }
  for (const svg of findAll(section, ".bars svg")) {
    const group = indexIn(svg, "group") ?? 0;
    const total = series[group].reduce((sum, value) => sum + value, 0);
    retitle(svg, total);
  }
  for (const mark of earlierMarks) {
    const x = percent(Number(mark.dataset.value) - low);
    setAttributes(mark, { x1: x, x2: x });
  }
}

/**
 * "March: $5.00" with another figure.
 * @param {string | null | undefined} label
 * @param {string} figure
 */
function relabel(label, figure) {
  const subject = label?.slice(0, label.lastIndexOf(": "));
  return `${subject}: ${figure}`;
}

/**
 * @param {HTMLElement} section
 * @param {number[][]} series
 * @param {Formats} formats
 */
function redrawUprightChart(section, series, formats) {
  const [plot] = findAll(section, ".marks");
  if (!plot) return;
  // Bars are piled up, while a point starts and ends at its own value.
  const extents = section.classList.contains("line")
    ? series.map((values) => values.map((value) => [value, value]))
    : series.map(stack);
  const earlierMarks = findAll(plot, ".earlier-mark");
  const earlierValues = earlierMarks.map((mark) => Number(mark.dataset.value));
  // A filter hides the comparison and the means, which then take no room.
  const others = plot.closest(".is-filtered")
    ? []
    : [...earlierValues, Number(plot.dataset.highestMean ?? 0)];
  const scale = roundScale([...extents.flat(2), ...others], 10 ** formats.decimals);
  const plotTop = Number(plot.dataset.top);
  const plotHeight = Number(plot.dataset.height);
  /** @param {number} value */
  const y = (value) => plotTop + (plotHeight * (scale.high - value)) / (scale.high - scale.low);

  redrawTicks(section, scale, y, formats);
  for (const mark of findAll(plot, ".mark")) {
    const group = Number(mark.dataset.group);
    const column = Number(mark.dataset.column ?? 0);
    const [start, end] = extents[group][column];
    // Any amount gets at least a pixel, which grows away from the zero line.
    const height = start === end ? 0 : Math.max(1, y(start) - y(end));
    const top = end > 0 ? y(start) - height : y(end);
    const figure = formatMoney(formats, series[group][column]);
    setAttributes(mark.querySelector(".bar"), { y: top, height });
    setAttributes(mark.querySelector("circle"), { cy: y(end) });
    setAttributes(mark, { "aria-label": relabel(mark.getAttribute("aria-label"), figure) });
    setText(mark.querySelector("tspan"), figure);
  }
  for (const [group, slot] of findAll(plot, ".slots rect").entries()) {
    const total = series[group].reduce((sum, value) => sum + value, 0);
    slot.dataset.filteredTotal = formatMoney(formats, total);
  }
  moveEndLabels(plot);
  for (const [index, mark] of earlierMarks.entries()) {
    const level = y(earlierValues[index]);
    setAttributes(mark, { y1: level, y2: level });
  }
  for (const line of findAll(plot, "polyline")) {
    const column = indexIn(line, "column") ?? 0;
    const isEarlier = line.matches(".earlier-line");
    const values = isEarlier ? earlierValues : series.map((totals) => totals[column]);
    const points = line.getAttribute("points")?.split(" ").filter(Boolean) ?? [];
    const moved = points.map((point, index) => {
      const [x] = point.split(",");
      return `${x},${y(values[index])}`;
    });
    setAttributes(line, { points: moved.join(" ") });
  }
}

/**
 * Puts each line's name beside its last point, and keeps the names apart. Without a filter they go
 * back to where the build put them.
 * @param {Element} plot
 */
function moveEndLabels(plot) {
  const lineHeight = 13;
  const labels = findAll(plot, ".end-label:not(.compared)").map((label) => {
    label.dataset.builtY ??= label.getAttribute("y") ?? "";
    const series = label.dataset.line ? `[data-column="${label.dataset.line}"]` : "";
    const point = findAll(plot, `.mark${series} circle`).at(-1);
    return { label, y: Number(point?.getAttribute("cy")) };
  });
  let below = Infinity;
  for (const { label, y } of labels.sort((one, other) => other.y - one.y)) {
    below = Math.min(y, below - lineHeight);
    setAttributes(label, { y: plot.closest(".is-filtered") ? below : (label.dataset.builtY ?? y) });
  }
}

/**
 * Copies the first label and grid line once for each tick, and fits the axis to the labels.
 * @param {HTMLElement} section
 * @param {Scale} scale
 * @param {(value: number) => number} y
 * @param {Formats} formats
 */
function redrawTicks(section, scale, y, formats) {
  const [axis] = findAll(section, ".axis");
  const [grid] = findAll(section, ".grid");
  const firstLabel = axis?.firstElementChild;
  const firstLine = grid?.firstElementChild;
  if (!firstLabel || !firstLine) return;
  axis.replaceChildren();
  grid.replaceChildren();

  const unit = 10 ** formats.decimals;
  const needsDecimals = scale.step % unit !== 0;
  const lowestTick = Math.ceil(scale.low / scale.step) * scale.step;
  let widest = 0;
  for (let value = lowestTick; value <= scale.high; value += scale.step) {
    const text = needsDecimals
      ? formatMoney(formats, value)
      : formatNumber(formats.money, value / unit);
    const label = /** @type {Element} */ (firstLabel.cloneNode());
    setText(label, text);
    setAttributes(label, { y: y(value) });
    axis.append(label);
    widest = Math.max(widest, labelWidth(text));

    const line = /** @type {Element} */ (firstLine.cloneNode());
    setAttributes(line, { y1: y(value), y2: y(value), class: value === 0 ? "zero" : "" });
    grid.append(line);
  }
  const gapToPlot = 8;
  setAttributes(axis, { width: Math.round(widest) + gapToPlot });
}

/**
 * Lets the keyboard and a finger read a chart's values. On a touch screen the first tap shows a
 * bar's value, and the second acts on it.
 * @param {Element} plot
 */
function enableChartReading(plot) {
  const marks = findAll(plot, ".mark");
  shareTabStop(marks);
  for (const mark of marks) {
    let isFirstTap = false;
    mark.addEventListener("pointerdown", (event) => {
      isFirstTap = event.pointerType === "touch" && document.activeElement !== mark;
    });
    mark.addEventListener("click", (event) => {
      if (!isFirstTap) return;
      isFirstTap = false;
      event.preventDefault();
      event.stopImmediatePropagation();
      mark.focus();
    });
  }
}
