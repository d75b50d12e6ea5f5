// Resizes and relabels the charts that the templates drew.

/**
 * @param {HTMLElement} section
 * @param {number[][]} series
 * @param {Formats} formats
 */
function redrawLyingChart(section, series, formats) {
  const extents = series.map(stack);
  const earlier = findAll(section, ".earlier-mark");
  const values = [...extents.flat(2), ...earlier.map((mark) => Number(mark.dataset.value))];
  const low = values.reduce((least, value) => Math.min(least, value), 0);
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
    const [group, column] = [indexIn(bar, "group") ?? 0, indexIn(bar, "column") ?? 0];
    const [start, end] = extents[group][column];
    setAttributes(bar, { x: percent(start - low), width: percent(end - start) });
    retitle(bar, series[group][column]);
  }
  for (const svg of findAll(section, ".bars svg"))
    retitle(
      svg,
      series[indexIn(svg, "group") ?? 0].reduce((a, b) => a + b, 0),
    );
  for (const mark of earlier) {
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
  return `${label?.slice(0, label.lastIndexOf(": "))}: ${figure}`;
}

/**
 * @param {HTMLElement} section
 * @param {number[][]} series
 * @param {Formats} formats
 */
function redrawUprightChart(section, series, formats) {
  const [plot] = findAll(section, ".marks");
  if (!plot) return;
  const isLine = section.classList.contains("line");
  const extents = series.map((values) => (isLine ? values.map((value) => [value, value]) : stack(values)));
  const earlier = findAll(plot, ".earlier-mark").map((mark) => ({ mark, value: Number(mark.dataset.value) }));
  const scale = roundScale([...extents.flat(2), ...earlier.map(({ value }) => value)], 10 ** formats.decimals);
  const [top, height] = [Number(plot.dataset.top), Number(plot.dataset.height)];
  /** @param {number} value */
  const y = (value) => top + (height * (scale.high - value)) / (scale.high - scale.low);

  redrawTicks(section, scale, y, formats);
  for (const mark of findAll(plot, ".mark")) {
    const [group, column] = [Number(mark.dataset.group), Number(mark.dataset.column ?? 0)];
    const [start, end] = extents[group][column];
    const size = start === end ? 0 : Math.max(1, y(start) - y(end));
    const figure = formatMoney(formats, series[group][column]);
    setAttributes(mark.querySelector(".bar"), { y: end > 0 ? y(start) - size : y(end), height: size });
    setAttributes(mark.querySelector("circle"), { cy: y(end) });
    setAttributes(mark, { "aria-label": relabel(mark.getAttribute("aria-label"), figure) });
    setText(mark.querySelector("tspan"), figure);
  }
  for (const { mark, value } of earlier) setAttributes(mark, { y1: y(value), y2: y(value) });
  for (const line of findAll(plot, "polyline")) {
    const values = line.matches(".earlier-line")
      ? earlier.map(({ value }) => value)
      : series.map((own) => own[indexIn(line, "column") ?? 0]);
    const points = line.getAttribute("points")?.split(" ").filter(Boolean) ?? [];
    setAttributes(line, {
      points: points.map((point, index) => `${point.split(",")[0]},${y(values[index])}`).join(" "),
    });
  }
}

/**
 * Copies the first label and grid line once for each tick.
 * @param {HTMLElement} section
 * @param {Scale} scale
 * @param {(value: number) => number} y
 * @param {Formats} formats
 */
function redrawTicks(section, scale, y, formats) {
  const [axis, grid] = [findAll(section, ".axis")[0], findAll(section, ".grid")[0]];
  const [label, line] = [axis?.firstElementChild, grid?.firstElementChild];
  if (!label || !line) return;
  const unit = 10 ** formats.decimals;
  axis.replaceChildren();
  grid.replaceChildren();
  let longest = 0;
  for (let value = Math.ceil(scale.low / scale.step) * scale.step; value <= scale.high; value += scale.step) {
    const text = scale.step % unit ? formatMoney(formats, value) : formatNumber(formats.money, value / unit);
    const [ownLabel, ownLine] = /** @type {Element[]} */ ([label.cloneNode(), line.cloneNode()]);
    setText(ownLabel, text);
    setAttributes(ownLabel, { y: y(value) });
    setAttributes(ownLine, { y1: y(value), y2: y(value), class: value === 0 ? "zero" : "" });
    axis.append(ownLabel);
    grid.append(ownLine);
    longest = Math.max(longest, labelWidth(text));
  }
  setAttributes(axis, { width: Math.round(longest) + 8 });
}

/**
 * Lets the keyboard and a finger read a chart's values. On a touch screen the first tap shows a bar's value, and the
 * second acts on it.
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
