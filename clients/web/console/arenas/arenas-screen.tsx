import type { ArenaSummary } from "codebreak-client";
import { useState } from "preact/hooks";
import { useRulesets } from "../../features/puzzles/rulesets.ts";
import { dotted, zonedTime } from "../../lib/format.ts";
import { addressOf } from "../../lib/navigation.ts";
import { resending } from "../../lib/resending.ts";
import { Choice, Field, type Values } from "../../ui/forms.tsx";
import { Heading } from "../../ui/layout.tsx";
import { PagedRows } from "../../ui/loading.tsx";
import { gameName, gameOptions, hasSeveralGames } from "../daily/games.tsx";
import { offered } from "../daily/schedule.tsx";
import { useFreshPages } from "../lib/queries.ts";
import { PlayerLink } from "../players/people.tsx";
import { Action, SelectField } from "../ui/actions.tsx";
import { Row, Status, Who } from "../ui/entries.tsx";

const REPEATS = Object.entries({ "": "Never", daily: "Every day", weekly: "Every week" });

const isOpen = ({ status }: ArenaSummary) => status === "upcoming" || status === "running";

export const ArenasScreen = () => (
  <>
    <Heading eyebrow="Everyone’s" title="Arenas">
      <Plan />
    </Heading>
    <section class="card" aria-label="Arenas">
      <PagedRows
        of={useFreshPages(["arenas"], ({ admin }) => admin.arenas.list())}
        empty="There are no arenas."
      >
        {row}
      </PagedRows>
    </section>
  </>
);

function row(arena: ArenaSummary) {
  const { id, name, status, listed, repeat, maker, group_id } = arena;
  return (
    <Row
      key={id}
      name={
        <a href={addressOf(`/arenas/${id}`)}>
          <bdi>{name}</bdi>
        </a>
      }
      status={<Status tone={status === "running" ? "good" : undefined}>{status}</Status>}
      end={[<Change arena={arena} />, isOpen(arena) && <Cancel arena={arena} />]}
    >
      <small>
        {dotted(
          zonedTime(arena.starts_at),
          `${arena.minutes} minutes`,
          `Players: ${arena.players}`,
          gameName(arena.game),
          listed ? "Listed" : group_id ? "A group’s" : "By link",
          repeat && status !== "cancelled" && `Repeats ${repeat}`,
        )}
        {maker && [" · Made by ", <PlayerLink of={maker} />]}
      </small>
    </Row>
  );
}

const Settings = ({ of }: { of?: ArenaSummary }) => (
  <>
    {of && !isOpen(of) ? (
      <input type="hidden" name="repeat" value={of.repeat ?? ""} />
    ) : (
      <SelectField name="repeat" label="Repeat" options={REPEATS} initial={of?.repeat ?? ""} />
    )}
    {!of?.group_id && (
      <Choice type="checkbox" name="listed" label="List it publicly" defaultChecked={of?.listed ?? true} />
    )}
  </>
);

const settingsIn = ({ listed, repeat }: Values) => ({
  listed: Boolean(listed),
  repeat: (repeat || null) as ArenaSummary["repeat"],
});

function Plan() {
  const [once] = useState(resending);
  return (
    <Action
      text="Plan an arena"
      title="Plan an arena"
      fields={[
        <Field name="name" label="Name" />,
        <Field name="at" type="datetime-local" max="9999-12-31T00:00" label="Start, in your own time zone" />,
        <Field name="minutes" type="number" min={10} max={720} defaultValue="60" label="Minutes" />,
        hasSeveralGames() && <SelectField name="game" label="Game" options={gameOptions()} />,
        <SelectField
          name="ruleset"
          label="Rules"
          options={[["", "The game’s own"], ...offered(useRulesets())]}
        />,
        <Settings />,
        <Choice type="checkbox" name="rated" label="Rated" />,
      ]}
      run={({ admin }, why, values) =>
        once({ ...values, reason: "" }, ({ key }) =>
          admin.arenas.create(values.name, new Date(values.at).toISOString(), Number(values.minutes), {
            ...why,
            ...settingsIn(values),
            game: values.game ?? "main",
            ruleset: values.ruleset || null,
            rated: Boolean(values.rated),
            key,
          }),
        )
      }
      done="Arena planned."
    >
      Players can join it at once. A repeat is planned when the one before it finishes.
    </Action>
  );
}

const Change = ({ arena }: { arena: ArenaSummary }) => (
  <Action
    label={`Change ${arena.name}`}
    title="Change this arena?"
    fields={[<Field name="name" label="Name" defaultValue={arena.name} />, <Settings of={arena} />]}
    run={({ admin }, why, values) =>
      admin.arenas.change(arena.id, { ...why, ...settingsIn(values), name: values.name })
    }
    done="Arena changed."
  >
    A new name is also that of its repeats, past and to come.
  </Action>
);

const Cancel = ({ arena }: { arena: ArenaSummary }) => (
  <Action
    grave
    text="Call off"
    yes="Call it off"
    label={`Call off ${arena.name}`}
    title="Call off this arena?"
    run={({ admin }, why) => admin.arenas.cancel(arena.id, why)}
    done="Arena cancelled."
  >
    <Who of={arena} /> pairs nobody again, and does not repeat. This cannot be undone.
  </Action>
);
