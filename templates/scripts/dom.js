// A site's own templates may leave any element out, so the setters here accept a missing one.

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {(HTMLElement & SVGElement)[]}
 */
function findAll(parent, selector) {
  return /** @type {any[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * @param {Element | null | undefined} element
 * @param {Record<string, string | number>} attributes
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes))
    element?.setAttribute(name, String(value));
}

/**
 * @param {Element | null | undefined} element
 * @param {string} text
 */
function setText(element, text) {
  if (!element || element.textContent === text) return;
  // Changing a text node spares the browser from working out styles again.
  const { firstChild, childNodes } = element;
  if (firstChild instanceof Text && childNodes.length === 1) firstChild.data = text;
  else element.textContent = text;
}

/**
 * Keeps values for a reload or Back, beside those that the entry has.
 * @param {Record<string, unknown>} values
 */
function addToHistoryEntry(values) {
  history.replaceState({ ...history.state, ...values }, "");
}

/**
 * Puts an element's text into a button inside it.
 * @param {HTMLElement} element
 */
function wrapInButton(element) {
  const button = document.createElement("button");
  button.type = "button";
  button.textContent = element.textContent;
  element.replaceChildren(button);
  return button;
}

/**
 * The number in the nearest `data-group` or `data-column` attribute, or null for a total.
 * @param {Element} element
 * @param {"group" | "column"} name
 */
function indexIn(element, name) {
  const value = element.closest(`[data-${name}]`)?.getAttribute(`data-${name}`);
  return value ? Number(value) : null;
}

/**
 * Makes many controls one stop for the Tab key. The arrow keys, Home and End move among them.
 * @param {(HTMLElement | SVGElement)[]} controls
 */
function shareTabStop(controls) {
  controls.forEach((control, index) => {
    control.tabIndex = index === 0 ? 0 : -1;
    control.addEventListener("keydown", (event) => {
      /** @type {Record<string, number>} */
      const targets = {
        ArrowLeft: index - 1,
        ArrowUp: index - 1,
        ArrowRight: index + 1,
        ArrowDown: index + 1,
        Home: 0,
        End: controls.length - 1,
      };
      const { key } = /** @type {KeyboardEvent} */ (event);
      const target = controls[targets[key]];
      if (!target || target.matches(".is-cut")) return;
      event.preventDefault();
      control.tabIndex = -1;
      target.tabIndex = 0;
      target.focus();
    });
  });
}
