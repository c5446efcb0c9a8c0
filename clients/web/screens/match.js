import { request } from "../api/http.js";
import { sessionEvents } from "../api/session.js";
import { raceAtOnce } from "../game/racing.js";
import { button, linkButton, loaded, notice, spinner } from "../parts/controls.js";

/** Well inside a ticket's life, even when a background tab's timers run only once a minute. */
const RENEW_MS = 20_000;

/** @type {Opener} */
export function quickMatch(visit, source, ruleset) {
  const terms = source === "daily" ? { source } : { source, ruleset };
  const ticket = visit.load(async () => {
    const match = await request("POST", "/matchmaking", { body: terms, until: visit.signal });
    if (match.race) visit.redirect(`/races/${match.race.id}`);
    // The player may have left while the ticket was on its way.
    else if (visit.signal.aborted) giveUp();
    return match;
  });
  visit.every(RENEW_MS, ticket.reload);
  // The inbox does not say whether its race is this match. Asking again does.
  visit.listen(sessionEvents, "inbox", ticket.reload);
  visit.listen(window, "pagehide", giveUp);
  visit.onEnd(giveUp);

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
const giveUp = () => request("DELETE", "/matchmaking").catch(() => {});
