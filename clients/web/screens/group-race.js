import { refreshRulesets, rulesFor } from "../game/catalog.js";
import { canRaceDaily, openLobby } from "../game/racing.js";
import { h } from "../lib/dom.js";
import { button, heading, linkButton, loaded, rulesetSelect } from "../parts/controls.js";
import { nameOf } from "../parts/people.js";
import { checkbox, ratedCheckbox, sourceSelect } from "../parts/race-terms.js";

/** Offers a race to a whole group. @type {ScreenFactory} */
export function groupRace(context, id) {
  const chosen = { source: "daily", ruleset: "", rated: false, onlyHosting: false };
  /** @param {keyof typeof chosen} name */
  const set = (name) => (/** @type {string | boolean} */ value) => Object.assign(chosen, { [name]: value });
  const both = context.load(async (client) => {
    const [group, daily] = await Promise.all([client.groups.get(id), client.daily.today()]);
    chosen.ruleset ||= (await rulesFor(daily)).id;
    return { group, daily };
  });
  refreshRulesets(context);
  context.poll(30_000, both.reload);

  return () =>
    loaded(both, ({ group, daily }) => {
      const offersDaily = chosen.onlyHosting || canRaceDaily(daily.round);
      const source = offersDaily && chosen.source === "daily" ? "daily" : "fresh";
      const code = source === "fresh" && { ruleset: chosen.ruleset, rated: chosen.rated };
      const offer = () => openLobby({ source, ...code, group_id: id, host_plays: !chosen.onlyHosting });
      return [
        heading("Group race", ["Race ", nameOf(group)]),
        h(
          "section.card.group-offer",
          h(
            "p",
            "Every member gets a challenge, and up to 50 can take a seat. You can start once two are ready.",
          ),
          checkbox(
            "I will host but not play",
            chosen.onlyHosting,
            set("onlyHosting"),
            "You start the race and watch everyone, on a screen that you can show the room.",
          ),
          sourceSelect(offersDaily, source, set("source")),
          source === "daily"
            ? h(
                "p.muted",
                "This is each racer’s one try at today’s Daily. Members who have begun it are not asked.",
              )
            : [rulesetSelect(chosen.ruleset, set("ruleset")), ratedCheckbox(chosen.rated, set("rated"))],
          h(
            "div.actions",
            button("Offer the race", offer, { icon: "race", look: "primary" }),
            linkButton("Back to the group", `/groups/${id}`, { look: "quiet" }),
          ),
        ),
      ];
    });
}
