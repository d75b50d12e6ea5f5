// "Copy as report": front matter that selects the rows on show.

/** @typedef {{block: BlockData, group: number | null, column: number | null}} PickedFigure */

/**
 * A predicate under construction, whose tests must all hold. Every value goes in as an argument,
 * so none can be misread. Arguments go by position: write each placeholder as soon as it is made.
 */
class ReportPredicate {
  /** @type {string[]} */
  tests = [];
  /** @type {unknown[]} */
  values = [];

  /**
   * Adds an argument, and returns its placeholder.
   * @param {unknown} value
   */
  value(value) {
    this.values.push(value);
    return "%@";
  }

  /**
   * A source's own column may have any name, so that goes in as an argument too.
   * @param {string} name
   */
  field(name) {
    if (["name", "merchant", "category", "notes", "account", "tags"].includes(name)) return name;
    this.values.push(name);
    return "%K";
  }

  /** @param {FilterState} state */
  addControls(state) {
    if (state.search) this.tests.push(this.searchTest(state));
    if (state.from !== null) this.tests.push(`date >= '${isoDay(state.from)}'`);
    if (state.to !== null) this.tests.push(`date <= '${isoDay(state.to)}'`);
    if (state.min !== null) this.tests.push(`amount >= ${state.min}`);
    if (state.max !== null) this.tests.push(`amount <= ${state.max}`);
    const categoryTests = state.categories.map((path) =>
      path ? `category UNDER ${this.value(path)}` : "category IN {nil, ''}",
    );
    if (categoryTests.length > 0) this.tests.push(categoryTests.join(" OR "));
    if (state.purpose === "business") this.tests.push("isBusiness");
    if (state.purpose === "personal") this.tests.push("NOT isBusiness");
    // An earlier release's state has no table.
    const facets = state.table ? readFacets(state.params, state.table) : [];
    for (const facet of facets) this.tests.push(facetTest(facet, this));
  }

  /** @param {FilterState} state */
  searchTest(state) {
    const { search, searchFields, beginsWith, table } = state;
    const operator = beginsWith ? "BEGINSWITH[cd]" : "CONTAINS[cd]";
    const tests = searchFields.map(({ name, type }) => {
      const test = `${this.field(name)} ${operator} ${this.value(search)}`;
      return type === "list" ? `ANY ${test}` : test;
    });
    const { amounts, categories = [] } = table ? searchExtras(state, table) : {};
    if (amounts) {
      const ends = amounts.map((units) => splitDigits(units, table.formats.decimals).join("."));
      tests.push(`abs(amount) BETWEEN {${ends.join(", ")}}`);
    }
    for (const path of categories) tests.push(`category UNDER ${this.value(path)}`);
    return tests.join(" OR ") || "FALSEPREDICATE";
  }

  /**
   * @param {Partition} partition
   * @param {number} group
   * @param {number[]} days Those of the rows on show, which stand for a group of time.
   */
  addGroup({ field, type, keys, lastDays }, group, days) {
    const key = keys[group];
    const isTheRest = key === "*";
    if (field === null) {
      this.tests.push(this.daysTest(days, lastDays !== null && !isTheRest));
    } else if (isTheRest) {
      const namedKeys = keys.filter((other) => other !== "*");
      this.tests.push(this.restTest(field, type, namedKeys));
    } else {
      this.tests.push(this.keyTest(field, type, key));
    }
  }

  /**
   * @param {number[]} days
   * @param {boolean} isRun Whether the group has no gaps, as a month has none and a weekday has.
   */
  daysTest(days, isRun) {
    const dates = days.filter((day) => day !== UNDATED).map((day) => `'${isoDay(day)}'`);
    const test =
      isRun && dates.length > 0
        ? `date BETWEEN {${dates[0]}, ${dates.at(-1)}}`
        : `date IN {${dates.join(", ")}}`;
    return days.includes(UNDATED) ? `${test} OR date == nil` : test;
  }

