// Says when totals and streaks are out of date. They are in no topic, so a screen has to fetch them again.

const NEWS = [
  "round_finished",
  "results_changed",
  "member_joined",
  "member_changed",
  "member_left",
  "player_changed",
];

// Every member may have the page open, so the wait grows with the table: about 10 s for 500.
const SHORTEST_WAIT_MS = 400;
const WAIT_MS_PER_MEMBER = 20;
// Midnight reaches every open page at once.
const NEW_DAY_WAIT_MS = 3000;

/**
 * Follows a table, and calls `refresh` soon after its members, their names, their results or the day change.
 * @param {ScreenContext} context
 * @param {"friends" | `group:${string}`} topic
 * @param {() => void} refresh
 * @param {Pick<TopicCallbacks<Table>, "onChange" | "onRefusal"> & { onReactions?(): void }} [callbacks]
 *   `onReactions` is called soon after a reaction to any of its results
 */
export function followResults(context, topic, refresh, { onReactions = () => {}, ...callbacks } = {}) {
  const [refreshIn, reactionsIn] = [context.throttled(refresh), context.throttled(onReactions)];
  /** @type {string | undefined} */
  let day;
  const waitMs = () => SHORTEST_WAIT_MS + WAIT_MS_PER_MEMBER * (table.value?.items.length ?? 0);
  /** @type {Loading<Table>} */
  const table = context.follow(topic, {
    ...callbacks,
    onUpdate({ type }) {
      if (NEWS.includes(type)) refreshIn(waitMs());
      else if (type === "reaction") reactionsIn(waitMs());
    },
    onSync() {
      refreshIn(waitMs() + (day && day !== table.value?.day ? NEW_DAY_WAIT_MS : 0));
      day = table.value?.day;
    },
  });
  return table;
}
