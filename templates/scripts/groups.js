/** The count, total and extremes of some amounts. */
class Tally {
  count = 0;
  /** Of those, the rows that have no value in a money field. */
  blanks = 0;
  total = 0;
  min = Infinity;
  max = -Infinity;

  /** @param {number | null} amount */
  add(amount) {
    this.count++;
    if (amount === null) {
      this.blanks++;
      return;
    }
    this.total += amount;
    if (amount < this.min) this.min = amount;
    if (amount > this.max) this.max = amount;
  }
}

/**
 * Sums a block's rows by its groups and columns. Null stands for all groups, or all columns.
 *
 * A row can be in several groups, as with tags, so a total is a tally of its own and not the sum
 * of its parts. The tallies are a grid, line after line, whose first line and column are totals.
 */
class BlockGroups {
  /**
   * @param {BlockData} data
   * @param {RowTable} table
   */
  constructor(data, table) {
    this.data = data;
    this.table = table;
    this.rows = data.rows
      ? Int32Array.from(data.rows)
      : new Int32Array(table.data.count).map((_, row) => row);
    this.groupsAt = this.memberships(data.groups);
    this.columnsAt = this.memberships(data.columns);
    this.width = (data.columns?.keys.length ?? 0) + 1;
    this.height = (data.groups?.keys.length ?? 0) + 1;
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
    if (!lastDays) {
      const codes = partition.codes ?? this.table.data.columns[partition.field ?? ""].codes;
      return codes.map((code) => members[code]);
    }
    // The rows are in order of date, so one pass finds the period of each.
    let period = 0;
    return Array.from(this.rows, (row) => {
      const day = this.table.days[row];
      if (day === UNDATED) return members[0];
      while (day > lastDays[period]) period++;
      return members[period + 1];
    });
  }

  /**
   * Tallies the rows that pass. This runs on every change of the filter, hence the plain loops.
   * @param {Uint8Array} mask
   */
  sum(mask) {
    const { rows, width, height, groupsAt, columnsAt } = this;
    const { amounts } = this.table;
    const tallies = Array.from({ length: height * width }, () => new Tally());
    for (let position = 0; position < rows.length; position++) {
      const row = rows[position];
      if (!mask[row]) continue;
      const amount = amounts[row];
      const groups = groupsAt[position];
      const columns = columnsAt[position];
      // The line of totals, and then the line of each of the row's groups.
      for (let turn = 0; turn <= groups.length; turn++) {
        const lineStart = turn === 0 ? 0 : (groups[turn - 1] + 1) * width;
        tallies[lineStart].add(amount);
        for (let index = 0; index < columns.length; index++) {
          tallies[lineStart + columns[index] + 1].add(amount);
        }
      }
    }
    this.tallies = tallies;
  }

  /**
   * One figure of the last `sum`.
   * @param {number | null} group
   * @param {number | null} column
   */
  tally(group, column) {
    const line = group === null ? 0 : group + 1;
    const place = column === null ? 0 : column + 1;
    return this.tallies[line * this.width + place];
  }

  /**
   * The totals by group and then by column, as a chart draws them.
   * @returns {number[][]}
   */
  series() {
    const groups = this.data.groups?.keys.map((_, group) => group) ?? [];
    const columns = this.data.columns?.keys.map((_, column) => column) ?? [null];
    let carried = columns.map(() => 0);
    return groups.map((group) => {
      const totals = columns.map(
        (column, index) => this.tally(group, column).total + carried[index],
      );
      if (this.data.isCumulative) carried = totals;
      return totals;
    });
  }

  /**
   * Clears from `mask` every row that is not part of one figure. A running total takes in the
   * groups before its own.
   * @param {Uint8Array} mask
   * @param {number | null} group
   * @param {number | null} column
   */
  narrow(mask, group, column) {
    /** @param {number[]} groups */
    const isInGroup = (groups) => {
      if (group === null) return true;
      if (this.data.isCumulative) return groups.some((other) => other <= group);
      return groups.includes(group);
    };
    const before = mask.slice();
    mask.fill(0);
    this.rows.forEach((row, position) => {
      const isInColumn = column === null || this.columnsAt[position].includes(column);
      if (isInColumn && isInGroup(this.groupsAt[position])) mask[row] = before[row];
    });
  }
}
