import { CODE_LENGTH, pastedDigits } from "./rules.js";

/**
 * Lets the player type or paste at the safe from anywhere on the screen.
 * @param {Visit} visit
 * @param {() => import("./attempt.js").Attempt | null} current
 */
export function listenToKeyboard(visit, current) {
  /** @param {Event} event */
  const attemptFor = (event) => {
    const attempt = current();
    return attempt && !attempt.isOver && !within(event, "input, textarea, dialog") ? attempt : null;
  };

  visit.listen(document, "keydown", (/** @type {KeyboardEvent} */ event) => {
    const attempt = attemptFor(event);
    if (!attempt || event.ctrlKey || event.metaKey || event.altKey) return;
    if (/^\d$/.test(event.key)) attempt.type(event.key);
    else if (event.key === "Backspace") attempt.erase();
    else if (event.key === "Enter" && !within(event, "a, button, select, summary")) attempt.submit();
    else return;
    event.preventDefault();
    focusCheck();
  });

  visit.listen(document, "paste", (/** @type {ClipboardEvent} */ event) => {
    const attempt = attemptFor(event);
    const digits = pastedDigits(event.clipboardData?.getData("text") ?? "");
    if (digits && digits.length <= CODE_LENGTH) attempt?.type(digits, "");
    else attempt?.refuse(`Paste up to ${CODE_LENGTH} digits, and nothing else.`);
    if (attempt) focusCheck();
  });
}

/** So that Enter checks the guess, and does not press whatever was clicked last. */
export function focusCheck() {
  document.getElementById("check")?.focus({ preventScroll: true });
}

/** @param {Event} event @param {string} selector */
const within = ({ target }, selector) => target instanceof Element && target.closest(selector) !== null;
