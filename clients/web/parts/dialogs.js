// Modal dialogs, one at a time.

import { h, redraw } from "../lib/dom.js";

/**
 * @typedef {object} Dialog
 * @property {string} title
 * @property {(close: (agreed: boolean) => void) => View} content
 * @property {boolean} [stays] only its own button closes it
 * @typedef {Dialog & { answer(agreed: boolean): void }} OpenDialog
 */

/** The first is on show. Others wait only behind one that stays. @type {OpenDialog[]} */
let queue = [];

/**
 * Asks a question. Cancel, Escape and leaving the screen all answer no.
 * @param {string} title
 * @param {View} body
 * @param {string | null} yes the button that agrees, or null if there is nothing to agree to
 */
export function ask(title, body, yes) {
  return open({
    title,
    content: (close) => [
      h("div", body),
      h(
        "div.actions",
        h("button.button", { onclick: () => close(false) }, yes ? "Cancel" : "Done"),
        yes && h("button.button.primary", { onclick: () => close(true) }, yes),
      ),
    ],
  });
}

/**
 * Asks for the player's password and acts with it. A refusal shows in the dialog, for another try.
 * @param {string} title
 * @param {View} body
 * @param {string} yes
 * @param {(password: string) => Promise<unknown>} action
 * @returns {Promise<boolean>} whether the action succeeded
 */
export function askPassword(title, body, yes, action) {
  const field = { label: "Password", type: "password", autocomplete: "current-password" };
  return askText(title, body, yes, field, action);
}

/**
 * Asks for one line of text and acts with it. A refusal shows in the dialog, for another try.
 * @param {string} title
 * @param {View} body
 * @param {string} yes
 * @param {{ label: string } & Tag["props"]} field the input's attributes
 * @param {(text: string) => Promise<unknown>} action
 * @returns {Promise<boolean>} whether the action succeeded
 */
export function askText(title, body, yes, { label, ...attributes }, action) {
  const fields = () => [
    h("div", body),
    h("label.field", h("span", label), h("input", { name: "text", required: true, ...attributes })),
  ];
  return askForm(title, fields, yes, (values) => action(String(values.get("text"))));
}

/**
 * Shows a form and acts with its values. A refusal shows in the dialog, for another try. One that comes after
 * the dialog has closed is thrown.
 * @param {string} title
 * @param {() => View} fields
 * @param {string} yes
 * @param {(values: FormData) => Promise<unknown>} action
 * @param {string} look that of the button that agrees
 * @returns {Promise<boolean>} whether the action succeeded
 */
export async function askForm(title, fields, yes, action, look = "primary") {
  let refusal = "";
  let isOpen = true;
  let outcome = Promise.resolve(false);
  /** @param {HTMLFormElement} form */
  async function attempt(form) {
    refusal = "";
    try {
      await action(new FormData(form));
      return true;
    } catch (error) {
      if (!isOpen) throw error;
      refusal = /** @type {Error} */ (error).message;
      redraw();
      queueMicrotask(() => form.querySelector(".refusal")?.scrollIntoView({ block: "nearest" }));
      return false;
    }
  }
  await open({
    title,
    content(close) {
      const onsubmit = async (/** @type {{ target: HTMLFormElement }} */ { target }) => {
        outcome = attempt(target);
        if (await outcome) close(true);
      };
      return h(
        "form.stacked",
        { onsubmit },
        fields(),
        h("p.refusal", { role: "alert" }, refusal),
        h(
          "div.actions",
          h("button.button", { type: "button", onclick: () => close(false) }, "Cancel"),
          h("button.button", { class: look }, yes),
        ),
      );
    },
  });
  isOpen = false;
  // The action may itself change the screen, and so close the dialog before it has finished.
  return outcome;
}

/**
 * Shows something that cannot be shown again, such as a recovery code. Copy has the focus and leaves the
 * dialog open, as do Escape and a change of screen.
 * @param {string} title
 * @param {View} body
 * @param {string} secret
 */
export async function showSecret(title, body, secret) {
  let status = "";
  async function copy() {
    try {
      await navigator.clipboard.writeText(secret);
      status = "Copied.";
    } catch {
      status = "This browser cannot copy it for you. Select it, or write it down.";
    }
  }
  await open({
    title,
    stays: true,
    content: (close) => [
      h("div", body, h("pre.secret", secret)),
      h("p.muted", { role: "status" }, status),
      h(
        "div.actions",
        h("button.button.primary", { autofocus: true, onclick: copy }, "Copy"),
        h("button.button", { onclick: () => close(true) }, "I have saved it"),
      ),
    ],
  });
}

/**
 * Shows a menu or a form, which is drawn again on every change.
 * @param {string} title
 * @param {(close: () => void) => View} content
 */
export function showDialog(title, content) {
  open({ title, content: (close) => content(() => close(false)) });
}

/** Answers no to whatever is being asked. */
export function dismissDialogs() {
  for (const dialog of queue.filter(({ stays }) => !stays)) close(dialog, false);
}

export function currentDialog() {
  const [dialog] = queue;
  if (!dialog) return null;
  // A browser may close any dialog, whatever `closedby` says.
  const onclose = () => (dialog.stays ? show() : close(dialog, false));
  return h(
    "dialog.card",
    { key: dialog, "aria-labelledby": "question", closedby: dialog.stays ? "none" : null, onclose },
    h("h2", { id: "question" }, dialog.title),
    dialog.content((agreed) => close(dialog, agreed)),
  );
}

/** @param {Dialog} dialog @returns {Promise<boolean>} */
function open(dialog) {
  dismissDialogs();
  return new Promise((answer) => {
    queue.push({ ...dialog, answer });
    show();
  });
}

/** @param {OpenDialog} dialog @param {boolean} agreed */
function close(dialog, agreed) {
  if (dialog === queue[0]) document.querySelector("dialog")?.close();
  queue = queue.filter((each) => each !== dialog);
  dialog.answer(agreed);
  show();
}

function show() {
  redraw();
  queueMicrotask(() =>
    /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog:not([open])"))?.showModal(),
  );
}
