// The fields with which a host sets a race's terms.

import { RATED_TERMS } from "../game/racing.js";
import { h } from "../lib/dom.js";
import { choice, select } from "./controls.js";

/** @type {[string, string][]} */
const SOURCES = [
  ["daily", "Today’s Daily"],
  ["fresh", "A fresh code"],
];

/** @param {boolean} offersDaily @param {string} value @param {(source: string) => unknown} choose */
export const sourceSelect = (offersDaily, value, choose) =>
  select("Code", offersDaily ? SOURCES : SOURCES.slice(1), value, choose);

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} choose @param {string} [detail] */
export function checkbox(label, checked, choose, detail) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => choose(target.checked);
  return choice(h("b", label), { type: "checkbox", checked, onchange }, detail);
}

/** @param {boolean} checked @param {(checked: boolean) => unknown} choose */
export const ratedCheckbox = (checked, choose) =>
  checkbox("Make it a rated race", checked, choose, RATED_TERMS);
