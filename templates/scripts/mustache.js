/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

/**
 * Fills in a template that the build has parsed, so that later rows look like the first.
 * @param {TemplateNode[]} nodes
 * @param {any[]} contexts Searched from the last to the first.
 * @returns {string} HTML.
 */
function renderTemplate(nodes, contexts) {
  let html = "";
  for (const node of nodes) {
    if (typeof node === "string") {
      html += node;
      continue;
    }
    const [sigil, path] = node;
    const holder = contexts.findLast((context) => !path.length || context?.[path[0]] !== undefined);
    const value = path.reduce((object, name) => object?.[name], holder);
    const inner = /** @type {TemplateNode[]} */ (node[2]);
    const items = Array.isArray(value) ? value : value ? [value] : [];
    if (sigil === "#") html += items.map((item) => renderTemplate(inner, [...contexts, item])).join("");
    else if (sigil === "^") html += items.length ? "" : renderTemplate(inner, contexts);
    else if (sigil === "&") html += value ?? "";
    else html += String(value ?? "").replace(/[&<>"']/g, (character) => ENTITIES[character]);
  }
  return html;
}
