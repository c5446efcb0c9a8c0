import { client } from "../api/server.js";
import { sessionEvents } from "../api/session.js";
import { raceAtOnce } from "../game/racing.js";
import { button, linkButton, loaded, notice, spinner } from "../parts/controls.js";

/** Well inside a ticket's life, even when a background tab's timers run only once a minute. */
const RENEW_MS = 20_000;

/** @type {ScreenFactory} */
export function quickMatch(context, source, ruleset) {
  const terms = source === "daily" ? { source } : { source, ruleset };
  const ticket = context.load(async () => {
    const match = await client.request("POST", "/matchmaking", { body: terms, retryUntil: context.signal });
    if (match.race) context.redirect(`/races/${match.race.id}`);
    // The player may have left while the ticket was on its way.
    else if (context.signal.aborted) giveUp();
    return match;
  });
  context.every(RENEW_MS, ticket.reload);
  // The inbox does not say whether its race is this match. Asking again does.
  context.listen(sessionEvents, "inbox", ticket.reload);
  context.listen(window, "pagehide", giveUp);
  context.onEnd(giveUp);

  return () =>
    loaded(ticket, () =>
      notice(
        "Finding a rival",
        [spinner(), "The race starts as soon as someone else is looking for one."],
        button("Race the bot instead", () => raceAtOnce({ source: "fresh", ruleset, bot: "easy" }), {
          icon: "bot",
        }),
        linkButton("Cancel", "/race"),
      ),
    );
}

/** A failure can be ignored, as the ticket lapses by itself. */
const giveUp = () => client.request("DELETE", "/matchmaking").catch(() => {});
