import type { Daily } from "codebreak-client";
import { useState } from "preact/hooks";
import { rich, t } from "../../lib/messages.tsx";
import { useChoice, useRedirect } from "../../lib/navigation.ts";
import { useQuery } from "../../lib/queries.ts";
import { resending } from "../../lib/resending.ts";
import { client } from "../../lib/server.ts";
import { Choice, Field, Form, Select, type Values } from "../../ui/forms.tsx";
import { Heading, Muted } from "../../ui/layout.tsx";
import { Loaded } from "../../ui/loading.tsx";
import { UnlessRetired } from "../daily/games.tsx";
import { useDaily } from "../daily/today.ts";
import { useTerms } from "../races/terms.tsx";
import "./parts.tsx";

const LATER = "later";
const STARTS = [
  ...[0, 2, 5, 15, 30].map((minutes) => [String(minutes), t("arena-form-start-in", { minutes })] as const),
  [LATER, t("arena-form-start-later")] as const,
];
const LENGTHS = [10, 20, 30, 45, 60, 90, 120, 180, 360, 720].map(
  (minutes) =>
    [
      String(minutes),
      minutes % 60
        ? t("arena-facts-minutes", { minutes })
        : t("arena-form-length-hours", { hours: minutes / 60 }),
    ] as const,
);

export const Screen = () => (
  <UnlessRetired>
    <Loaded from={useDaily()}>{(daily) => <Plan daily={daily} />}</Loaded>
  </UnlessRetired>
);

function Plan({ daily }: { daily: Daily }) {
  const [groupId] = useChoice("group", "");
  const group = useQuery(groupId ? ["group", groupId] : null, ({ groups }) => groups.get(groupId));
  const { terms, rulesField } = useTerms("arena", daily, "fresh");
  const [start, setStart] = useState("5");
  const [minutes, setMinutes] = useState("30");
  const [once] = useState(resending);
  const redirect = useRedirect();

  async function make({ name, at, rated }: Values) {
    const options = { ruleset: terms.ruleset, rated: Boolean(rated), group_id: groupId || null };
    const { id } = await once([name, start, at, minutes, options], ({ key, sentAt }) => {
      const startsAt = new Date(start === LATER ? at : sentAt + 60_000 * Number(start)).toISOString();
      return client.arenas.create(name, startsAt, Number(minutes), { ...options, key });
    });
    redirect(`/arenas/${id}`);
  }

  return (
    <div class="stack narrow">
      <Heading eyebrow={t("menu-arenas")} title={t("arena-make")} />
      <section class="card">
        {groupId ? (
          <Loaded from={group}>
            {(group) => <Muted>{rich("arena-form-about-group", { group })}</Muted>}
          </Loaded>
        ) : (
          <Muted>{t("arena-form-about")}</Muted>
        )}
        <Form submit={t("arena-form-submit")} action={make}>
          <Field name="name" label={t("arena-form-name")} maxLength={32} />
          <div class="fields">
            <Select label={t("arena-form-start")} options={STARTS} value={start} onChange={setStart} />
            <Select label={t("arena-form-length")} options={LENGTHS} value={minutes} onChange={setMinutes} />
          </div>
          {start === LATER && (
            <Field name="at" type="datetime-local" max="9999-12-31T00:00" label={t("arena-form-start-at")} />
          )}
          {rulesField}
          <Choice
            type="checkbox"
            name="rated"
            label={t("arena-form-rated")}
            detail={t("menu-rated-detail")}
          />
        </Form>
      </section>
    </div>
  );
}
