/** The parameters of the fragment that name clicked figures. No control holds them. */
const FIGURE_PARAMETERS = ["block", "group", "column", "also"];

/**
 * The figures that were clicked, the latest first. Each earlier one is the value of an `also`. One
 * that is no longer there is left out, since a link may be old.
 * @param {URLSearchParams} params
 * @param {BlockData[]} blocks
 * @returns {PickedFigure[]}
 */
function readPicks(params, blocks) {
  const earlier = params.getAll("also").map((text) => new URLSearchParams(text));
  return [params, ...earlier].flatMap((one) => {
    const block = blocks.find(({ id }) => id === one.get("block"));
    if (!block) return [];
    /**
     * @param {string} name
     * @param {Partition | null} partition
     */
    const place = (name, partition) =>
      one.has(name) ? (partition?.keys ?? []).indexOf(one.get(name) ?? "") : null;
    const group = place("group", block.groups);
    const column = place("column", block.columns);
    return group === -1 || column === -1 ? [] : [{ block, group, column }];
  });
}

/**
 * @param {PickedFigure[]} picks
 * @param {URLSearchParams} params
 */
function writePicks(picks, params) {
  for (const name of FIGURE_PARAMETERS) params.delete(name);
  for (const [index, { block, group, column }] of picks.entries()) {
    const one = index === 0 ? params : new URLSearchParams();
    one.set("block", block.id);
    if (group !== null && block.groups) one.set("group", block.groups.keys[group]);
    if (column !== null && block.columns) one.set("column", block.columns.keys[column]);
    if (index > 0) params.append("also", String(one));
  }
}

/**
 * The picks that narrow a block, and that stay when a figure of it is clicked. Its own does not, so
 * that the reader can go on to its next figure. Nor can a report be within two blocks' own rows.
 * @param {PickedFigure[]} picks
 * @param {BlockData} block
 */
function picksBeside(picks, block) {
  return picks.filter((pick) => pick.block !== block && !(pick.block.rows && block.rows));
}

/**
 * Makes the other figures of a block recede behind the one that was clicked.
 * @param {HTMLElement} section
 * @param {PickedFigure | undefined} pick
 */
function markPicked(section, pick) {
  if (!pick && !section.matches(".has-pick")) return;
  section.classList.toggle("has-pick", pick !== undefined);
  for (const figure of findAll(section, ".mark, .bars .bar, [data-measure]")) {
    const isPicked =
      pick !== undefined &&
      (pick.group === null || pick.group === indexIn(figure, "group")) &&
      (pick.column === null || pick.column === indexIn(figure, "column"));
    figure.classList.toggle("is-picked", isPicked);
  }
}
