import { h } from "../lib/dom.js";
import { duration } from "../lib/format.js";
import { button } from "./controls.js";

const STEP_MS = 1100;
/** Many steps are played faster, so as to take about this long, but no faster than can be followed. */
const [WHOLE_MS, QUICKEST_STEP_MS] = [60_000, 200];

/**
 * A play button and a slider over some number of steps. It starts at the end.
 * @param {ScreenContext} context
 * @param {{ value: string, choose(value: string): void }} [kept] where to keep the step at which it was left
 */
export function scrubber(context, kept) {
  /** Infinite while at the end, so that new steps show as they come. */
  let step = kept && /^\d+$/.test(kept.value) ? Number(kept.value) : Number.POSITIVE_INFINITY;
  let [steps, timer] = [0, 0];

  /** @param {number} to */
  function seek(to) {
    step = to < steps ? to : Number.POSITIVE_INFINITY;
    if (to >= steps && timer) pause();
  }

  function play() {
    if (step >= steps) step = 0;
    timer = context.every(Math.max(QUICKEST_STEP_MS, Math.min(STEP_MS, WHOLE_MS / steps)), () =>
      seek(step + 1),
    );
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    kept?.choose(step < steps ? String(step) : "");
  }

  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    if (timer) pause();
    seek(target.valueAsNumber);
  };

  return (/** @type {number} */ count) => {
    steps = count;
    const position = Math.min(step, steps);
    return {
      position,
      /** @param {string} where the position in words @param {View[]} captions */
      controls: (where, ...captions) =>
        h(
          "div.card.playback",
          timer
            ? button("Pause", pause, { icon: "pause", look: "primary" })
            : button("Play", play, { icon: "play", look: "primary" }),
          h("input", {
            type: "range",
            min: 0,
            max: steps,
            value: position,
            "aria-label": "Position in the replay",
            "aria-valuetext": where,
            oninput,
            onchange: pause,
          }),
          captions,
        ),
    };
  };
}

/** Steps through the guesses of one or more rounds, in the order they were made. @param {ScreenContext} context */
export function playback(context) {
  const scrub = scrubber(context);
  /** @param {Round[]} rounds @param {string} startedAt */
  return (rounds, startedAt) => {
    const timeline = rounds
      .flatMap(({ rows }) => rows)
      .sort((a, b) => Date.parse(a.at) - Date.parse(b.at) || a.turn - b.turn);
    const { position, controls } = scrub(timeline.length);
    const past = timeline.slice(0, position);
    const where = `Guess ${past.length} of ${timeline.length}`;
    const elapsed = duration(Date.parse(past.at(-1)?.at ?? startedAt) - Date.parse(startedAt));
    return {
      /** @param {Round} round */
      rowsOf: (round) => round.rows.filter((row) => past.includes(row)),
      controls: controls(where, h("p", where, h("small", elapsed))),
    };
  };
}
