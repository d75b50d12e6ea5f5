// "Copy as report": front matter that selects the rows on show.

/** @typedef {{block: BlockData, group: number | null, column: number | null}} PickedFigure */

/** A predicate under construction. Every value goes in as an argument, so none can be misread. */
class ReportPredicate {
  /** @type {string[]} */
  tests = [];
  /** @type {unknown[]} */
  values = [];

  /** @param {unknown} value */
  value(value) {
    this.values.push(value);
    return "%@";
  }

  /** @param {string} name */
  field(name) {
    if (["name", "category", "notes", "account", "tags"].includes(name)) return name;
    this.values.push(name);
    return "%K";
  }

  /**
   * @param {FilterState} state
   */
  addControls(state) {
    const operator = state.beginsWith ? "BEGINSWITH[cd]" : "CONTAINS[cd]";
    const matches = (state.search ? state.searchFields : []).map(
      ({ name, type }) => `${type === "list" ? "ANY " : ""}${this.field(name)} ${operator} ${this.value(state.search)}`,
    );
    if (state.search) this.tests.push(matches.join(" OR ") || "FALSEPREDICATE");
    if (state.from !== null) this.tests.push(`date >= '${isoDay(state.from)}'`);
    if (state.to !== null) this.tests.push(`date <= '${isoDay(state.to)}'`);
    if (state.min !== null) this.tests.push(`amount >= ${state.min}`);
    if (state.max !== null) this.tests.push(`amount <= ${state.max}`);
    const categories = state.categories.map((path) =>
      path ? `category UNDER ${this.value(path)}` : "category IN {nil, ''}",
    );
    if (categories.length) this.tests.push(categories.join(" OR "));
    if (state.purpose) this.tests.push(state.purpose === "business" ? "isBusiness" : "NOT isBusiness");
  }

  /**
   * @param {Partition} partition
   * @param {number} group
   * @param {number[]} days Those of the rows on show, which stand for a group of time.
   */
  addGroup({ field, type, keys, lastDays }, group, days) {
    if (field === null) {
      const dated = days.filter((day) => day !== UNDATED).map((day) => `'${isoDay(day)}'`);
      const isRun = lastDays && keys[group] !== "*" && dated.length;
      const test = isRun ? `date BETWEEN {${dated[0]}, ${dated.at(-1)}}` : `date IN {${dated.join(", ")}}`;
      this.tests.push(days.includes(UNDATED) ? `${test} OR date == nil` : test);
      return;
    }
    /** @param {string} key */
    const test = (key) => {
      const [name, text] = [type === "list" ? field : this.field(field), key.slice(1)];
      if (key[0] === "?")
        return type === "list"
          ? `${name}.@count == 0`
          : type === "text"
            ? `${name} IN {nil, '', ${this.value(text)}}`
            : `${name} == nil`;
      return `${name} ${type === "list" ? "CONTAINS" : key[0] === "^" ? "UNDER" : "=="} ${this.value(text)}`;
    };
    const shown = keys.filter((key) => key !== "*");
    if (keys[group] !== "*") this.tests.push(test(keys[group]));
    else if (type !== "list") this.tests.push(`NOT (${shown.map(test).join(" OR ")})`);
    else {
      const untagged = shown.some((key) => key[0] === "?") ? "" : ` OR ${field}.@count == 0`;
      this.tests.push(`NOT ALL ${field} IN ${this.value(shown.map((key) => key.slice(1)))}${untagged}`);
    }
  }
}

/**
 * A site never holds its predicates, so the copy names a page that has one with `within`.
 * @param {PageData["page"]} page
 * @param {FilterState} state
 * @param {PickedFigure | null} pick
 * @param {number[]} days The distinct days of the rows on show, in order.
 */
function filterAsReport(page, state, pick, days) {
  const predicate = new ReportPredicate();
  predicate.addControls(state);
  if (pick?.block.groups && pick.group !== null) predicate.addGroup(pick.block.groups, pick.group, days);
  if (pick?.block.columns && pick.column !== null) predicate.addGroup(pick.block.columns, pick.column, days);
  if (pick?.block.countsUpTo) predicate.tests.push(`date <= '${pick.block.countsUpTo}'`);

  const block = pick?.block.rows ? `#${pick.block.id}` : "";
  const within = `/${page.path.split("/").map(encodeURIComponent).join("/")}${block}`;
  const lines = [
    `title: ${JSON.stringify(`${page.title}, filtered`.replaceAll("{{", "{ {"))}`,
    (block || !page.isUnfiltered) && `within: ${JSON.stringify(within)}`,
    page.kind !== "expense" && `kind: ${page.kind}`,
    `period: ${page.period ?? "all"}`,
    predicate.tests.length &&
      ["predicate:", ...predicate.tests.map((test) => `  - ${JSON.stringify(test)}`)].join("\n"),
    predicate.values.length && `arguments: [${predicate.values.map((value) => JSON.stringify(value)).join(", ")}]`,
    state.sort && `sort: ${state.sort.field} ${state.sort.isAscending ? "asc" : "desc"}`,
  ];
  return ["---", ...lines.filter((line) => line), "---", ""].join("\n");
}

/**
 * Where the browser refuses the clipboard, the text is shown for the reader to copy.
 * @param {string} text
 * @param {HTMLElement} button
 */
async function copyText(text, button) {
  const head = button.closest(".rows-head") ?? button;
  head.parentElement?.querySelector("textarea")?.remove();
  try {
    await navigator.clipboard.writeText(text);
    button.dataset.label ??= button.textContent ?? "";
    setText(button, "Copied");
    setTimeout(() => setText(button, button.dataset.label ?? ""), 1500);
  } catch {
    const box = Object.assign(document.createElement("textarea"), {
      value: text,
      rows: 8,
      readOnly: true,
      ariaLabel: "Report to copy",
    });
    head.after(box);
    box.select();
  }
}
