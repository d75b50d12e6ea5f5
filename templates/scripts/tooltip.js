/** Shows every figure of one slot of a chart, beside the pointer or the focus. */
class ChartTooltip {
  /** @param {HTMLElement} plot The element around the chart's drawing and its axis. */
  constructor(plot) {
    this.plot = plot;
    this.slots = findAll(plot, ".slots rect");
    /** The slot that it is about. */
    this.group = -1;
    // Each mark's own label says the same to a screen reader.
    this.box = document.createElement("div");
    setAttributes(this.box, { class: "tooltip", "aria-hidden": "true", hidden: "" });
    plot.append(this.box);
    plot.classList.add("has-tooltip");

    plot.addEventListener("pointermove", (event) => this.follow(event));
    plot.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && this.hide());
    plot.addEventListener("focusout", () => this.hide());
    plot.addEventListener("focusin", ({ target }) => {
      const mark = /** @type {SVGElement} */ (target);
      const { left, width, top } = (
        mark.querySelector(".bar, circle") ?? mark
      ).getBoundingClientRect();
      this.show(Number(mark.dataset.group), left + width / 2, top);
    });
    addEventListener("keydown", (event) => event.key === "Escape" && this.hide());
  }

  /** @param {PointerEvent} event */
  follow({ target, clientX, clientY }) {
    const element = /** @type {HTMLElement & SVGElement} */ (target);
    const group = indexIn(element, "group") ?? this.slots.indexOf(element);
    if (group < 0) this.hide();
    else this.show(group, clientX, clientY);
  }

  hide() {
    this.slots[this.group]?.classList.remove("is-pointed");
    this.group = -1;
    this.box.hidden = true;
  }

  /**
   * @param {number} group
   * @param {number} x In the window, as `y` is.
   * @param {number} y
   */
  show(group, x, y) {
    const { box, plot } = this;
    if (group !== this.group) {
      this.hide();
      const lines = this.lines(group);
      if (lines.length === 0) return;
      const heading = document.createElement("strong");
      heading.textContent = this.slots[group].dataset.label ?? "";
      box.replaceChildren(heading, ...lines);
      this.slots[group].classList.add("is-pointed");
      this.group = group;
      box.hidden = false;
    }
    const gap = 14;
    const frame = plot.getBoundingClientRect();
    const fitsAfter = x + gap + box.offsetWidth <= frame.right;
    const left = fitsAfter ? x + gap : x - gap - box.offsetWidth;
    const top = Math.min(y - box.offsetHeight / 2, frame.bottom - box.offsetHeight);
    box.style.left = `${Math.max(0, left - frame.left)}px`;
    box.style.top = `${Math.max(0, top - frame.top)}px`;
  }

  /**
   * The series from the top down as they are stacked, then their total and what they are set against.
   * @param {number} group
   */
  lines(group) {
    const { plot } = this;
    const own = this.slots[group].dataset;
    const names = this.slots[group].parentElement?.dataset ?? {};
    const lines = findAll(plot, `.mark[data-group="${group}"]`)
      .reverse()
      .map((mark) => {
        const figure = mark.querySelector("tspan")?.textContent ?? "";
        const color = mark
          .getAttribute("class")
          ?.match(/(color|tint)-\S+/g)
          ?.join(" ");
        return tooltipLine(mark.dataset.series ?? themeWord("total"), figure, color);
      });
    // Under a filter, only a total that was worked out again still holds.
    const isFiltered = Boolean(plot.closest(".is-filtered .block:not(:has(> .unfiltered))"));
    const total = isFiltered ? own.filteredTotal : own.total;
    if (own.total && total && lines.length > 0)
      lines.push(tooltipLine(themeWord("total"), total, "sum"));
    if (isFiltered) return lines;
    if (own.earlier) lines.push(tooltipLine(names.earlierLabel ?? "", own.earlier));
    if (own.rolling) lines.push(tooltipLine(names.rollingLabel ?? "", own.rolling));
    return lines;
  }
}

/**
 * @param {string} label
 * @param {string} figure
 * @param {string} className
 */
function tooltipLine(label, figure, className = "") {
  const line = document.createElement("p");
  line.className = className;
  for (const text of [label, figure]) line.appendChild(document.createElement("span")).append(text);
  return line;
}

queueMicrotask(() => {
  for (const plot of findAll(document, ".plot:has(.slots)")) new ChartTooltip(plot);
});
