import { type Client, type Daily, hasCode, type Round, type Ruleset } from "codebreak-client";
import { useState } from "preact/hooks";
import { useChange } from "../../lib/hooks.ts";
import { refresh } from "../../lib/queries.ts";
import { usePlay } from "../puzzles/play.ts";
import { inGame } from "./games.tsx";

/** A tab without a round has no topic to follow, so the one that begins it tells the others. */
let otherTabs: BroadcastChannel | undefined;
try {
  otherTabs = new BroadcastChannel("codebreak.daily");
  otherTabs.onmessage = () => refresh(["daily"]);
} catch {
  // A browser that refuses storage may refuse this too.
}

/** Plays the Daily, or `late`, which is yesterday's round. `missedDay` is one whose first guess arrived after its midnight. */
export function useDailyPlay(daily: Daily, rules: Ruleset, reload: () => unknown, late: Round | null = null) {
  const day = late?.day ?? daily.day;
  const [missedDay, setMissedDay] = useState("");
  const start = (client: Client) =>
    client.daily.start({ day }).catch((error) => {
      if (hasCode(error, "wrong_day")) {
        setMissedDay(day);
        reload();
      }
      throw error;
    });
  const play = usePlay(rules, inGame(day, daily.game), late ?? daily.round, start, day);
  useChange(play.round?.id, () => play.ownTurn && otherTabs?.postMessage(null));
  return { play, day, missedDay };
}
