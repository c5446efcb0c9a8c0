// Views describe the page, and this patches the DOM to match, so focus and animations survive an update.

import { ignoreDoubleTaps } from "./double-taps.js";

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Tag["props"]>} */
const drawnProps = new WeakMap();
let draw = () => {};
let drawQueued = false;

/**
 * `h("a.button", { href }, "Text")`. A changed `key` replaces the element; `vars` sets CSS variables.
 * @param {string} selector
 * @param {Tag["props"] | View} [first]
 * @param {View[]} rest
 * @returns {Tag}
 */
export function h(selector, first, ...rest) {
  const [name, ...classes] = selector.split(".");
  const hasProps = first?.constructor === Object && !("children" in /** @type {object} */ (first));
  /** @type {Tag["props"]} */
  const props = hasProps ? { .../** @type {object} */ (first) } : {};
  props.class = [...classes, props.class].filter(Boolean).join(" ") || null;
  return {
    name,
    props,
    children: flatten(
      hasProps || (first === undefined && !rest.length) ? rest : [/** @type {View} */ (first), rest],
    ),
  };
}

/** @param {Element} root @param {() => View} view */
export function mount(root, view) {
  ignoreDoubleTaps(root);
  draw = () => patchChildren(root, flatten(view()));
  draw();
}

export function redraw() {
  if (drawQueued) return;
  drawQueued = true;
  queueMicrotask(() => {
    drawQueued = false;
    draw();
  });
}

/**
 * What is absent keeps its place as empty text, so that its siblings keep their elements.
 * @param {View} view
 * @returns {(Tag | string)[]}
 */
function flatten(view) {
  if (Array.isArray(view)) return view.flatMap(flatten);
  if (view === false || view === null || view === undefined) return [""];
  return [typeof view === "number" ? String(view) : view];
}

/** @param {Element} parent @param {(Tag | string)[]} children */
function patchChildren(parent, children) {
  if (parent.firstChild && parent.childNodes.length !== children.length) lineUp(parent, children);
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node = old && fits(old, child) ? old : create(parent, child);
    if (typeof child !== "string") patch(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/**
 * Adds or removes nodes ahead of a keyed element whose place has changed, such as a form under a list that
 * has loaded. Replacing the element would lose what was typed in it, and moving it would lose the focus.
 * @param {Element} parent
 * @param {(Tag | string)[]} children
 */
function lineUp(parent, children) {
  const nodes = [...parent.childNodes];
  const growth = children.length - nodes.length;
  /** @param {Tag} tag @param {number} index */
  const isAt = (tag, index) => index in nodes && fits(nodes[index], tag);
  const moved = children.findIndex(
    (child, index) =>
      typeof child !== "string" && child.props.key && !isAt(child, index) && isAt(child, index - growth),
  );
  if (moved < 0) return;
  if (growth > 0) nodes[moved - growth].before(...Array(growth).fill(""));
  else for (const node of nodes.slice(moved, moved - growth)) node.remove();
}

/** @param {Node} node @param {Tag | string} child */
function fits(node, child) {
  if (typeof child === "string") return node instanceof Text;
  return (
    node instanceof Element && node.localName === child.name && drawnProps.get(node)?.key === child.props.key
  );
}

/** @param {Element} parent @param {Tag | string} child */
function create(parent, child) {
  if (typeof child === "string") return new Text();
  const inSvg = child.name === "svg" || parent.namespaceURI === SVG;
  return inSvg ? document.createElementNS(SVG, child.name) : document.createElement(child.name);
}

/** @param {HTMLElement} element @param {Tag} tag */
function patch(element, { props, children }) {
  const before = drawnProps.get(element) ?? {};
  drawnProps.set(element, props);
  // Children first, and `value` last: a value must be among a select's options, and within a range's bounds.
  patchChildren(element, children);
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (value === before[name] || name === "key" || name === "value") continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), handle);
    else if (name === "vars")
      for (const [key, to] of Object.entries(value ?? {})) element.style.setProperty(`--${key}`, to);
    else if (value === null || value === undefined) element.removeAttribute(name);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else element.setAttribute(name, value);
  }
  if (props.value !== before.value) Object.assign(element, { value: props.value ?? "" });
}

/**
 * An element ignores events while its handler is at work, so an impatient player acts once.
 * @param {Event} event
 */
async function handle(event) {
  const element = /** @type {Element} */ (event.currentTarget);
  if (event.type === "submit") event.preventDefault();
  if (element.hasAttribute("aria-busy")) return;
  const work = drawnProps.get(element)?.[`on${event.type}`]?.(event);
  redraw();
  if (!(work instanceof Promise)) return;
  element.setAttribute("aria-busy", "true");
  try {
    await work;
  } finally {
    element.removeAttribute("aria-busy");
    redraw();
  }
}
