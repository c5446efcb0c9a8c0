// The first tap of a double tap may move something else under the finger, so the second must not count.

const WITHIN_MS = 500;
const WITHIN_PX = 24;

/** The last press that counted. One made with a key has no place. @type {{ control: Element, event: MouseEvent } | null} */
let last = null;

/**
 * Makes every button and link act once for a double tap, a double Enter or a held Enter.
 * A control marked `data-repeats`, such as a keypad's key, may be pressed at any speed, in turn with its siblings.
 * @param {Element} root
 */
export function ignoreDoubleTaps(root) {
  root.addEventListener("click", (event) => onClick(/** @type {MouseEvent} */ (event)), { capture: true });
  // A field that moves under the finger would raise a phone's keyboard.
  for (const type of ["mousedown", "click"])
    root.addEventListener(type, (event) => spareField(/** @type {MouseEvent} */ (event)), { capture: true });
  // Moving away or typing shows that the next press is a new one.
  addEventListener("pointermove", (event) => last?.event.detail && !isNear(last.event, event) && forget());
  addEventListener("input", forget);
  addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") forget();
    else if (event.key === "Enter" && event.repeat) event.preventDefault();
  });
}

function forget() {
  last = null;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = event.target instanceof Element && event.target.closest("button, a");
  if (!control) return;
  if (isSecondTap(control, event)) {
    event.preventDefault();
    event.stopPropagation();
  } else last = { control, event };
}

/** @param {MouseEvent} event */
function spareField(event) {
  const field = event.target instanceof Element && event.target.closest("label, input, select, summary");
  if (field && isSecondTap(field, event)) event.preventDefault();
}

/** @param {Element} control @param {MouseEvent} event */
function isSecondTap(control, event) {
  if (!last || event.timeStamp - last.event.timeStamp > WITHIN_MS) return false;
  const mayRepeat = [last.control, control].some((each) => each.hasAttribute("data-repeats"));
  if (mayRepeat && last.control.parentNode === control.parentNode) return false;
  if (event.detail && last.event.detail) return isNear(last.event, event);
  return !event.detail && !last.event.detail && control === last.control;
}

/** @param {MouseEvent} a @param {MouseEvent} b */
const isNear = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) <= WITHIN_PX;
