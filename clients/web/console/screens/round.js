import { rulesName } from "../../game/catalog.js";
import { h } from "../../lib/dom.js";
import { dayName } from "../../lib/format.js";
import { banner, button, heading, linkButton, loaded } from "../../parts/controls.js";
import { nameOf } from "../../parts/people.js";
import { playback } from "../../parts/playback.js";
import { roundCard } from "../../parts/round-card.js";
import { act, keepFresh } from "../actions.js";

const LIVE_POLL_MS = 3000;

const WITHDRAWALS = {
  voided: "This round has been voided, so it counts for nothing.",
  superseded: "This round does not count: after a login, another of the player’s rounds has its day.",
  player_gone: "This round does not count, because its player has been banned or erased.",
};

/** @type {ScreenFactory} */
export function round(context, id) {
  const details = context.load(({ admin }) => admin.round(id));
  keepFresh(context, details.reload);
  context.poll(LIVE_POLL_MS, () => details.value?.round.status === "playing" && details.reload());
  const player = playback(context);
  return () =>
    loaded(details, ({ round, withdrawn, analysis }) => {
      const { controls, rowsOf } = player([round], round.started_at);
      const played = round.day ? dayName(round.day) : round.mode === "race" ? "Fresh code" : "Practice";
      return [
        heading(
          `${played} · ${rulesName(round.ruleset)}`,
          "Replay",
          round.player.kind === "human" && [
            linkButton("Player’s page", `/players/${round.player.id}`),
            withdrawn === "voided"
              ? button("Unvoid", () => unvoid(round))
              : withdrawn !== "superseded" && button("Void", () => voidRound(round), { look: "danger" }),
          ],
        ),
        withdrawn && banner(WITHDRAWALS[withdrawn]),
        round.rows.some(({ guess }) => guess === null) && banner(whyHidden(round)),
        controls,
        roundCard(round, rowsOf(round), { ...details, value: analysis }),
      ];
    });
}

/** @param {Round} round */
function whyHidden({ day }) {
  const until = day ? "until nobody can still play that day’s code" : "until play is over";
  return `The digits and analysis are hidden ${until}, because this key sees only what a stranger would. A key with the events or admin scope sees the digits now.`;
}

/** What a void does, by the round's mode. @type {Record<Round["mode"], string>} */
const VOID_EFFECTS = {
  daily:
    "It will count for nothing in their record, streak, tables and seasons, and they cannot play it again.",
  race: "It will count for nothing head to head, and a rated race is rated again without them.",
  practice: "Practice counts only in analytics, which will leave it out.",
};

/** @param {Round} round */
const voidRound = ({ id, player, mode, status }) =>
  act({
    title: "Void this round?",
    effect: [
      h("b", nameOf(player)),
      ` played this round. ${VOID_EFFECTS[mode]} `,
      status === "playing"
        ? h("b", "It is still open, so they will see the code, and this cannot be undone.")
        : "You can undo this.",
    ],
    yes: "Void",
    isGrave: true,
    run: ({ admin }, why) => admin.void(id, why),
    done: "Round voided.",
  });

/** @param {Round} round */
const unvoid = ({ id, player }) =>
  act({
    title: "Unvoid this round?",
    effect: ["It will count for ", h("b", nameOf(player)), " again."],
    yes: "Unvoid",
    run: ({ admin }, why) => admin.unvoid(id, why),
    done: "The void is undone.",
  });
