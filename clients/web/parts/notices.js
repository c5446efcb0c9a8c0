// Everything that speaks up: toasts, words for screen readers alone, and dialogs.

import { h, redraw } from "../lib/dom.js";

const TOAST_MS = 5000;

let toast = "";
let toastTimer = 0;
let spoken = "";
/** @type {{ title: string, body: View, yes: string | null, answer(agreed: boolean): void } | null} */
let question = null;

/** @param {string} text */
export function notify(text) {
  toast = text;
  clearTimeout(toastTimer);
  if (text) toastTimer = setTimeout(() => notify(""), TOAST_MS);
  redraw();
}

/** @param {string} text */
export function announce(text) {
  spoken = text;
  redraw();
}

/**
 * @param {string} title
 * @param {View} body
 * @param {string | null} yes the button that agrees, or null if there is nothing to agree to
 * @returns {Promise<boolean>}
 */
export function ask(title, body, yes) {
  return new Promise((answer) => {
    question = { title, body, yes, answer };
    redraw();
    queueMicrotask(() => dialog()?.showModal());
  });
}

/** A page served over plain HTTP has no clipboard, so there the text is shown instead. @param {string} text @param {string} what */
export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    notify(`${what} copied.`);
  } catch {
    await ask("Copy this", h("pre.secret", text), null);
  }
}

export function notices() {
  return [
    h("div.toasts", { role: "status" }, toast && h("p.toast", { key: toast }, toast)),
    h("p.unseen", { "aria-live": "polite", id: "spoken" }, spoken),
    question &&
      h(
        "dialog.card",
        { "aria-labelledby": "question", onclose: () => close(false) },
        h("h2", { id: "question" }, question.title),
        h("div", question.body),
        h(
          "div.actions",
          h("button.button", { onclick: () => close(false) }, question.yes ? "Cancel" : "Done"),
          question.yes && h("button.button.primary", { onclick: () => close(true) }, question.yes),
        ),
      ),
  ];
}

const dialog = () => document.querySelector("dialog");

/** @param {boolean} agreed */
function close(agreed) {
  dialog()?.close();
  question?.answer(agreed);
  question = null;
}
