/** A summary, table or chart that follows the filter. */
class FollowingBlock {
  /**
   * @param {HTMLElement} section
   * @param {BlockData} data
   * @param {RowTable} table
   * @param {(block: BlockData, group: number | null, column: number | null) => void} onPick
   */
  constructor(section, data, table, onPick) {
    this.section = section;
    this.data = data;
    this.formats = table.formats;
    this.groups = new BlockGroups(data, table);
    this.figures = findAll(section, "[data-measure]").map((element) => ({
      button: wrapInButton(element),
      measure: element.dataset.measure ?? "",
      group: indexIn(element, "group"),
      column: indexIn(element, "column"),
      isCell: element.matches("td[data-column]"),
    }));
    shareTabStop(this.figures.map((figure) => figure.button));

    /** @param {Element} element */
    const pick = (element) => onPick(data, indexIn(element, "group"), indexIn(element, "column"));
    section.addEventListener("click", (event) => {
      const target =
        event.target instanceof Element && event.target.closest("[data-measure] button, .mark, .bars rect, .bars svg");
      if (target) pick(target);
    });
    for (const mark of findAll(section, ".mark")) {
      mark.setAttribute("role", "button");
      mark.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        pick(mark);
      });
    }
  }

  /** @param {Uint8Array} mask */
  update(mask) {
    this.groups.sum(mask);
    const whole = this.groups.tally(null, null).total;
    for (const { button, measure, group, column, isCell } of this.figures) {
      const tally = this.groups.tally(group, column);
      setText(button, isCell && tally.count === 0 ? "–" : this.figure(measure, tally, whole));
    }
    if (this.section.matches(".upright")) redrawUprightChart(this.section, this.groups.series(), this.formats);
    if (this.section.matches(".lying")) redrawLyingChart(this.section, this.groups.series(), this.formats);
  }

  /**
   * @param {string} measure
   * @param {Tally} tally
   * @param {number} whole
   */
  figure(measure, { count, total, min, max }, whole) {
    const { formats } = this;
    if (measure === "total") return formatMoney(formats, total);
    if (measure === "count") return formatNumber(formats.plain, count);
    if (measure === "share")
      return whole ? formatNumber(formats.percent, roundedDivide(BigInt(total) * 1000n, BigInt(whole)), 1) : "–";
    if (count === 0) return "–";
    return formatMoney(
      formats,
      measure === "min" ? min : measure === "max" ? max : roundedDivide(BigInt(total), BigInt(count)),
    );
  }
}