  /**
   * Selects one group. `Partition` explains the keys.
   * @param {string} field
   * @param {string | null} type
   * @param {string} key
   */
  keyTest(field, type, key) {
    const isMissing = key.startsWith("?");
    const text = key.slice(1);
    if (type === "list") {
      return isMissing ? `${field}.@count == 0` : `${field} CONTAINS ${this.value(text)}`;
    }
    const name = this.field(field);
    // Text that is the same as the group's label is counted in that group.
    if (isMissing && type === "text") return `${name} IN {nil, '', ${this.value(text)}}`;
    if (isMissing) return `${name} == nil`;
    const operator = key.startsWith("^") ? "UNDER" : "==";
    return `${name} ${operator} ${this.value(text)}`;
  }

  /**
   * Selects "Other". A row with a list is there if any of its items has no group of its own.
   * @param {string} field
   * @param {string | null} type
   * @param {string[]} namedKeys
   */
  restTest(field, type, namedKeys) {
    if (type !== "list") {
      const tests = namedKeys.map((key) => this.keyTest(field, type, key));
      return `NOT (${tests.join(" OR ")})`;
    }
    const items = namedKeys.map((key) => key.slice(1));
    const test = `NOT ALL ${field} IN ${this.value(items)}`;
    const emptyListsHaveGroup = namedKeys.some((key) => key.startsWith("?"));
    return emptyListsHaveGroup ? test : `${test} OR ${field}.@count == 0`;
  }
}

/**
 * A site never holds its predicates, so the copy names a page that has one with `within`. Text is
 * quoted as JSON, which is also YAML.
 * @param {PageFacts} page
 * @param {FilterState} state
 * @param {PickedFigure | null} pick
 * @param {number[]} days The distinct days of the rows on show, in order.
 * @param {PickedFigure[]} earlierPicks
 */
function filterAsReport(page, state, pick, days, earlierPicks = []) {
  const predicate = new ReportPredicate();
  predicate.addControls(state);
  const picks = pick ? [pick, ...earlierPicks] : [];
  for (const { block, group, column } of picks) {
    if (block.groups && group !== null) predicate.addGroup(block.groups, group, days);
    if (block.columns && column !== null) predicate.addGroup(block.columns, column, days);
    if (block.countsUpTo) predicate.tests.push(`date <= '${block.countsUpTo}'`);
  }

  // Two braces in a title would be read as a value to fill in.
  const title = themeWord("filteredTitle", { title: page.title }).replaceAll("{{", "{ {");
  const lines = [`title: ${JSON.stringify(title)}`];
  const narrowest = picks.find(({ block }) => block.rows)?.block;
  const blockAnchor = narrowest ? `#${narrowest.id}` : "";
  if (blockAnchor || !page.isUnfiltered) {
    const path = page.path.split("/").map(encodeURIComponent).join("/");
    lines.push(`within: ${JSON.stringify(`/${path}${blockAnchor}`)}`);
  }
  if (page.kind !== "expense") lines.push(`kind: ${page.kind}`);
  lines.push(`period: ${page.period ?? "all"}`);
  if (predicate.tests.length > 0) {
    lines.push("predicate:", ...predicate.tests.map((test) => `  - ${JSON.stringify(test)}`));
  }
  if (predicate.values.length > 0) {
    const values = predicate.values.map((value) => JSON.stringify(value));
    lines.push(`arguments: [${values.join(", ")}]`);
  }
  if (state.sort) {
    lines.push(`sort: ${state.sort.field} ${state.sort.isAscending ? "asc" : "desc"}`);
  }
  return `---\n${lines.join("\n")}\n---\n`;
}

/**
 * Where the browser refuses the clipboard, the text is shown for the reader to copy.
 * @param {string} text
 * @param {HTMLElement} button Says for a moment that it worked.
 */
async function copyText(text, button) {
  const head = button.closest(".rows-head") ?? button;
  head.parentElement?.querySelector("textarea")?.remove();
  try {
    await navigator.clipboard.writeText(text);
    button.dataset.label ??= button.textContent ?? "";
    setText(button, themeWord("copied"));
    setTimeout(() => setText(button, button.dataset.label ?? ""), 1500);
  } catch {
    const box = document.createElement("textarea");
    box.value = text;
    box.rows = 8;
    box.readOnly = true;
    box.ariaLabel = themeWord("reportToCopy");
    head.after(box);
    box.select();
  }
}
