/**
 * A summary, table or chart that follows the filter. The build drew it: this only rewrites its
 * figures, resizes its bars, and reports a click on one of them.
 */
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
    this.listenForPicks((element) => {
      onPick(data, indexIn(element, "group"), indexIn(element, "column"));
    });
  }

  /** @param {(element: Element) => void} pick */
  listenForPicks(pick) {
    this.section.addEventListener("click", (event) => {
      if (!(event.target instanceof Element)) return;
      const figure = event.target.closest("[data-measure] button, .mark, .bars rect, .bars svg");
      if (figure) pick(figure);
    });
    // SVG has no buttons, so a mark is given the role and the keys of one.
    for (const mark of findAll(this.section, ".mark")) {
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
    const { section, groups, formats } = this;
    groups.sum(mask);
    const whole = groups.tally(null, null).total;
    for (const { button, measure, group, column, isCell } of this.figures) {
      const tally = groups.tally(group, column);
      const isEmptyCell = isCell && tally.count === 0;
      setText(button, isEmptyCell ? "–" : this.figure(measure, tally, whole));
    }
    if (section.matches(".upright")) redrawUprightChart(section, groups.series(), formats);
    if (section.matches(".lying")) redrawLyingChart(section, groups.series(), formats);
  }

  /**
   * One measure as the build writes it, or a dash where it has no value.
   * @param {string} measure
   * @param {Tally} tally
   * @param {number} whole The total that a share is of.
   */
  figure(measure, { count, blanks = 0, total, min, max }, whole) {
    const { formats } = this;
    if (measure === "total") return formatMoney(formats, total);
    if (measure === "count") return formatNumber(formats.plain, count);
    if (measure === "share") {
      if (whole === 0) return "–";
      const tenthsOfPercent = roundedDivide(BigInt(total) * 1000n, BigInt(whole));
      return formatNumber(formats.percent, tenthsOfPercent, 1);
    }
    if (count === blanks) return "–";
    if (measure === "min") return formatMoney(formats, min);
    if (measure === "max") return formatMoney(formats, max);
    const average = roundedDivide(BigInt(total), BigInt(count - blanks));
    return formatMoney(formats, average);
  }
}
