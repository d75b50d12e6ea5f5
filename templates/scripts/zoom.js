/** The pixels between two labels of a narrowed axis, at least. */
const LABEL_GAP = 14;
/** In percent. A few bars must not turn into slabs. */
const WIDEST_BAR = 9;

/**
 * Stretches a chart over time so that it shows only the filter's dates.
 * @param {HTMLElement} section
 * @param {BlockData} data
 * @param {FilterState} state
 */
function followDates(section, data, { from, to }) {
  const [plot] = findAll(section, ".marks");
  const slots = findAll(section, ".slots rect");
  const { lastDays, members } = data.groups ?? {};
  if (!lastDays || !members || slots.length === 0) return;
  // A unit's code is one more than its place among the last days.
  const groups = lastDays.flatMap((last, unit) => {
    const isInside = last >= (from ?? last) && (unit === 0 || lastDays[unit - 1] < (to ?? last));
    return isInside ? members[unit + 1] : [];
  });
  const isWhole = (from === null && to === null) || groups.length === 0;
  const first = isWhole ? 0 : groups.reduce((one, other) => Math.min(one, other));
  const last = isWhole ? slots.length - 1 : groups.reduce((one, other) => Math.max(one, other));
  const isNarrowed = last - first + 1 < slots.length;
  if (!isNarrowed && !section.matches(".is-zoomed")) return;
  section.classList.toggle("is-zoomed", isNarrowed);

  const slotWidth = 100 / (last - first + 1);
  const barWidth = Math.min(slotWidth * 0.72, WIDEST_BAR);
  /** @param {number} group */
  const center = (group) => (group - first + 0.5) * slotWidth;
  /** @param {number} group */
  const slot = (group) => ({ x: `${center(group) - slotWidth / 2}%`, width: `${slotWidth}%` });
  for (const [group, room] of slots.entries()) {
    room.classList.toggle("is-cut", group < first || group > last);
    setAttributes(room, slot(group));
  }
  for (const mark of findAll(plot, ".mark")) {
    const group = Number(mark.dataset.group);
    mark.classList.toggle("is-cut", group < first || group > last);
    setAttributes(mark.querySelector(".hit"), slot(group));
    setAttributes(mark.querySelector("circle"), { cx: `${center(group)}%` });
    const bar = { x: `${center(group) - barWidth / 2}%`, width: `${barWidth}%` };
    setAttributes(mark.querySelector(".bar"), bar);
  }
  const shown = findAll(plot, ".mark:not(.is-cut)");
  if (shown.length > 0 && !shown.some((mark) => mark.tabIndex === 0)) shown[0].tabIndex = 0;
  const unit = 100 / slots.length;
  const viewBox = `${first * unit} 0 ${(last - first + 1) * unit} ${plot.getAttribute("height")}`;
  setAttributes(plot.querySelector(".lines"), { viewBox });

  plot.querySelector(".labels.zoomed")?.remove();
  if (!isNarrowed) return;
  const labels = slots.slice(first, last + 1).map((room) => room.dataset.label ?? "");
  plot.append(zoomedLabels(plot, labels));
}

/**
 * Every so many of the labels, each under its slot and inside the plot.
 * @param {Element} plot
 * @param {string[]} texts
 */
function zoomedLabels(plot, texts) {
  const plotWidth = plot.getBoundingClientRect().width;
  const widest = texts.reduce((most, text) => Math.max(most, labelWidth(text)), 0);
  const slotWidth = plotWidth / texts.length;
  const stride = Math.ceil((widest + LABEL_GAP) / slotWidth);
  const group = document.createElementNS(plot.namespaceURI, "g");
  setAttributes(group, { class: "labels zoomed", "aria-hidden": "true" });
  for (let index = Math.floor(stride / 2); index < texts.length; index += stride) {
    if ((index + 0.5) * slotWidth + widest / 2 > plotWidth + LABEL_GAP) break;
    const label = document.createElementNS(plot.namespaceURI, "text");
    const x = `${(100 * (index + 0.5)) / texts.length}%`;
    setAttributes(label, { x, y: plot.getAttribute("height") ?? 0, dy: -24 });
    setText(label, texts[index]);
    group.append(label);
  }
  return group;
}
