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
  for (const [name, value] of Object.entries(attributes)) element?.setAttribute(name, String(value));
}

/**
 * @param {Element | null | undefined} element
 * @param {string} text
 */
function setText(element, text) {
  if (!element || element.textContent === text) return;
  // Changing a text node spares the browser from working out styles again.
  if (element.firstChild instanceof Text && element.childNodes.length === 1) element.firstChild.data = text;
  else element.textContent = text;
}

/** @param {Record<string, unknown>} values */
function addToHistoryEntry(values) {
  history.replaceState({ ...history.state, ...values }, "");
}

/**
 * Puts an element's text into a button inside it.
 * @param {HTMLElement} element
 */
function wrapInButton(element) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: element.textContent });
  element.replaceChildren(button);
  return button;
}

/**
 * The number in the nearest `data-group` or `data-column` attribute.
 * @param {Element} element
 * @param {"group" | "column"} name
 */
function indexIn(element, name) {
  const value = element.closest(`[data-${name}]`)?.getAttribute(`data-${name}`);
  return value ? Number(value) : null;
}

/**
 * Makes many controls one stop for the Tab key, with the arrow keys, Home and End to move among them.
 * @param {(HTMLElement | SVGElement)[]} controls
 */
function shareTabStop(controls) {
  controls.forEach((control, index) => {
    control.tabIndex = index === 0 ? 0 : -1;
    control.addEventListener("keydown", (event) => {
      const [back, on] = [index - 1, index + 1];
      /** @type {Record<string, number>} */
      const targets = {
        ArrowLeft: back,
        ArrowUp: back,
        ArrowRight: on,
        ArrowDown: on,
        Home: 0,
        End: controls.length - 1,
      };
      const target = controls[targets[/** @type {KeyboardEvent} */ (event).key]];
      if (!target) return;
      event.preventDefault();
      control.tabIndex = -1;
      target.tabIndex = 0;
      target.focus();
    });
  });
}
