/**
 * A block that follows the filter and adds up fields of money other than the amount. It sums each
 * with a view of the rows that has that field as its amounts.
 */
class MeasuredBlock extends FollowingBlock {
  /**
   * @param {HTMLElement} section
   * @param {BlockData} data
   * @param {RowTable} table
   * @param {(block: BlockData, group: number | null, column: number | null) => void} onPick
   */
  constructor(section, data, table, onPick) {
    super(section, data, measuring(table, data.measured), onPick);
    this.cells = findAll(section, "[data-sum]");
    const fields = new Set(this.cells.map((cell) => cell.dataset.sum ?? ""));
    this.sums = new Map(
      [...fields].map((field) => [field, new BlockGroups(data, measuring(table, field))]),
    );
    section.querySelector(".until-followed")?.remove();
  }

  /** @param {Uint8Array} mask */
  update(mask) {
    super.update(mask);
    for (const groups of this.sums.values()) groups.sum(mask);
    for (const cell of this.cells) {
      const column = indexIn(cell, "column");
      const tally = this.sums.get(cell.dataset.sum ?? "")?.tally(indexIn(cell, "group"), column);
      const isEmpty = !tally || (column !== null && tally.count === 0);
      setText(cell.querySelector("button"), isEmpty ? "–" : this.sumText(cell, tally.total));
    }
  }

  /**
   * Original amounts have a sum only in a cell that is of one currency.
   * @param {HTMLElement} cell
   * @param {number} total
   */
  sumText({ dataset }, total) {
    if (dataset.sum !== "originalAmount") return formatMoney(this.formats, total);
    if (!dataset.currency) return "–";
    const [code, decimals] = dataset.currency.split(" ");
    return `${formatNumber(this.formats.plain, total, Number(decimals))}\u00a0${code}`;
  }
}

/**
 * @param {RowTable} table
 * @param {string} field
 * @returns {RowTable}
 */
function measuring(table, field) {
  if (field === "amount") return table;
  return Object.create(table, { amounts: { value: table.data.minorUnits[field] } });
}
