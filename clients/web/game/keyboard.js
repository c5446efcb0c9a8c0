import { isSeparator, pastedDigits } from "./rules.js";

/**
 * Lets the player type or paste at the safe from anywhere on the screen.
 * @param {ScreenContext} context
 * @param {() => import("./round-controller.js").RoundController | null} current
 */
export function listenToKeyboard(context, current) {
  /** @param {Event} event */
  const controllerFor = (event) => {
    const controller = current();
    return controller && !controller.isOver && !within(event, "input, textarea, dialog") ? controller : null;
  };

  context.listen(document, "keydown", (/** @type {KeyboardEvent} */ event) => {
    const controller = controllerFor(event);
    if (!controller || event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const digit = pastedDigits(key);
    if (digit) controller.type(digit);
    else if (key === "Backspace") controller.erase();
    else if (key === "Enter" && !within(event, "a, button, select, summary")) checkButton()?.click();
    else if ([...key].length === 1 && !isSeparator(key) && !within(event, "select")) controller.type(key);
    else return;
    event.preventDefault();
    focusCheck();
  });

  context.listen(document, "paste", (/** @type {ClipboardEvent} */ event) => {
    const controller = controllerFor(event);
    if (!controller) return;
    const { length } = controller.rules;
    const digits = pastedDigits(event.clipboardData?.getData("text") ?? "");
    if (digits && digits.length <= length) controller.replace(digits);
    else controller.refuse(`Paste up to ${length} digits, and nothing else.`);
    focusCheck();
  });

  // This comes before the button's own handler, so a dialog that it opens gives the focus back to Check.
  document.addEventListener(
    "click",
    (event) => event.detail && controllerFor(event) && within(event, "a, button") && focusCheck(),
    { capture: true, signal: context.signal },
  );
}

/** So that Enter checks the guess, and does not press whatever was clicked last. */
export function focusCheck() {
  checkButton()?.focus({ preventScroll: true });
}

const checkButton = () => document.getElementById("check");

/** @param {Event} event @param {string} selector */
const within = ({ target }, selector) => target instanceof Element && target.closest(selector) !== null;
