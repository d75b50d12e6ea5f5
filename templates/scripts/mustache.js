/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

/**
 * Fills in a template that the build has parsed, so that later rows look like the first.
 * @param {TemplateNode[]} nodes
 * @param {any[]} contexts Searched from the last to the first.
 * @returns {string} HTML.
 */
function renderTemplate(nodes, contexts) {
  /** @param {string[]} path Empty for `{{.}}`. */
  function lookUp(path) {
    if (path.length === 0) return contexts.at(-1);
    const holder = contexts.findLast((context) => context?.[path[0]] !== undefined);
    return path.reduce((object, name) => object?.[name], holder);
  }

  /**
   * What a section is repeated for.
   * @param {unknown} value
   */
  function itemsOf(value) {
    if (Array.isArray(value)) return value;
    return value ? [value] : [];
  }

  let html = "";
  for (const node of nodes) {
    if (typeof node === "string") {
      html += node;
      continue;
    }
    const [sigil, path, content] = node;
    const value = lookUp(path);
    const inner = /** @type {TemplateNode[]} */ (content);
    if (sigil === "#") {
      for (const item of itemsOf(value)) html += renderTemplate(inner, [...contexts, item]);
    } else if (sigil === "^") {
      if (itemsOf(value).length === 0) html += renderTemplate(inner, contexts);
    } else if (sigil === "&") {
      html += value ?? "";
    } else {
      html += String(value ?? "").replace(/[&<>"']/g, (character) => ENTITIES[character]);
    }
  }
  return html;
}
