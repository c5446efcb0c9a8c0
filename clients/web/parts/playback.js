import { h } from "../lib/dom.js";
import { duration } from "../lib/format.js";
import { button } from "./controls.js";

const STEP_MS = 1100;

/** Steps through the guesses of one or more rounds, in the order they were made. It starts at the end. @param {ScreenContext} context */
export function playback(context) {
  /** Infinite while at the end, so that a live round's new guesses show as they come. */
  let step = Number.POSITIVE_INFINITY;
  let timer = 0;

  /** @param {number} to @param {number} steps */
  function seek(to, steps) {
    step = to < steps ? to : Number.POSITIVE_INFINITY;
    if (to >= steps) pause();
  }

  /** @param {number} steps */
  function play(steps) {
    if (step >= steps) step = 0;
    timer = context.every(STEP_MS, () => seek(step + 1, steps));
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
  }

  /** @param {Round[]} rounds @param {string} startedAt */
  return (rounds, startedAt) => {
    const timeline = rounds
      .flatMap(({ rows }) => rows)
      .sort((a, b) => Date.parse(a.at) - Date.parse(b.at) || a.turn - b.turn);
    const past = timeline.slice(0, step);
    const where = `Guess ${past.length} of ${timeline.length}`;
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
      pause();
      seek(target.valueAsNumber, timeline.length);
    };
    return {
      /** @param {Round} round */
      rowsOf: (round) => round.rows.filter((row) => past.includes(row)),
      controls: h(
        "div.card.playback",
        timer
          ? button("Pause", pause, { icon: "pause", look: "primary" })
          : button("Play", () => play(timeline.length), { icon: "play", look: "primary" }),
        h("input", {
          type: "range",
          min: 0,
          max: timeline.length,
          value: past.length,
          "aria-label": "Position in the replay",
          "aria-valuetext": where,
          oninput,
        }),
        h("p", where, h("small", duration(Date.parse(past.at(-1)?.at ?? startedAt) - Date.parse(startedAt)))),
      ),
    };
  };
}
