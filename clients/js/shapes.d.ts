// The parts of the public API that the folds and the page read. Statuses are strings because the server may add more.

type Mark = "exact" | "misplaced" | "absent";
type Page<T> = { items: T[]; next: string | null };
type Player = { id: string; name: string; kind: string };
type Me = { id: string; name: string; username: string | null; friend_code: string; has_external_id: boolean };
type Login = { id: string; created_at: string; device: string | null; current: boolean };
type Feedback = { exact: number; misplaced: number; marks: Mark[] | null };
type Clue = Feedback & { guess: string | null };
type Row = Clue & { turn: number; at: string };
type Distribution = Record<string, number>;

interface Ruleset {
  id: string;
  name: string;
  length: number;
  digits: string;
  repeats: boolean;
  feedback: string;
  max_guesses: number | null;
  points: number[] | null;
  labels: { exact: string; misplaced: string };
}

interface Round {
  id: string;
  player: Player;
  mode: string;
  ruleset: string;
  day: string | null;
  race_id: string | null;
  status: string;
  rows: Row[];
  guesses_left: number | null;
  points: number | null;
  code: string | null;
  started_at: string;
  finished_at: string | null;
  position: number;
}

interface Daily {
  day: string;
  number: number;
  ruleset: string;
  now: string;
  next_at: string;
  round: Round | null;
  unfinished: Round | null;
  time_zone: string;
}

interface DaySummary {
  completed: number;
  average: number | null;
  par: number | null;
  distribution: Distribution;
  me: { rank: number; better_than: number } | null;
}

interface Racer {
  player: Player;
  ready: boolean;
  online: boolean;
  left: boolean;
  round: Round | null;
  place: number | null;
  /** The place, as soon as no further play can change it. A 0.1.0 server leaves it out. */
  certain_place?: number | null;
}

interface Race {
  id: string;
  invite: string | null;
  source: string;
  ruleset: string;
  day: string | null;
  host: Player;
  seats: number;
  limit_s: number;
  status: string;
  starts_at: string | null;
  ends_at: string | null;
  rematch_id: string | null;
  racers: Racer[];
  position: number;
}

type RaceSummary = Pick<Race, "id" | "invite" | "source" | "ruleset" | "host" | "status">;
type MatchTerms = Pick<Race, "source" | "ruleset">;
/** A 0.1.0 server leaves out `terms`. */
type Match = { status: string; race: Race | null; terms?: MatchTerms[] };
type TableEntry = { player: Player; rank: number | null; round: Round | null; online: boolean | null };
type Table = Page<TableEntry> & { day: string; position: number; group?: GroupSummary };
type LeaderboardEntry = { player: Player; rank: number; points: number; played: number };
type Friend = { player: Player; online: boolean; streak: number };
type Versus = { wins: number; draws: number; losses: number };
type GroupSummary = { id: string; name: string; invite: string; owner: Player };
type Group = GroupSummary & { members: Player[] };

interface Inbox {
  requests: Player[];
  sent_requests: Player[];
  challenges: { player: Player; race: RaceSummary }[];
  race: RaceSummary | null;
  /** A 0.1.0 server leaves it out. */
  me?: Me;
}

interface PlayerRecord {
  played: number;
  solved: number;
  best: number | null;
  average: number | null;
  last: number | null;
  streak: number;
  best_streak: number;
  distribution: Distribution;
}

interface TurnAnalysis {
  turn: number;
  before: number;
  after: number;
  bits: number;
  possible: boolean;
  ruled_out_by: number | null;
  best_guess: string;
  expected_left: number;
  best_expected_left: number;
  skill: number;
  luck: number;
  approximate: boolean;
}

type Analysis = { skill: number | null; luck: number | null; turns: TurnAnalysis[] };

/** An event, a change frame or a presence frame. Each type has only some of these fields. */
interface TopicUpdate {
  type: string;
  position: number;
  at: string;
  round_id: string;
  player_id: string;
  player: Player;
  day: string | null;
  mode: string;
  ruleset: string;
  race_id: string | null;
  max_guesses: number | null;
  row: Row;
  status: string;
  points: number | null;
  /** A 0.1.0 server does not send it. */
  finished_at?: string;
  starts_at: string;
  ends_at: string;
  lanes: { player_id: string; round_id: string }[];
  /** A list in `race_finished`, and places by round id in `places_certain`. */
  places: { player_id: string; round_id: string; place: number }[] & Record<string, number>;
  reason: string;
  rematch_id: string;
  online: boolean;
  entry: TableEntry;
  group: GroupSummary;
  code: string;
  guesses: Record<string, string[]>;
}

/** A frame from the server. Each type has only some of these fields. */
interface ServerFrame {
  type: string;
  topic: string;
  epoch: string;
  now: string;
  position: number;
  state: unknown;
  event: TopicUpdate;
  code: string;
  detail: string;
  retry_after?: number;
}

/** The state that a topic of this name holds. */
type TopicState<Topic> = Topic extends `round:${string}`
  ? Round
  : Topic extends `race:${string}`
    ? Race
    : Topic extends "friends" | `group:${string}`
      ? Table
      : Topic extends "me"
        ? Inbox
        : unknown;

interface TopicCallbacks<T> {
  /** Gets the state after each message that concerns the topic. */
  onChange?(state: T): void;
  /** Gets each event, change and presence frame, with the state before its message, or a snapshot's since. */
  onUpdate?(update: TopicUpdate, before: T): void;
  /** Called after a snapshot or a resume. Anything may have changed without an update to say so. */
  onSync?(): void;
  /** Called when the viewer may not look, or may no longer. */
  onRefusal?(error: import("./errors.js").CodebreakError): void;
}

type Share = { count: number; of: number; percent: number | null };

interface Analytics {
  ruleset: string;
  rounds: number;
  guesses: number;
  solved: Share;
  average_guesses: number | null;
  distribution: Distribution;
  hidden_days: string[];
  shown_guesses: number;
  consistent: Share;
  openers: { guess: string; rounds: number; average_guesses: number | null }[];
  heatmap: { position: number; counts: Record<string, number> }[];
  turns: { turn: number; median_thinking_s: number | null; average_codes_left: number | null }[];
  days: { day: string; players: number; average_guesses: number | null }[];
  retention: { day_1: Share; day_7: Share };
}
