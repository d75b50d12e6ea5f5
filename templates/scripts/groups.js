/** The count, total and extremes of some amounts. */
class Tally {
  count = 0;
  total = 0;
  min = Infinity;
  max = -Infinity;

  /** @param {number} amount */
  add(amount) {
    this.count++;
    this.total += amount;
    if (amount < this.min) this.min = amount;
    if (amount > this.max) this.max = amount;
  }
}

/** Sums a block's rows by its groups and columns. Null stands for all groups, or all columns. */
class BlockGroups {
  /**
   * @param {BlockData} data
   * @param {RowTable} table
   */
  constructor(data, table) {
    this.data = data;
    this.table = table;
    this.rows = data.rows ? Int32Array.from(data.rows) : new Int32Array(table.data.count).map((_, row) => row);
    this.groupsAt = this.memberships(data.groups);
    this.columnsAt = this.memberships(data.columns);
    this.width = (data.columns?.keys.length ?? 0) + 1;
    /** @type {Tally[]} */
    this.tallies = [];
  }

  /**
   * The groups of each of the block's rows.
   * @param {Partition | null} partition
   * @returns {number[][]}
   */
  memberships(partition) {
    if (!partition) return new Array(this.rows.length).fill([]);
    const { lastDays, members } = partition;
    if (!lastDays)
      return (partition.codes ?? this.table.data.columns[partition.field ?? ""].codes).map((code) => members[code]);
    let passed = 0;
    return Array.from(this.rows, (row) => {
      const day = this.table.days[row];
      while (day > lastDays[passed]) passed++;
      return members[day === UNDATED ? 0 : passed + 1];
    });
  }

  /** @param {Uint8Array} mask */
  sum(mask) {
    const { rows, width, groupsAt, columnsAt } = this;
    const { amounts } = this.table;
    const tallies = Array.from({ length: ((this.data.groups?.keys.length ?? 0) + 1) * width }, () => new Tally());
    for (let position = 0; position < rows.length; position++) {
      if (!mask[rows[position]]) continue;
      const amount = amounts[rows[position]];
      const groups = groupsAt[position];
      const columns = columnsAt[position];
      for (let g = -1; g < groups.length; g++) {
        const start = g < 0 ? 0 : (groups[g] + 1) * width;
        tallies[start].add(amount);
        for (let c = 0; c < columns.length; c++) tallies[start + columns[c] + 1].add(amount);
      }
    }
    this.tallies = tallies;
  }

  /**
   * @param {number | null} group
   * @param {number | null} column
   */
  tally(group, column) {
    return this.tallies[((group ?? -1) + 1) * this.width + (column ?? -1) + 1];
  }

  /**
   * The totals by group and then by series, as a chart draws them.
   * @returns {number[][]}
   */
  series() {
    const columns = this.data.columns?.keys.map((_, column) => column) ?? [null];
    let before = columns.map(() => 0);
    return (this.data.groups?.keys ?? []).map((_, group) => {
      const values = columns.map((column, index) => this.tally(group, column).total + before[index]);
      if (this.data.isCumulative) before = values;
      return values;
    });
  }

  /**
   * Clears from `mask` every row that is not part of one figure.
   * @param {Uint8Array} mask
   * @param {number | null} group
   * @param {number | null} column
   */
  narrow(mask, group, column) {
    const before = mask.slice();
    mask.fill(0);
    this.rows.forEach((row, position) => {
      const inGroup =
        group === null ||
        this.groupsAt[position].some((own) => (this.data.isCumulative ? own <= group : own === group));
      if (inGroup && (column === null || this.columnsAt[position].includes(column))) mask[row] = before[row];
    });
  }
}
