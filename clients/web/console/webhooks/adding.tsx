import type { PublicEvent } from "codebreak-client";
import { given } from "../../lib/messages.tsx";
import { resending } from "../../lib/resending.ts";
import { showSecret } from "../../ui/dialogs.tsx";
import { Choice, Field } from "../../ui/forms.tsx";
import { gameOptions, hasSeveralGames } from "../daily/games.tsx";
import { act, SelectField } from "../ui/actions.tsx";

const FORMATS = { json: "Signed JSON", slack: "Slack", discord: "Discord" };
/** The type has tsc insist on every public event. */
const PUBLIC_EVENTS: Record<PublicEvent["type"], null> = {
  round_started: null,
  guess_scored: null,
  round_finished: null,
  racer_joined: null,
  racer_ready: null,
  racer_unready: null,
  racer_left: null,
  race_started: null,
  race_finished: null,
  race_cancelled: null,
  rematch_offered: null,
  challenge_declined: null,
};
const EVENTS = [...Object.keys(PUBLIC_EVENTS), "day_ended", "streak_at_risk", "arena_finished"];
const GROUP_EVENTS = ["member_joined", "member_left", "member_merged"];

export function addWebhook() {
  const once = resending();
  return act({
    title: "Add a webhook",
    children: "It is sent what happens from now on.",
    fields: <WebhookFields />,
    async run({ webhooks }, why, { url, format, group, game, language, external_ids }, data) {
      const events = data.getAll("events").map(String);
      const options = {
        format,
        group_id: group || null,
        game: game || null,
        language: language || null,
        external_ids: Boolean(external_ids),
      };
      const { secret } = await once([url, events, options], ({ key }) =>
        webhooks.add(url, events, { ...options, ...why, key }),
      );
      showSecret(
        "The webhook’s secret",
        "It verifies each message’s signature, and is not shown again.",
        secret,
      );
      return true;
    },
    done: "Webhook added.",
  });
}

const WebhookFields = () => (
  <>
    <Field name="url" label="URL" type="url" />
    {hasSeveralGames() && (
      <SelectField name="game" label="Game" options={[["", "Every game"], ...gameOptions()]} />
    )}
    <SelectField name="format" label="Format" options={Object.entries(FORMATS)}>
      {(format) => [
        <Field
          name="group"
          label={format === "json" ? "Group’s id (optional)" : "Group’s id"}
          required={format !== "json"}
        />,
        format === "json" ? <JsonChoices /> : <ChatChoices />,
      ]}
    </SelectField>
  </>
);

const JsonChoices = () => (
  <>
    <Events legend="Events" of={EVENTS} />
    <Events legend="Events that need a group" of={GROUP_EVENTS} />
    <Choice
      type="checkbox"
      name="external_ids"
      label="Send external ids"
      detail="Each player’s id in your own system. It is personal data."
    />
  </>
);

const ChatChoices = () => (
  <>
    <SelectField name="language" label="Language" options={[["", "The game’s own"], ...given.languages]} />
    <Choice
      type="checkbox"
      name="events"
      value="day_ended"
      label="Post only the day’s table"
      detail="Otherwise each finish is posted too."
    />
  </>
);

const Events = ({ legend, of }: { legend: string; of: string[] }) => (
  <fieldset class="events">
    <legend>{legend}</legend>
    {of.map((event) => (
      <Choice type="checkbox" name="events" value={event} label={event} />
    ))}
  </fieldset>
);
