import { CODE_LENGTH, pastedDigits } from "./rules.js";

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
    if (/^\d$/.test(event.key)) controller.type(event.key);
    else if (event.key === "Backspace") controller.erase();
    else if (event.key === "Enter" && !within(event, "a, button, select, summary")) controller.submit();
    else return;
    event.preventDefault();
    focusCheck();
  });

  context.listen(document, "paste", (/** @type {ClipboardEvent} */ event) => {
    const controller = controllerFor(event);
    const digits = pastedDigits(event.clipboardData?.getData("text") ?? "");
    if (digits && digits.length <= CODE_LENGTH) controller?.type(digits, "");
    else controller?.refuse(`Paste up to ${CODE_LENGTH} digits, and nothing else.`);
    if (controller) focusCheck();
  });
}

/** So that Enter checks the guess, and does not press whatever was clicked last. */
export function focusCheck() {
  document.getElementById("check")?.focus({ preventScroll: true });
}

/** @param {Event} event @param {string} selector */
const within = ({ target }, selector) => target instanceof Element && target.closest(selector) !== null;
