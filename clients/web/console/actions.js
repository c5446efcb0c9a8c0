// How every action goes: a dialog that says what will happen and asks why, then the request, then a fresh screen.

import { h } from "../lib/dom.js";
import { field } from "../parts/controls.js";
import { askForm } from "../parts/dialogs.js";
import { notify } from "../parts/notices.js";
import { operator } from "./operator.js";

/** @import { Explained } from "../../js/types.js" */

const POLL_MS = 30_000;

/** What the screen on show has loaded. @type {Set<() => unknown>} */
const reloads = new Set();

/**
 * Loads something again after each action, and now and then for what colleagues do.
 * @param {ScreenContext} context
 * @param {() => unknown} reload
 */
export function keepFresh(context, reload, pollMs = POLL_MS) {
  reloads.add(reload);
  context.onEnd(() => reloads.delete(reload));
  context.poll(pollMs, reload);
}

/**
 * @param {object} action
 * @param {string} action.title
 * @param {View} action.effect
 * @param {() => View} [action.fields] any that come before the reason
 * @param {string} action.yes
 * @param {boolean} [action.isGrave]
 * @param {(client: Client, why: Explained, values: FormData) => Promise<unknown>} action.run
 * @param {string} action.done what to say afterwards
 */
export async function act({ title, effect, fields, yes, isGrave, run, done }) {
  const { client } = operator;
  const form = () => [
    h("p", effect),
    fields?.(),
    field("reason", { label: "Reason (optional)", maxlength: 500 }),
  ];
  /** @param {FormData} values */
  const send = (values) => run(client, { reason: textOf(values, "reason") || undefined }, values);
  if (!(await askForm(title, form, yes, send, isGrave ? "danger" : "primary"))) return;
  notify(done);
  await Promise.all([...reloads].map((reload) => reload()));
}

/** @param {FormData} values @param {string} name */
export const textOf = (values, name) => String(values.get(name) ?? "").trim();
