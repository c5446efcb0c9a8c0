// Generated from the OpenAPI and AsyncAPI documents by `npm run generate`. Do not edit.

type Schema<Name extends keyof components["schemas"]> = components["schemas"][Name];

export interface ArenaStanding extends Schema<"ArenaStanding"> {}
export interface Challenge extends Schema<"Challenge"> {}
export interface ChallengeDeclined extends Schema<"ChallengeDeclined"> {}
export type ChangeFrame = Schema<"ChangeFrame">;
export type ClientFrame = Schema<"ClientFrame">;
export interface DailyGuessFrame extends Schema<"DailyGuessFrame"> {}
export interface DigitsRevealedFrame extends Schema<"DigitsRevealedFrame"> {}
export type ErrorCode = Schema<"ErrorCode">;
export interface ErrorFrame extends Schema<"ErrorFrame"> {}
export interface EventFrame extends Schema<"EventFrame"> {}
export interface GroupChangedFrame extends Schema<"GroupChangedFrame"> {}
export interface GroupList extends Schema<"GroupList"> {}
export interface GroupSummary extends Schema<"GroupSummary"> {}
export interface GroupTable extends Schema<"GroupTable"> {}
export interface GuessFrame extends Schema<"GuessFrame"> {}
export interface GuessScored extends Schema<"GuessScored"> {}
export interface HelloFrame extends Schema<"HelloFrame"> {}
export interface Lane extends Schema<"Lane"> {}
export interface ListedGroup extends Schema<"ListedGroup"> {}
export interface LiveArena extends Schema<"LiveArena"> {}
export interface LiveInbox extends Schema<"LiveInbox"> {}
export interface Me extends Schema<"Me"> {}
export interface MemberChangedFrame extends Schema<"MemberChangedFrame"> {}
export interface MemberJoinedFrame extends Schema<"MemberJoinedFrame"> {}
export interface MemberLeftFrame extends Schema<"MemberLeftFrame"> {}
export interface News extends Schema<"News"> {}
export interface PingFrame extends Schema<"PingFrame"> {}
export interface PlacesCertainFrame extends Schema<"PlacesCertainFrame"> {}
export interface Placing extends Schema<"Placing"> {}
export interface Player extends Schema<"Player"> {}
export interface PlayerChangedFrame extends Schema<"PlayerChangedFrame"> {}
export interface PongFrame extends Schema<"PongFrame"> {}
export interface PresenceFrame extends Schema<"PresenceFrame"> {}
export type PublicEvent = Schema<"PublicEvent">;
export interface Race extends Schema<"Race"> {}
export interface RaceCancelled extends Schema<"RaceCancelled"> {}
export interface RaceFinished extends Schema<"RaceFinished"> {}
export interface RaceStarted extends Schema<"RaceStarted"> {}
export interface RaceSummary extends Schema<"RaceSummary"> {}
export interface Racer extends Schema<"Racer"> {}
export interface RacerJoined extends Schema<"RacerJoined"> {}
export interface RacerLeft extends Schema<"RacerLeft"> {}
export interface RacerReady extends Schema<"RacerReady"> {}
export interface RacerUnready extends Schema<"RacerUnready"> {}
export interface ReactionFrame extends Schema<"ReactionFrame"> {}
export interface ReadyFrame extends Schema<"ReadyFrame"> {}
export interface RematchOffered extends Schema<"RematchOffered"> {}
export interface ReplyFrame extends Schema<"ReplyFrame"> {}
export interface ResultsChangedFrame extends Schema<"ResultsChangedFrame"> {}
export interface ResumedFrame extends Schema<"ResumedFrame"> {}
export interface Round extends Schema<"Round"> {}
export interface RoundChangedFrame extends Schema<"RoundChangedFrame"> {}
export interface RoundFinished extends Schema<"RoundFinished"> {}
export interface RoundStarted extends Schema<"RoundStarted"> {}
export interface Row extends Schema<"Row"> {}
export interface SeasonNews extends Schema<"SeasonNews"> {}
export type ServerFrame = Schema<"ServerFrame">;
export interface SnapshotFrame extends Schema<"SnapshotFrame"> {}
export interface SubscribeFrame extends Schema<"SubscribeFrame"> {}
export interface Table extends Schema<"Table"> {}
export interface TableEntry extends Schema<"TableEntry"> {}
export interface UnsubscribeFrame extends Schema<"UnsubscribeFrame"> {}
export interface ActedArena extends Schema<"ActedArena"> {}
export interface ActedCodeCalendar extends Schema<"ActedCodeCalendar"> {}
export interface ActedGame extends Schema<"ActedGame"> {}
export interface ActedGroup extends Schema<"ActedGroup"> {}
export interface ActedImport extends Schema<"ActedImport"> {}
export interface ActedImportPage extends Schema<"ActedImportPage"> {}
export interface ActedPlayer extends Schema<"ActedPlayer"> {}
export interface ActedReport extends Schema<"ActedReport"> {}
export interface ActedReportPage extends Schema<"ActedReportPage"> {}
export interface ActedRound extends Schema<"ActedRound"> {}
export interface ActedRoundPage extends Schema<"ActedRoundPage"> {}
export interface ActedRuleset extends Schema<"ActedRuleset"> {}
export interface ActedSchedule extends Schema<"ActedSchedule"> {}
export interface Analysis extends Schema<"Analysis"> {}
export interface ArchiveComparison extends Schema<"ArchiveComparison"> {}
export interface Arena extends Schema<"Arena"> {}
export interface ArenaChange extends Schema<"ArenaChange"> {}
export interface ArenaResult extends Schema<"ArenaResult"> {}
export interface ArenaResultPage extends Schema<"ArenaResultPage"> {}
export interface ArenaSummary extends Schema<"ArenaSummary"> {}
export interface ArenaSummaryPage extends Schema<"ArenaSummaryPage"> {}
export interface AuditEntry extends Schema<"AuditEntry"> {}
export interface AuditEntryPage extends Schema<"AuditEntryPage"> {}
export interface BanNotice extends Schema<"BanNotice"> {}
export interface BannedPlayer extends Schema<"BannedPlayer"> {}
export interface Banning extends Schema<"Banning"> {}
export interface Calendar extends Schema<"Calendar"> {}
export interface CalendarDay extends Schema<"CalendarDay"> {}
export interface CodeCalendar extends Schema<"CodeCalendar"> {}
export interface CodeChoice extends Schema<"CodeChoice"> {}
export interface CodeChoices extends Schema<"CodeChoices"> {}
export interface CodeDay extends Schema<"CodeDay"> {}
export interface CodeSymbol extends Schema<"CodeSymbol"> {}
export interface Cohort extends Schema<"Cohort"> {}
export interface Confirmation extends Schema<"Confirmation"> {}
export interface Contact extends Schema<"Contact"> {}
export interface CreatedKey extends Schema<"CreatedKey"> {}
export interface Credentials extends Schema<"Credentials"> {}
export interface Daily extends Schema<"Daily"> {}
export interface DailyWanted extends Schema<"DailyWanted"> {}
export interface DayFigures extends Schema<"DayFigures"> {}
export interface DayResult extends Schema<"DayResult"> {}
export interface DaySummary extends Schema<"DaySummary"> {}
export interface ErasedPlayer extends Schema<"ErasedPlayer"> {}
export interface Erasure extends Schema<"Erasure"> {}
export interface EventPage extends Schema<"EventPage"> {}
export interface Explained extends Schema<"Explained"> {}
export interface ExplainedInGame extends Schema<"ExplainedInGame"> {}
export interface ExternalSignIn extends Schema<"ExternalSignIn"> {}
export interface ExternalSignOut extends Schema<"ExternalSignOut"> {}
export interface FairPlay extends Schema<"FairPlay"> {}
export interface Flag extends Schema<"Flag"> {}
export interface FlagCounts extends Schema<"FlagCounts"> {}
export interface FlagPage extends Schema<"FlagPage"> {}
export interface FormerName extends Schema<"FormerName"> {}
export interface Friend extends Schema<"Friend"> {}
export interface FriendPage extends Schema<"FriendPage"> {}
export interface Friendship extends Schema<"Friendship"> {}
export interface Game extends Schema<"Game"> {}
export interface GameChange extends Schema<"GameChange"> {}
export interface GamePage extends Schema<"GamePage"> {}
export interface GameResult extends Schema<"GameResult"> {}
export interface GivenReaction extends Schema<"GivenReaction"> {}
export interface Group extends Schema<"Group"> {}
export interface GroupDetails extends Schema<"GroupDetails"> {}
export interface GroupName extends Schema<"GroupName"> {}
export interface GroupOverview extends Schema<"GroupOverview"> {}
export interface GroupPage extends Schema<"GroupPage"> {}
export interface GuessAnalytics extends Schema<"GuessAnalytics"> {}
export interface GuestToken extends Schema<"GuestToken"> {}
export interface HandingOver extends Schema<"HandingOver"> {}
export interface HeadToHead extends Schema<"HeadToHead"> {}
export interface Health extends Schema<"Health"> {}
export interface HeatmapRow extends Schema<"HeatmapRow"> {}
export interface Hint extends Schema<"Hint"> {}
export interface IdToken extends Schema<"IdToken"> {}
export interface ImportDetails extends Schema<"ImportDetails"> {}
export interface ImportDetailsPage extends Schema<"ImportDetailsPage"> {}
export interface ImportedResult extends Schema<"ImportedResult"> {}
export interface Inbox extends Schema<"Inbox"> {}
export interface Invitation extends Schema<"Invitation"> {}
export interface InvitePreview extends Schema<"InvitePreview"> {}
export interface InvitedGroup extends Schema<"InvitedGroup"> {}
export interface Invitee extends Schema<"Invitee"> {}
export interface InviteePage extends Schema<"InviteePage"> {}
export interface KeptToken extends Schema<"KeptToken"> {}
export interface Key extends Schema<"Key"> {}
export interface KeyPage extends Schema<"KeyPage"> {}
export interface LabelChanges extends Schema<"LabelChanges"> {}
export interface Labels extends Schema<"Labels"> {}
export interface LinkCode extends Schema<"LinkCode"> {}
export interface LogLine extends Schema<"LogLine"> {}
export interface Login extends Schema<"Login"> {}
export interface LoginPage extends Schema<"LoginPage"> {}
export interface Match extends Schema<"Match"> {}
export interface MatchTerms extends Schema<"MatchTerms"> {}
export interface MatchWanted extends Schema<"MatchWanted"> {}
export interface MemberGames extends Schema<"MemberGames"> {}
export interface MemberGamesPage extends Schema<"MemberGamesPage"> {}
export interface Naming extends Schema<"Naming"> {}
export interface NewAccount extends Schema<"NewAccount"> {}
export interface NewArena extends Schema<"NewArena"> {}
export interface NewFriend extends Schema<"NewFriend"> {}
export interface NewGame extends Schema<"NewGame"> {}
export interface NewGuess extends Schema<"NewGuess"> {}
export interface NewKey extends Schema<"NewKey"> {}
export interface NewLabels extends Schema<"NewLabels"> {}
export interface NewOwner extends Schema<"NewOwner"> {}
export interface NewPassword extends Schema<"NewPassword"> {}
export interface NewPractice extends Schema<"NewPractice"> {}
export interface NewRace extends Schema<"NewRace"> {}
export interface NewReaction extends Schema<"NewReaction"> {}
export interface NewReport extends Schema<"NewReport"> {}
export interface NewRuleset extends Schema<"NewRuleset"> {}
export interface NewSeason extends Schema<"NewSeason"> {}
export interface NewSignInLink extends Schema<"NewSignInLink"> {}
export interface NewStaffArena extends Schema<"NewStaffArena"> {}
export interface NewSymbol extends Schema<"NewSymbol"> {}
export interface NewWebhook extends Schema<"NewWebhook"> {}
export interface Obstacle extends Schema<"Obstacle"> {}
export interface OidcAuthorization extends Schema<"OidcAuthorization"> {}
export interface OidcCode extends Schema<"OidcCode"> {}
export interface OidcSignIn extends Schema<"OidcSignIn"> {}
export interface OidcStart extends Schema<"OidcStart"> {}
export interface Opener extends Schema<"Opener"> {}
export interface Opening extends Schema<"Opening"> {}
export interface OwnArena extends Schema<"OwnArena"> {}
export interface OwnArenaStanding extends Schema<"OwnArenaStanding"> {}
export interface OwnKey extends Schema<"OwnKey"> {}
export interface OwnReport extends Schema<"OwnReport"> {}
export interface OwnStanding extends Schema<"OwnStanding"> {}
export interface PersonalData extends Schema<"PersonalData"> {}
export interface PlayerDetails extends Schema<"PlayerDetails"> {}
export interface PlayerPage extends Schema<"PlayerPage"> {}
export interface PlayerRenaming extends Schema<"PlayerRenaming"> {}
export interface PlayerSession extends Schema<"PlayerSession"> {}
export interface PlayerSummary extends Schema<"PlayerSummary"> {}
export interface PlayerSummaryPage extends Schema<"PlayerSummaryPage"> {}
export interface Problem extends Schema<"Problem"> {}
export interface ProjectionStatus extends Schema<"ProjectionStatus"> {}
export interface ProjectionStatusPage extends Schema<"ProjectionStatusPage"> {}
export interface Queue extends Schema<"Queue"> {}
export interface RaceEnding extends Schema<"RaceEnding"> {}
export interface RaceFunnel extends Schema<"RaceFunnel"> {}
export interface RacePage extends Schema<"RacePage"> {}
export interface RankedOpener extends Schema<"RankedOpener"> {}
export interface Rating extends Schema<"Rating"> {}
export interface RatingChange extends Schema<"RatingChange"> {}
export interface RatingChangePage extends Schema<"RatingChangePage"> {}
export interface RatingStanding extends Schema<"RatingStanding"> {}
export interface RatingStandingPage extends Schema<"RatingStandingPage"> {}
export interface Reaction extends Schema<"Reaction"> {}
export interface ReactionPage extends Schema<"ReactionPage"> {}
export interface PlayerRecord extends Schema<"Record"> {}
export interface Recovery extends Schema<"Recovery"> {}
export interface RecoveryCode extends Schema<"RecoveryCode"> {}
export interface Registration extends Schema<"Registration"> {}
export interface Renaming extends Schema<"Renaming"> {}
export interface Report extends Schema<"Report"> {}
export interface ReportCounts extends Schema<"ReportCounts"> {}
export interface ReportPage extends Schema<"ReportPage"> {}
export interface Retention extends Schema<"Retention"> {}
export interface Rival extends Schema<"Rival"> {}
export interface RotatedCodes extends Schema<"RotatedCodes"> {}
export interface RoundDetails extends Schema<"RoundDetails"> {}
export interface RoundPage extends Schema<"RoundPage"> {}
export interface Ruleset extends Schema<"Ruleset"> {}
export interface RulesetCorrection extends Schema<"RulesetCorrection"> {}
export interface RulesetPage extends Schema<"RulesetPage"> {}
export interface Schedule extends Schema<"Schedule"> {}
export interface ScheduleChange extends Schema<"ScheduleChange"> {}
export interface ScheduleEntry extends Schema<"ScheduleEntry"> {}
export interface SearchResults extends Schema<"SearchResults"> {}
export interface Season extends Schema<"Season"> {}
export interface SeasonChange extends Schema<"SeasonChange"> {}
export interface SeasonLine extends Schema<"SeasonLine"> {}
export interface SeasonOverview extends Schema<"SeasonOverview"> {}
export interface SeasonProgress extends Schema<"SeasonProgress"> {}
export interface SeasonResult extends Schema<"SeasonResult"> {}
export interface SeasonStanding extends Schema<"SeasonStanding"> {}
export interface SeasonSummary extends Schema<"SeasonSummary"> {}
export interface SeasonSummaryPage extends Schema<"SeasonSummaryPage"> {}
export interface SentRaceReaction extends Schema<"SentRaceReaction"> {}
export interface Session extends Schema<"Session"> {}
export interface SeveralDays extends Schema<"SeveralDays"> {}
export interface SeveralReports extends Schema<"SeveralReports"> {}
export interface SeveralRounds extends Schema<"SeveralRounds"> {}
export interface Share extends Schema<"Share"> {}
export interface ShareText extends Schema<"ShareText"> {}
export interface SignInLink extends Schema<"SignInLink"> {}
export interface Standing extends Schema<"Standing"> {}
export interface StandingPage extends Schema<"StandingPage"> {}
export interface TurnAnalysis extends Schema<"TurnAnalysis"> {}
export interface TurnFigures extends Schema<"TurnFigures"> {}
export interface Versus extends Schema<"Versus"> {}
export interface Webhook extends Schema<"Webhook"> {}
export interface WebhookFailure extends Schema<"WebhookFailure"> {}
export interface WebhookPage extends Schema<"WebhookPage"> {}
export interface WebhookSecret extends Schema<"WebhookSecret"> {}
export interface WeighedRound extends Schema<"WeighedRound"> {}
export interface Routes extends Schema<"Routes"> {}

interface components {
    schemas: {
        /** ArenaStanding */
        ArenaStanding: {
            player: Player;
            rank: number;
            points: number;
            wins: number;
            draws: number;
            losses: number;
            doubled: boolean;
            /** @enum {string} */
            status: "waiting" | "racing" | "paused";
        };
        /** Challenge */
        Challenge: {
            player: Player;
            race: RaceSummary;
        };
        /** ChallengeDeclined */
        ChallengeDeclined: {
            position: number;
            /** Format: date-time */
            at: string;
            race_id: string;
            player_id: string;
            /** @constant */
            type: "challenge_declined";
        };
        ChangeFrame: PlayerChangedFrame | DigitsRevealedFrame | MemberJoinedFrame | MemberChangedFrame | MemberLeftFrame | ResultsChangedFrame | ReactionFrame | GroupChangedFrame | PlacesCertainFrame;
        ClientFrame: HelloFrame | SubscribeFrame | UnsubscribeFrame | GuessFrame | DailyGuessFrame | PingFrame;
        /**
         * DailyGuessFrame
         * @description A guess at today's Daily, which is started if need be.
         */
        DailyGuessFrame: {
            /** @constant */
            type: "daily_guess";
            id: string;
            /**
             * Format: date
             * @description Any but today is `wrong_day`, so one that is sent again cannot land on the next.
             */
            day: string;
            /** @description Its symbols joined, such as "0123" or "crane". A number is `invalid_guess`. */
            guess: string;
            turn?: number | null;
            /** @description The game's id. By default "main". */
            game?: string;
        };
        /** DigitsRevealedFrame */
        DigitsRevealedFrame: {
            /** @constant */
            type: "digits_revealed";
            topic: string;
            position: number;
            code: string;
            guesses: {
                [key: string]: string[];
            };
            /** @description For a topic that each game has. The server repeats it, unless it is `main`. */
            game?: string;
        };
        /**
         * ErrorCode
         * @description Why a request was refused. A later release may add codes.
         * @enum {string}
         */
        ErrorCode: "invalid_request" | "unauthorized" | "forbidden" | "spoiler" | "not_found" | "method_not_allowed" | "request_timeout" | "duplicate_guess" | "round_over" | "round_not_over" | "wrong_turn" | "wrong_day" | "cannot_resign" | "daily_started" | "race_full" | "race_closed" | "race_not_started" | "rivals_present" | "username_taken" | "already_exists" | "key_reused" | "limit_reached" | "arena_closed" | "arena_full" | "too_large" | "invalid_guess" | "rate_limited" | "headers_too_large" | "internal_error" | "unavailable";
        /** ErrorFrame */
        ErrorFrame: {
            /** @constant */
            type: "error";
            code: ErrorCode;
            detail: string;
            id?: string | number | null;
            topic?: string | null;
            retry_after?: number | null;
            /** @description For a topic that each game has. The server repeats it, unless it is `main`. */
            game?: string;
        };
        /** EventFrame */
        EventFrame: {
            /** @constant */
            type: "event";
            topic: string;
            event: PublicEvent;
            /** @description For a topic that each game has. The server repeats it, unless it is `main`. */
            game?: string;
        };
        /** GroupChangedFrame */
        GroupChangedFrame: {
            /** @constant */
            type: "group_changed";
            topic: string;
            position: number;
            group: GroupSummary;
            /** @description For a topic that each game has. The server repeats it, unless it is `main`. */
            game?: string;
        };
        /**
         * GroupList
         * @description The state of topic `groups`.
         */
        GroupList: {
            /** @description In the order joined. */
            items: ListedGroup[];
            position: number;
        };
        /** GroupSummary */
        GroupSummary: {
            id: string;
            name: string;
            invite: string;
            owner: Player;
        };
        /**
         * GroupTable
         * @description The state of a group's topic.
         */
        GroupTable: {
            game: string;
            /** Format: date */
            day: string;
            items: TableEntry[];
            next: string | null;
            position: number;
            group: GroupSummary;
        };
        /** GuessFrame */
        GuessFrame: {
            /** @constant */
            type: "guess";
            id: string;
            round_id: string;
            /** @description Its symbols joined, such as "0123" or "crane". A number is `invalid_guess`. */
            guess: string;
            turn?: number | null;
        };
        /** GuessScored */
        GuessScored: {
            position: number;
            /** Format: date-time */
            at: string;
            round_id: string;
            player_id: string;
            day: string | null;
            game: string;
            row: Row;
            /** @constant */
            type: "guess_scored";
        };
        /** HelloFrame */
        HelloFrame: {
            /** @constant */
            type: "hello";
            /** @constant */
            protocol: 2;
            token?: string | null;
            /** @description For errors, in place of `Accept-Language`, which a browser cannot set. */
            language?: string | null;
        };
        /** Lane */
        Lane: {
            player_id: string;
            round_id: string;
        };
        /** ListedGroup */
        ListedGroup: {
            id: string;
            name: string;
            member_count: number;
        };
        /**
         * LiveArena
         * @description The state of `arena:ID`, which is the same for every viewer.
         */
        LiveArena: {
            id: string;
            name: string;
            /** @enum {string} */
            status: "cancelled" | "finished" | "running" | "upcoming";
            starts_at: string;
            ends_at: string;
            minutes: number;
            game: string;
            ruleset: string;
            group_id: string | null;
            rated: boolean;
            listed: boolean;
            repeat: ("daily" | "weekly") | null;
            maker: Player | null;
            players: number;
            standings: ArenaStanding[];
            leaders_race: Race | null;
        };
        /**
         * LiveInbox
         * @description The state of topic `me`.
         */
        LiveInbox: {
            requests: Player[];
            sent_requests: Player[];
            challenges: Challenge[];
            race: RaceSummary | null;
            position: number;
            races: RaceSummary[];
            /** @description Whether the player has a friend or a group. */
            has_company: boolean;
            me: Me;
        };
        /** Me */
        Me: {
            id: string;
            name: string;
            username: string | null;
            friend_code: string;
            has_external_id: boolean;
        };
        /**
         * MemberChangedFrame
         * @description The member's round has been voided, replaced in a merge or entered in a race.
         */
        MemberChangedFrame: {
            /** @constant */
            type: "member_changed";
            topic: string;
            position: number;
            entry: TableEntry;
            /** @description For a topic that each game has. The server repeats it, unless it is `main`. */
            game?: string;
        };
        /** MemberJoinedFrame */
        MemberJoinedFrame: {
            /** @constant */
            type: "member_joined";
            topic: string;
            position: number;
            entry: TableEntry;
            /** @description For a topic that each game has. The server repeats it, unless it is `main`. */
            game?: string;
        };
        /** MemberLeftFrame */
        MemberLeftFrame: {
            /** @constant */
            type: "member_left";
            topic: string;
            position: number;
            player_id: string;
            /** @description For a topic that each game has. The server repeats it, unless it is `main`. */
            game?: string;
        };
        /**
         * News
         * @description The state of a `ratings:` topic. Each new snapshot means that those ratings may have changed.
         */
        News: {
            position: number;
        };
        /** PingFrame */
        PingFrame: {
            /** @constant */
            type: "ping";
        };
        /** PlacesCertainFrame */
        PlacesCertainFrame: {
            /** @constant */
            type: "places_certain";
            topic: string;
            position: number;
            places: {
                [key: string]: number;
            };
            /** @description For a topic that each game has. The server repeats it, unless it is `main`. */
            game?: string;
        };
        /** Placing */
        Placing: {
            player_id: string;
            round_id: string;
            place: number;
        };
        /** Player */
        Player: {
            id: string;
            name: string;
            /** @enum {string} */
            kind: "human" | "ghost" | "bot" | "deleted";
        };
        /** PlayerChangedFrame */
        PlayerChangedFrame: {
            /** @constant */
            type: "player_changed";
            topic: string;
            position: number;
            player: Player;
            /** @description For a topic that each game has. The server repeats it, unless it is `main`. */
            game?: string;
        };
        /** PongFrame */
        PongFrame: {
            /** @constant */
            type: "pong";
            now: string;
        };
        /** PresenceFrame */
        PresenceFrame: {
            /** @constant */
            type: "presence";
            topic: string;
            player_id: string;
            online: boolean;
            /** @description For a topic that each game has. The server repeats it, unless it is `main`. */
            game?: string;
        };
        PublicEvent: RoundStarted | GuessScored | RoundFinished | RacerJoined | RacerReady | RacerUnready | RacerLeft | RaceStarted | RaceFinished | RaceCancelled | RematchOffered | ChallengeDeclined;
        /** Race */
        Race: {
            id: string;
            invite: string | null;
            game: string;
            /** @enum {string} */
            source: "daily" | "fresh";
            ruleset: string;
            day: string | null;
            host: Player;
            seats: number;
            countdown_s: number;
            limit_s: number;
            /** @enum {string} */
            status: "lobby" | "running" | "finished" | "cancelled";
            starts_at: string | null;
            ends_at: string | null;
            rematch_id: string | null;
            racers: Racer[];
            position: number;
            rated: boolean;
            /** @description The group to which the race is offered. */
            group_id: string | null;
            /** @description The race whose rematch this is. */
            rematch_of: string | null;
            /** @description What arranged the race, such as `arena:ID`. */
            part_of: string | null;
        };
        /** RaceCancelled */
        RaceCancelled: {
            position: number;
            /** Format: date-time */
            at: string;
            race_id: string;
            /** @enum {string} */
            reason: "host_left" | "timed_out" | "declined";
            /** @constant */
            type: "race_cancelled";
        };
        /** RaceFinished */
        RaceFinished: {
            position: number;
            /** Format: date-time */
            at: string;
            race_id: string;
            places: Placing[];
            /** @constant */
            type: "race_finished";
        };
        /** RaceStarted */
        RaceStarted: {
            position: number;
            /** Format: date-time */
            at: string;
            race_id: string;
            /** Format: date-time */
            starts_at: string;
            /** Format: date-time */
            ends_at: string;
            lanes: Lane[];
            max_guesses: number | null;
            /** @constant */
            type: "race_started";
        };
        /** RaceSummary */
        RaceSummary: {
            id: string;
            invite: string;
            game: string;
            /** @enum {string} */
            source: "daily" | "fresh";
            ruleset: string;
            day: string | null;
            host: Player;
            /** @enum {string} */
            status: "lobby" | "running" | "finished" | "cancelled";
            rated: boolean;
            /** @description The group to which the race is offered. */
            group_id: string | null;
            /** @description Whether the host has a seat. */
            host_plays: boolean;
            /** @description The race whose rematch this is. */
            rematch_of: string | null;
            /** @description What arranged the race, such as `arena:ID`. */
            part_of: string | null;
        };
        /** Racer */
        Racer: {
            player: Player;
            ready: boolean;
            online: boolean;
            left: boolean;
            round: Round | null;
            place: number | null;
            /** @description The place, from when no further play can change it. */
            certain_place: number | null;
        };
        /** RacerJoined */
        RacerJoined: {
            position: number;
            /** Format: date-time */
            at: string;
            race_id: string;
            player_id: string;
            player: Player;
            /** @constant */
            type: "racer_joined";
        };
        /** RacerLeft */
        RacerLeft: {
            position: number;
            /** Format: date-time */
            at: string;
            race_id: string;
            player_id: string;
            /** @enum {string} */
            reason: "left" | "not_ready" | "daily_started" | "removed" | "away";
            /** @constant */
            type: "racer_left";
        };
        /** RacerReady */
        RacerReady: {
            position: number;
            /** Format: date-time */
            at: string;
            race_id: string;
            player_id: string;
            /** @constant */
            type: "racer_ready";
        };
        /** RacerUnready */
        RacerUnready: {
            position: number;
            /** Format: date-time */
            at: string;
            race_id: string;
            player_id: string;
            /** @constant */
            type: "racer_unready";
        };
        /**
         * ReactionFrame
         * @description An emoji in a race, or on a result in a Table. It is not part of the topic's state.
         */
        ReactionFrame: {
            /** @constant */
            type: "reaction";
            topic: string;
            position: number;
            player_id: string;
            /** @description Null if one on a result has been taken back. */
            emoji: ("👏" | "🔥" | "😂" | "😭" | "😮") | null;
            /** @description The result's round. Null in a race. */
            round_id: string | null;
            /** @description For a topic that each game has. The server repeats it, unless it is `main`. */
            game?: string;
        };
        /** ReadyFrame */
        ReadyFrame: {
            /** @constant */
            type: "ready";
            epoch: string;
            now: string;
            protocol: number;
        };
        /** RematchOffered */
        RematchOffered: {
            position: number;
            /** Format: date-time */
            at: string;
            race_id: string;
            player_id: string;
            rematch_id: string;
            /** @constant */
            type: "rematch_offered";
        };
        /** ReplyFrame */
        ReplyFrame: {
            /** @constant */
            type: "reply";
            id: string;
            round: Round;
        };
        /**
         * ResultsChangedFrame
         * @description A member's result for an earlier day has changed, and so may their streak and totals.
         */
        ResultsChangedFrame: {
            /** @constant */
            type: "results_changed";
            topic: string;
            position: number;
            player_id: string;
            /** @description For a topic that each game has. The server repeats it, unless it is `main`. */
            game?: string;
        };
        /** ResumedFrame */
        ResumedFrame: {
            /** @constant */
            type: "resumed";
            topic: string;
            /** @description For a topic that each game has. The server repeats it, unless it is `main`. */
            game?: string;
        };
        /** Round */
        Round: {
            id: string;
            player: Player;
            game: string;
            /** @enum {string} */
            mode: "daily" | "practice" | "race";
            ruleset: string;
            day: string | null;
            race_id: string | null;
            /** @enum {string} */
            status: "playing" | "solved" | "uncracked" | "resigned" | "expired" | "superseded" | "voided";
            rows: Row[];
            guesses_left: number | null;
            points: number | null;
            code: string | null;
            /** Format: date-time */
            started_at: string;
            finished_at: string | null;
            position: number;
            /** @description Only on a round from the archive. */
            archive_day?: string;
        };
        /**
         * RoundChangedFrame
         * @description The round of the socket's last `daily_guess` may have been changed elsewhere. It is sent once.
         */
        RoundChangedFrame: {
            /** @constant */
            type: "round_changed";
            round_id: string;
        };
        /** RoundFinished */
        RoundFinished: {
            position: number;
            /** Format: date-time */
            at: string;
            round_id: string;
            player_id: string;
            day: string | null;
            game: string;
            /** @enum {string} */
            status: "solved" | "uncracked" | "resigned";
            points: number | null;
            /** Format: date-time */
            finished_at: string;
            /** @constant */
            type: "round_finished";
        };
        /** RoundStarted */
        RoundStarted: {
            position: number;
            /** Format: date-time */
            at: string;
            round_id: string;
            player_id: string;
            day: string | null;
            game: string;
            player: Player;
            /** @enum {string} */
            mode: "daily" | "practice" | "race";
            ruleset: string;
            race_id: string | null;
            max_guesses: number | null;
            /** @constant */
            type: "round_started";
        };
        /** Row */
        Row: {
            turn: number;
            guess: string | null;
            exact: number;
            misplaced: number;
            marks: ("exact" | "misplaced" | "absent")[] | null;
            /** Format: date-time */
            at: string;
        };
        /**
         * SeasonNews
         * @description The state of `seasons:GROUP`. Each new snapshot means that standings may have changed.
         */
        SeasonNews: {
            position: number;
            /** Format: date */
            day: string;
            /** @description While this stays the same, so do the list of seasons and its winners. */
            list_position: number;
        };
        ServerFrame: ReadyFrame | SnapshotFrame | ResumedFrame | EventFrame | PlayerChangedFrame | DigitsRevealedFrame | MemberJoinedFrame | MemberChangedFrame | MemberLeftFrame | ResultsChangedFrame | ReactionFrame | GroupChangedFrame | PlacesCertainFrame | PresenceFrame | ReplyFrame | RoundChangedFrame | PongFrame | ErrorFrame;
        /** SnapshotFrame */
        SnapshotFrame: {
            /** @constant */
            type: "snapshot";
            topic: string;
            position: number;
            state: Round | Table | GroupTable | GroupList | Race | LiveInbox | SeasonNews | News | LiveArena;
            /** @description For a topic that each game has. The server repeats it, unless it is `main`. */
            game?: string;
        };
        /** SubscribeFrame */
        SubscribeFrame: {
            /** @constant */
            type: "subscribe";
            topic: string;
            after?: number | null;
            epoch?: string | null;
            /** @description For a topic that each game has. The server repeats it, unless it is `main`. */
            game?: string;
        };
        /** Table */
        Table: {
            game: string;
            /** Format: date */
            day: string;
            items: TableEntry[];
            next: string | null;
            position: number;
        };
        /** TableEntry */
        TableEntry: {
            player: Player;
            rank: number | null;
            round: Round | null;
            online: boolean | null;
        };
        /** UnsubscribeFrame */
        UnsubscribeFrame: {
            /** @constant */
            type: "unsubscribe";
            topic: string;
            /** @description For a topic that each game has. The server repeats it, unless it is `main`. */
            game?: string;
        };
        /** ActedArena */
        ActedArena: {
            id: string;
            name: string;
            /** @enum {string} */
            status: "upcoming" | "running" | "finished" | "cancelled";
            /** Format: date-time */
            starts_at: string;
            /** Format: date-time */
            ends_at: string;
            minutes: number;
            game: string;
            ruleset: string;
            group_id: string | null;
            rated: boolean;
            listed: boolean;
            /** @enum {null|string} */
            repeat: "daily" | "weekly" | null;
            maker: Player | null;
            players: number;
            changed: boolean;
        };
        /** ActedCodeCalendar */
        ActedCodeCalendar: {
            game: string;
            /** Format: date */
            today: string;
            days: CodeDay[];
            /** @description False if it was so already. */
            changed: boolean;
        };
        /** ActedGame */
        ActedGame: {
            id: string;
            name: string;
            /** @description Today's. */
            ruleset: string;
            /** @description If so, nothing new starts in it, but it can be read. */
            retired: boolean;
            /**
             * @description That of the caller's Daily of today, if it has begun.
             * @enum {null|string}
             */
            status: "playing" | "solved" | "uncracked" | "resigned" | "expired" | "superseded" | "voided" | null;
            /** @description False if it was so already. */
            changed: boolean;
        };
        /** ActedGroup */
        ActedGroup: {
            id: string;
            name: string;
            /** @description Even while they are banned. */
            owner: Player;
            /** @description Who manages it while its owner is banned. */
            acting_owner: Player | null;
            members: Player[];
            /** @description Those who will be members again after their bans. */
            banned: Player[];
            /** @description Newest first. */
            seasons: SeasonOverview[];
            /** @description False if it was so already. */
            changed: boolean;
        };
        /** ActedImport */
        ActedImport: {
            game: string;
            /** Format: date */
            day: string;
            solved: boolean;
            guesses: number;
            points: number | null;
            /**
             * @description Why it does not count, if it does not.
             * @enum {null|string}
             */
            withdrawn: "superseded" | "player_gone" | "voided" | "replaced" | null;
            can_void: boolean;
            can_unvoid: boolean;
            /** @description False if it was so already. */
            changed: boolean;
        };
        /** ActedImportPage */
        ActedImportPage: {
            items: ActedImport[];
            next: string | null;
        };
        /** ActedPlayer */
        ActedPlayer: {
            id: string;
            name: string;
            /** @enum {string} */
            status: "active" | "banned" | "erased";
            /** @description Also true of an erased player whose external id is banned. */
            banned: boolean;
            banned_until: string | null;
            /** @description Whether the public leaderboards leave the player out. */
            hidden: boolean;
            name_locked: boolean;
            username: string | null;
            external_id: string | null;
            friend_code: string | null;
            /** Format: date-time */
            created_at: string;
            /** @description False if it was so already. */
            changed: boolean;
        };
        /** ActedReport */
        ActedReport: {
            id: string;
            /** Format: date-time */
            at: string;
            reporter: Player;
            player: Player | null;
            group_id: string | null;
            /** @enum {string} */
            about: "name" | "player";
            /** @description The player's or the group's when it was reported, unless erased. */
            name: string;
            comment: string | null;
            open: boolean;
            resolved_at: string | null;
            /** @description The key's name. */
            resolved_by: string | null;
            /** @description False if it was so already. */
            changed: boolean;
        };
        /** ActedReportPage */
        ActedReportPage: {
            items: ActedReport[];
            next: string | null;
        };
        /** ActedRound */
        ActedRound: {
            id: string;
            player: Player;
            game: string;
            /** @enum {string} */
            mode: "daily" | "practice" | "race";
            ruleset: string;
            day: string | null;
            race_id: string | null;
            /** @enum {string} */
            status: "playing" | "solved" | "uncracked" | "resigned" | "expired" | "superseded" | "voided";
            rows: Row[];
            guesses_left: number | null;
            points: number | null;
            code: string | null;
            /** Format: date-time */
            started_at: string;
            finished_at: string | null;
            position: number;
            /** @description Only on a round from the archive. */
            archive_day?: string;
            /** @description False if it was so already. */
            changed: boolean;
        };
        /** ActedRoundPage */
        ActedRoundPage: {
            items: ActedRound[];
            next: string | null;
        };
        /** ActedRuleset */
        ActedRuleset: {
            id: string;
            digits: string;
            repeats: boolean;
            /** @enum {string} */
            feedback: "counts" | "marks";
            max_guesses: number | null;
            points: number[] | null;
            name: string;
            length: number;
            /** @enum {string} */
            kind: "digits" | "symbols" | "words";
            symbols: CodeSymbol[];
            folds: {
                [key: string]: string;
            };
            hard: boolean;
            size: number;
            hidden: boolean;
            labels: Labels;
            changed: boolean;
        };
        /** ActedSchedule */
        ActedSchedule: {
            game: string;
            /** Format: date */
            today: string;
            time_zone: string;
            /** @description Today's ruleset, and each change to come. */
            entries: ScheduleEntry[];
            /** @description False if it was so already. */
            changed: boolean;
        };
        /** Analysis */
        Analysis: {
            /** @description Null, as is luck, for a round without a guess. */
            skill: number | null;
            luck: number | null;
            turns: TurnAnalysis[];
        };
        /** ArchiveComparison */
        ArchiveComparison: {
            day: DaySummary;
            points: number | null;
            /** @description Where the round would have come on that day's leaderboard. */
            rank: number;
            /** @description The percentage who did worse, if any played. */
            better_than: number | null;
        };
        /** Arena */
        Arena: {
            id: string;
            name: string;
            /** @enum {string} */
            status: "upcoming" | "running" | "finished" | "cancelled";
            /** Format: date-time */
            starts_at: string;
            /** Format: date-time */
            ends_at: string;
            minutes: number;
            game: string;
            ruleset: string;
            group_id: string | null;
            rated: boolean;
            listed: boolean;
            /** @enum {null|string} */
            repeat: "daily" | "weekly" | null;
            maker: Player | null;
            players: number;
            standings: ArenaStanding[];
            leaders_race: Race | null;
            next: string | null;
            me: OwnArenaStanding | null;
        };
        /** ArenaChange */
        ArenaChange: {
            name?: string | null;
            listed?: boolean | null;
            /** @description Null makes this arena the last. */
            repeat?: ("daily" | "weekly") | null;
            /** @description Up to 500 characters for the audit. It is kept out of the event log. */
            reason?: string | null;
        };
        /** ArenaResult */
        ArenaResult: {
            race_id: string;
            rival: Player;
            /** @enum {string} */
            outcome: "win" | "draw" | "loss";
            points: number;
            voided: boolean;
            unplayed: boolean;
        };
        /** ArenaResultPage */
        ArenaResultPage: {
            items: ArenaResult[];
            next: string | null;
        };
        /** ArenaSummary */
        ArenaSummary: {
            id: string;
            name: string;
            /** @enum {string} */
            status: "upcoming" | "running" | "finished" | "cancelled";
            /** Format: date-time */
            starts_at: string;
            /** Format: date-time */
            ends_at: string;
            minutes: number;
            game: string;
            ruleset: string;
            group_id: string | null;
            rated: boolean;
            listed: boolean;
            /** @enum {null|string} */
            repeat: "daily" | "weekly" | null;
            maker: Player | null;
            players: number;
        };
        /** ArenaSummaryPage */
        ArenaSummaryPage: {
            items: ArenaSummary[];
            next: string | null;
        };
        /** AuditEntry */
        AuditEntry: {
            id: string;
            /** Format: date-time */
            at: string;
            /** @description A key's id, `admin-token` or `command-line`. */
            key_id: string;
            key_name: string;
            /** @enum {string} */
            action: "ban" | "unban" | "erase" | "rename" | "hide" | "unhide" | "lock_name" | "unlock_name" | "dismiss_flag" | "handle_flag" | "reopen_flag" | "void" | "unvoid" | "rename_group" | "close_group" | "hand_over_group" | "rename_season" | "resolve_reports" | "reopen_report" | "sign_in" | "end_sessions" | "import" | "replace_imports" | "void_import" | "unvoid_import" | "add_ruleset" | "correct_ruleset" | "hide_ruleset" | "unhide_ruleset" | "schedule" | "add_game" | "rename_game" | "retire_game" | "reopen_game" | "choose_codes" | "rotate_codes" | "add_webhook" | "remove_webhook" | "pause_webhook" | "resume_webhook" | "create_key" | "revoke_key" | "erase_reason" | "create_arena" | "change_arena" | "cancel_arena";
            /** @description False if all was as asked already, but a reason was given. */
            changed: boolean;
            /** @description Whom the action concerns. */
            player: Player | null;
            /** @description The round, group, season, ruleset, webhook, key, entry or imported day acted on. */
            subject_id: string | null;
            /** @description The key's or the group's, also for a season. */
            subject_name: string | null;
            /** @description Before a rename. It is erased with its player. */
            old_name: string | null;
            new_name: string | null;
            /** @description The import's or the Daily's, or when the round began. */
            day: string | null;
            /** @description The end that a ban was given. */
            until: string | null;
            report_id: string | null;
            /** @description The game that it concerns, if it is one's alone. */
            game: string | null;
            /** @description Null if none was given, or it has been erased. */
            reason: string | null;
        };
        /** AuditEntryPage */
        AuditEntryPage: {
            items: AuditEntry[];
            next: string | null;
        };
        /** BanNotice */
        BanNotice: {
            /** @description The id to quote to support. */
            player_id: string;
            /** @description Null if the ban has no end. */
            until: string | null;
        };
        /** BannedPlayer */
        BannedPlayer: {
            id: string;
            name: string;
            /** @enum {string} */
            kind: "human" | "ghost" | "bot" | "deleted";
            until: string | null;
            /** @description False if they were banned already, with the same end. */
            changed: boolean;
        };
        /** Banning */
        Banning: {
            /** @description A time with its offset, or a day, for its start in the game's time zone. */
            until?: string | null;
            /** @description Up to 500 characters for the audit. It is kept out of the event log. */
            reason?: string | null;
        };
        /** Calendar */
        Calendar: {
            /** @description That of the first Daily here, or of one's earlier imported result. */
            first_day: string | null;
            /** @description Those that have anything, oldest first. */
            days: CalendarDay[];
        };
        /** CalendarDay */
        CalendarDay: {
            /** Format: date */
            day: string;
            /** @description Whether a practice round can be started on its code. */
            in_archive: boolean;
            /** @description The Daily that holds the day, in any status. */
            round: Round | null;
            /** @description The first to finish, or else the newest. Never a voided one. */
            archive_round: Round | null;
            /** @description Only one that counts. */
            imported: ImportedResult | null;
        };
        /** CodeCalendar */
        CodeCalendar: {
            game: string;
            /** Format: date */
            today: string;
            days: CodeDay[];
        };
        /** CodeChoice */
        CodeChoice: {
            /** @description YYYY-MM-DD in the game's time zone, or `today`. */
            day: string;
            /** @description Null gives the day back to the rotation. */
            code: string | null;
        };
        /** CodeChoices */
        CodeChoices: {
            codes: CodeChoice[];
            /** @description The game's id. By default "main". */
            game?: string;
            /** @description Up to 500 characters for the audit. It is kept out of the event log. */
            reason?: string | null;
        };
        /** CodeDay */
        CodeDay: {
            /** Format: date */
            day: string;
            ruleset: string;
            /** @description Null unless it is chosen, or the day has opened. */
            code: string | null;
            chosen: boolean;
            /** @description Whether the day has opened or gone by. */
            locked: boolean;
            /** @description The game's other days that have, or had, this code. */
            repeats: string[];
        };
        /** CodeSymbol */
        CodeSymbol: {
            symbol: string;
            name: string | null;
            colour: string | null;
        };
        /** Cohort */
        Cohort: {
            /** Format: date */
            week: string;
            players: number;
            weeks: Share[];
        };
        /** Confirmation */
        Confirmation: {
            password: string;
        };
        /** Contact */
        Contact: {
            player: Player;
            banned: boolean;
        };
        /** CreatedKey */
        CreatedKey: {
            id: string;
            name: string;
            scopes: ("events" | "read" | "support" | "identity" | "admin")[];
            /** Format: date-time */
            created_at: string;
            revoked_at: string | null;
            /** @description It is not shown again. */
            token: string;
        };
        /** Credentials */
        Credentials: {
            username: string;
            password: string;
        };
        /** Daily */
        Daily: {
            game: string;
            /** Format: date */
            day: string;
            number: number;
            ruleset: string;
            /** Format: date-time */
            now: string;
            /** Format: date-time */
            next_at: string;
            round: Round | null;
            unfinished: Round | null;
            /** @description Where the day begins at midnight, as an IANA name. */
            time_zone: string;
        };
        /** DailyWanted */
        DailyWanted: {
            /** @description The day that the player is looking at. Any but today is `wrong_day`. */
            day?: string | null;
            /** @description The game's id. By default "main". */
            game?: string;
        };
        /** DayFigures */
        DayFigures: {
            /** Format: date */
            day: string;
            players: number;
            new_players: number;
            rounds: number;
            solved: Share;
            average_guesses: number | null;
            par: number | null;
            over_par: number | null;
            day_1: Share | null;
            day_7: Share | null;
        };
        /** DayResult */
        DayResult: {
            day: DaySummary;
            record: PlayerRecord;
            /** @description Null until the caller's round of that day is over. */
            share: ShareText | null;
        };
        /** DaySummary */
        DaySummary: {
            game: string;
            /** Format: date */
            day: string;
            number: number;
            ruleset: string;
            sealed: boolean;
            code: string | null;
            /** @description The guesses that minimax needs. Hidden with the code. */
            par: number | null;
            started: number;
            completed: number;
            solved: number;
            average: number | null;
            distribution: {
                [key: string]: number;
            };
            me: OwnStanding | null;
        };
        /** ErasedPlayer */
        ErasedPlayer: {
            id: string;
            name: string;
            /** @enum {string} */
            status: "active" | "banned" | "erased";
            /** @description Also true of an erased player whose external id is banned. */
            banned: boolean;
            banned_until: string | null;
            /** @description Whether the public leaderboards leave the player out. */
            hidden: boolean;
            name_locked: boolean;
            username: string | null;
            external_id: string | null;
            friend_code: string | null;
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            erased_at: string;
            /** @description Whether an external id would be recognised at a sign-in. */
            can_ban: boolean;
            /** @description The player to whom their moderation has passed. */
            returned_as: Player | null;
            /** @description Their latest 20 rated ones, in which a void still matters. */
            races: Race[];
            /** @description The latest 20 that were open at the erasure. */
            reports: Report[];
        };
        /** Erasure */
        Erasure: {
            /** @description If it is sent, it must be right. */
            password?: string | null;
        };
        /** EventPage */
        EventPage: {
            items: PublicEvent[];
            next: string | null;
        };
        /** Explained */
        Explained: {
            /** @description Up to 500 characters for the audit. It is kept out of the event log. */
            reason?: string | null;
        };
        /** ExplainedInGame */
        ExplainedInGame: {
            /** @description The game's id. By default "main". */
            game?: string;
            /** @description Up to 500 characters for the audit. It is kept out of the event log. */
            reason?: string | null;
        };
        /** ExternalSignIn */
        ExternalSignIn: {
            /** @description The player's id in the operator's own system. */
            external_id: string;
            /** @description The public name, if the player is new. A long one is cut. */
            name?: string | null;
            /** @description The token of a guest to merge. */
            guest_token?: string | null;
            /** @description Up to 500 characters for the audit. It is kept out of the event log. */
            reason?: string | null;
        };
        /** ExternalSignOut */
        ExternalSignOut: {
            external_id: string;
            /** @description Up to 500 characters for the audit. It is kept out of the event log. */
            reason?: string | null;
        };
        /** FairPlay */
        FairPlay: {
            game: string;
            threshold: number;
            /** @description The most that it has reached since any dismissal. */
            evidence: number;
            /** @description Every round that it rests on, oldest first. */
            rounds: WeighedRound[];
        };
        /** Flag */
        Flag: {
            player: Player;
            game: string;
            /** @description Such as "cracked it on guess 3 in 13 of 13 rounds". */
            fact: string;
            /** @description The most that it has reached since any dismissal. */
            evidence: number;
            /** @description Those that weigh most, heaviest first. */
            rounds: WeighedRound[];
            rounds_weighed: number;
            /** @description Whether the public leaderboards leave the player out. */
            hidden: boolean;
            handled: boolean;
        };
        /** FlagCounts */
        FlagCounts: {
            open: number;
            handled: number;
        };
        /** FlagPage */
        FlagPage: {
            items: Flag[];
            next: string | null;
        };
        /** FormerName */
        FormerName: {
            name: string;
            /** Format: date-time */
            ended_at: string;
        };
        /** Friend */
        Friend: {
            player: Player;
            online: boolean;
            streak: number;
        };
        /** FriendPage */
        FriendPage: {
            items: Friend[];
            next: string | null;
        };
        /** Friendship */
        Friendship: {
            player: Player;
            /** @enum {string} */
            status: "friends" | "requested";
        };
        /** Game */
        Game: {
            id: string;
            name: string;
            /** @description Today's. */
            ruleset: string;
            /** @description If so, nothing new starts in it, but it can be read. */
            retired: boolean;
            /**
             * @description That of the caller's Daily of today, if it has begun.
             * @enum {null|string}
             */
            status: "playing" | "solved" | "uncracked" | "resigned" | "expired" | "superseded" | "voided" | null;
        };
        /** GameChange */
        GameChange: {
            name?: string | null;
            /** @description False brings a retired game back. */
            retired?: boolean | null;
            /** @description Up to 500 characters for the audit. It is kept out of the event log. */
            reason?: string | null;
        };
        /** GamePage */
        GamePage: {
            items: Game[];
            next: string | null;
        };
        /** GameResult */
        GameResult: {
            round_id: string;
            /** @enum {string} */
            status: "playing" | "solved" | "uncracked" | "resigned" | "expired" | "superseded" | "voided";
            guesses: number;
            points: number | null;
        };
        /** GivenReaction */
        GivenReaction: {
            round_id: string;
            /** @enum {string} */
            emoji: "👏" | "🔥" | "😮" | "😂" | "😭";
            /** Format: date-time */
            at: string;
        };
        /** Group */
        Group: {
            id: string;
            name: string;
            invite: string;
            owner: Player;
            members: Player[];
            /** @description Who would take over if the owner left. */
            heir: Player | null;
            /** @description With its seasons, for good. A group is kept for a member who is banned. */
            ends_if_owner_leaves: boolean;
        };
        /** GroupDetails */
        GroupDetails: {
            id: string;
            name: string;
            /** @description Even while they are banned. */
            owner: Player;
            /** @description Who manages it while its owner is banned. */
            acting_owner: Player | null;
            members: Player[];
            /** @description Those who will be members again after their bans. */
            banned: Player[];
            /** @description Newest first. */
            seasons: SeasonOverview[];
        };
        /** GroupName */
        GroupName: {
            name: string;
        };
        /** GroupOverview */
        GroupOverview: {
            id: string;
            name: string;
            /** @description Even while they are banned. */
            owner: Player;
            size: number;
        };
        /** GroupPage */
        GroupPage: {
            items: Group[];
            next: string | null;
        };
        /** GuessAnalytics */
        GuessAnalytics: {
            game: string;
            ruleset: string;
            /** @enum {string} */
            mode: "daily" | "practice" | "race";
            /**
             * Format: date
             * @description `from`, or the day on which the game began if that is later. At most `last_day`.
             */
            first_day: string;
            /** Format: date */
            last_day: string;
            rounds: number;
            guesses: number;
            solved: Share;
            average_guesses: number | null;
            distribution: {
                [key: string]: number;
            };
            hidden_days: string[];
            shown_rounds: number;
            shown_guesses: number;
            openers: Opener[];
            heatmap: HeatmapRow[];
            consistent: Share;
            turns: TurnFigures[];
            days: DayFigures[];
            retention: Retention;
            ranked_openers: RankedOpener[];
            cohorts: Cohort[];
            /** @description Null for practice, or a segment without all races. */
            race_funnel: RaceFunnel | null;
        };
        /** GuestToken */
        GuestToken: {
            guest_token: string;
        };
        /** HandingOver */
        HandingOver: {
            player_id: string;
            /** @description Up to 500 characters for the audit. It is kept out of the event log. */
            reason?: string | null;
        };
        /** HeadToHead */
        HeadToHead: {
            player: Player;
            dailies: Versus;
            races: Versus;
        };
        /** Health */
        Health: {
            status: string;
        };
        /** HeatmapRow */
        HeatmapRow: {
            position: number;
            counts: {
                [key: string]: number;
            };
        };
        /** Hint */
        Hint: {
            codes_left: number;
            suggestion: string;
            /** @description Whether the suggestion is only the best of a sample. */
            approximate: boolean;
        };
        /** IdToken */
        IdToken: {
            id_token: string;
        };
        /** ImportDetails */
        ImportDetails: {
            game: string;
            /** Format: date */
            day: string;
            solved: boolean;
            guesses: number;
            points: number | null;
            /**
             * @description Why it does not count, if it does not.
             * @enum {null|string}
             */
            withdrawn: "superseded" | "player_gone" | "voided" | "replaced" | null;
            can_void: boolean;
            can_unvoid: boolean;
        };
        /** ImportDetailsPage */
        ImportDetailsPage: {
            items: ImportDetails[];
            next: string | null;
        };
        /** ImportedResult */
        ImportedResult: {
            game: string;
            /** Format: date */
            day: string;
            solved: boolean;
            guesses: number;
            points: number | null;
            /** @description False if it is voided, or a round played here took its place. */
            counts: boolean;
        };
        /** Inbox */
        Inbox: {
            requests: Player[];
            sent_requests: Player[];
            challenges: Challenge[];
            race: RaceSummary | null;
            position: number;
            races: RaceSummary[];
            /** @description Whether the player has a friend or a group. */
            has_company: boolean;
        };
        /** Invitation */
        Invitation: {
            invite: string;
        };
        /** InvitePreview */
        InvitePreview: {
            /** @enum {string} */
            kind: "race" | "group" | "friend";
            /** @description The race's host, the group's owner, or the friend to be. */
            player: Player;
            /** @description Whether the caller is already a racer, member or friend. */
            accepted: boolean;
            /** @description The error that accepting it now would get. */
            obstacle: Obstacle | null;
            race: RaceSummary | null;
            group: InvitedGroup | null;
        };
        /** InvitedGroup */
        InvitedGroup: {
            id: string;
            name: string;
            /** @description How many it has. */
            members: number;
        };
        /** Invitee */
        Invitee: {
            player: Player;
            /**
             * @description `daily_started`: they have begun the race's Daily, so they cannot take a seat.
             * @enum {string}
             */
            status: "asked" | "declined" | "daily_started";
        };
        /** InviteePage */
        InviteePage: {
            items: Invitee[];
            next: string | null;
        };
        /** KeptToken */
        KeptToken: {
            /** @description Null if the browser has no cookie. */
            token: string | null;
        };
        /** Key */
        Key: {
            id: string;
            name: string;
            scopes: ("events" | "read" | "support" | "identity" | "admin")[];
            /** Format: date-time */
            created_at: string;
            revoked_at: string | null;
        };
        /** KeyPage */
        KeyPage: {
            items: Key[];
            next: string | null;
        };
        /** LabelChanges */
        LabelChanges: {
            exact?: string | null;
            misplaced?: string | null;
        };
        /** Labels */
        Labels: {
            exact: string;
            misplaced: string;
        };
        /** LinkCode */
        LinkCode: {
            /** @description What follows `sign-in=` in the link. */
            code: string;
            /** @description Without it, a caller who has another account is `forbidden`. Ask them first. By default false. */
            switch?: boolean;
        };
        /**
         * LogLine
         * @description An event as it is stored. Only operators see these.
         */
        LogLine: {
            position: number;
            stream: string;
            version: number;
            /** @enum {string} */
            type: "agenda_changed" | "alarm_set" | "arena_cancelled" | "arena_changed" | "arena_created" | "arena_entry_merged" | "arena_finished" | "arena_joined" | "arena_paired" | "arena_paused" | "arena_race_ended" | "arena_sat_out" | "arena_seat_taken" | "arena_started" | "attempt_claimed" | "ban_changed" | "calendar_set" | "challenge_declined" | "code_dealt" | "codes_chosen" | "codes_rotated" | "day_opened" | "day_sealed" | "days_imported" | "emote_set" | "erased_player_returned" | "external_id_banned" | "external_id_linked" | "external_id_unbanned" | "flag_dismissed" | "flag_handled" | "flag_reopened" | "friend_challenged" | "friend_code_reset" | "game_added" | "game_renamed" | "game_reopened" | "game_retired" | "group_created" | "group_races_changed" | "group_renamed" | "guess_scored" | "guest_absorbed" | "import_withdrawn" | "invite_reset" | "key_created" | "key_revoked" | "logged_in" | "logged_out" | "member_joined" | "member_left" | "member_merged" | "member_reinstated" | "member_suspended" | "membership_changed" | "name_locked" | "name_unlocked" | "operator_acted" | "owner_changed" | "password_changed" | "player_banned" | "player_entered_arena" | "player_erased" | "player_hidden" | "player_joined" | "player_made_arena" | "player_merged" | "player_recognised" | "player_registered" | "player_renamed" | "player_unbanned" | "player_unhidden" | "puppet_moved" | "puppet_scripted" | "race_cancelled" | "race_created" | "race_emote_sent" | "race_finished" | "race_started" | "racer_finished" | "racer_joined" | "racer_left" | "racer_merged" | "racer_ready" | "racer_unready" | "recovery_code_replaced" | "relation_changed" | "relation_resumed" | "relation_suspended" | "rematch_offered" | "report_filed" | "report_reopened" | "report_resolved" | "reports_resolved" | "result_imported" | "round_entered_race" | "round_finished" | "round_left_race" | "round_restored" | "round_started" | "round_transferred" | "round_withdrawn" | "ruleset_corrected" | "ruleset_defined" | "ruleset_hidden" | "ruleset_scheduled" | "season_cancelled" | "season_changed" | "season_closing" | "season_created" | "season_ended" | "season_renamed" | "webhook_added" | "webhook_clock_changed" | "webhook_day_ended" | "webhook_day_ending" | "webhook_paused" | "webhook_removed" | "webhook_resumed";
            at: string;
            /** @description The event's fields, as the release that stored it wrote them. */
            data: {
                [key: string]: unknown;
            };
        };
        /** Login */
        Login: {
            id: string;
            /** Format: date-time */
            created_at: string;
            device: string | null;
            current: boolean;
            /** @description To within a few minutes. Null for one that has not been used since 0.3.0 came. */
            used_at: string | null;
        };
        /** LoginPage */
        LoginPage: {
            items: Login[];
            next: string | null;
        };
        /** Match */
        Match: {
            /** @enum {string} */
            status: "waiting" | "matched";
            race: Race | null;
            expires_at: string | null;
            /** @description While waiting: what would do, best first. */
            terms: MatchTerms[];
        };
        /** MatchTerms */
        MatchTerms: {
            game: string;
            /** @enum {string} */
            source: "daily" | "fresh";
            ruleset: string;
            rated: boolean;
        };
        /** MatchWanted */
        MatchWanted: {
            /**
             * @description By default "daily".
             * @enum {string}
             */
            source?: "daily" | "fresh";
            ruleset?: string | null;
            /** @description Also accept a fresh code, when that makes a match. By default false. */
            or_fresh?: boolean;
            /** @description On a fresh code, a rated race with someone who wants one. By default false. */
            rated?: boolean;
            /** @description How long the wait lasts unless it is renewed. By default 120. */
            wait_s?: number;
            /** @description Its ruleset of today is the default. Left out, that is `codebreak-4`, in `main`. */
            game?: string | null;
        };
        /** MemberGames */
        MemberGames: {
            player: Player;
            /** @description By game, for each whose Daily they began. */
            results: {
                [key: string]: GameResult;
            };
        };
        /** MemberGamesPage */
        MemberGamesPage: {
            items: MemberGames[];
            next: string | null;
        };
        /** Naming */
        Naming: {
            name?: string | null;
        };
        /** NewAccount */
        NewAccount: {
            token: string;
            player: Player;
            recovery_code: string;
        };
        /** NewArena */
        NewArena: {
            name: string;
            /** @description A time with its offset, from now to a year ahead. */
            starts_at: string;
            minutes: number;
            ruleset?: string | null;
            /** @description Its ruleset of today is the default. Left out, that is `codebreak-4`, in `main`. */
            game?: string | null;
            /** @description Limits it to a group's members. */
            group_id?: string | null;
            /** @description By default false. */
            rated?: boolean;
            /** @description Puts it in everyone's list. Only staff may. By default false. */
            listed?: boolean;
            /**
             * @description Only staff may set it.
             * @enum {null|string}
             */
            repeat?: "daily" | "weekly" | null;
        };
        /** NewFriend */
        NewFriend: {
            friend_code?: string | null;
            username?: string | null;
            /** @description Accepts their request, or asks a group-mate. */
            player_id?: string | null;
        };
        /** NewGame */
        NewGame: {
            /** @description 1 to 32 letters, digits, - and _. It never changes. */
            id: string;
            name: string;
            ruleset: string;
            /** @description Up to 500 characters for the audit. It is kept out of the event log. */
            reason?: string | null;
        };
        /** NewGuess */
        NewGuess: {
            /** @description Its symbols joined, such as "0123" or "crane". A number is `invalid_guess`. */
            guess: string;
            turn?: number | null;
        };
        /** NewKey */
        NewKey: {
            /** @description It stands for the key in the audit. */
            name: string;
            /** @description Of `events`, `read`, `support`, `identity` and `admin`. */
            scopes: string[];
            /** @description Up to 500 characters for the audit. It is kept out of the event log. */
            reason?: string | null;
        };
        /** NewLabels */
        NewLabels: {
            /** @description By default "right place". */
            exact?: string;
            /** @description By default "elsewhere". */
            misplaced?: string;
        };
        /** NewOwner */
        NewOwner: {
            player_id: string;
        };
        /** NewPassword */
        NewPassword: {
            password: string;
            new_password: string;
        };
        /** NewPractice */
        NewPractice: {
            ruleset?: string | null;
            /** @description A sealed day, to play its code under its rules. */
            day?: string | null;
            /** @description Its ruleset of today is the default. Left out, that is `codebreak-4`, in `main`. */
            game?: string | null;
        };
        /** NewRace */
        NewRace: {
            /**
             * @description By default "daily", or "fresh" with a bot.
             * @enum {null|string}
             */
            source?: "daily" | "fresh" | null;
            ruleset?: string | null;
            /** @description By default 2, or for a group as many as it can fill. */
            seats?: number | null;
            /** @description By default 3. */
            countdown_s?: number;
            /** @description By default 900. */
            limit_s?: number;
            /** @description A friend or group-mate who has completed today's Daily. */
            ghost?: string | null;
            /** @description A friend or group-mate, whose inbox gets it. */
            challenge?: string | null;
            /**
             * @description Seats the solver, on a fresh code.
             * @enum {null|string}
             */
            bot?: "easy" | "hard" | null;
            /** @description It has an effect only on a fresh code, with no bot. By default false. */
            rated?: boolean;
            /** @description A group, in whose members' inboxes it appears. */
            group_id?: string | null;
            /** @description False leaves the host without a seat. By default true. */
            host_plays?: boolean;
            /** @description Its ruleset of today is the default. Left out, that is `codebreak-4`, in `main`. */
            game?: string | null;
        };
        /** NewReaction */
        NewReaction: {
            /** @enum {string} */
            emoji: "👏" | "🔥" | "😮" | "😂" | "😭";
        };
        /** NewReport */
        NewReport: {
            player_id?: string | null;
            /** @description In place of a player: one of one's groups. */
            group_id?: string | null;
            /**
             * @description An offensive name, or else what the player does. By default "player".
             * @enum {string}
             */
            about?: "name" | "player";
            /** @description Up to 500 characters, which only staff read. */
            comment?: string | null;
        };
        /** NewRuleset */
        NewRuleset: {
            id: string;
            /** @description `counts` or `marks`. */
            feedback: string;
            /** @description 3 to 6. Words have their own. */
            length?: number | null;
            /** @description Two or more of 0 to 9, such as "123456". */
            digits?: string | null;
            /** @description 2 to 40 letters or emoji. */
            symbols?: (string | NewSymbol)[] | null;
            /** @description Up to 10,000 words of 3 to 8 letters. */
            answers?: string[] | null;
            /** @description Up to 50,000 more that may be guessed. */
            guesses?: string[] | null;
            /** @description What counts as what, such as á as a. */
            folds?: {
                [key: string]: string;
            } | null;
            /** @description Needed with `digits` and `symbols`. */
            repeats?: boolean | null;
            /** @description By default false. */
            hard?: boolean;
            name?: string | null;
            max_guesses?: number | null;
            /** @description For a solve on each guess. */
            points?: number[] | null;
            labels?: NewLabels | null;
            /** @description Up to 500 characters for the audit. It is kept out of the event log. */
            reason?: string | null;
        };
        /** NewSeason */
        NewSeason: {
            name: string;
            /** @description YYYY-MM-DD in the game's time zone, or `today`. */
            first_day: string;
            /** @description YYYY-MM-DD in the game's time zone, or `today`. */
            last_day: string;
            /** @description Counts only this many of a player's best days. */
            best_of?: number | null;
            /**
             * @description A week or a month follows its last day.
             * @enum {null|string}
             */
            repeat?: "weekly" | "monthly" | null;
            /** @description The game's id. By default "main". */
            game?: string;
        };
        /** NewSignInLink */
        NewSignInLink: {
            /** @description The player's id in the operator's own system. */
            external_id: string;
            /** @description The public name, if the player is new. A long one is cut. */
            name?: string | null;
            /** @description The screen to open, such as `/archive?game=bonus`. */
            screen?: string | null;
            /** @description Up to 500 characters for the audit. It is kept out of the event log. */
            reason?: string | null;
        };
        /** NewStaffArena */
        NewStaffArena: {
            name: string;
            /** @description A time with its offset, from now to a year ahead. */
            starts_at: string;
            minutes: number;
            ruleset?: string | null;
            /** @description Its ruleset of today is the default. Left out, that is `codebreak-4`, in `main`. */
            game?: string | null;
            /** @description Limits it to a group's members. */
            group_id?: string | null;
            /** @description By default false. */
            rated?: boolean;
            /** @description Puts it in everyone's list. Only staff may. By default false. */
            listed?: boolean;
            /**
             * @description Only staff may set it.
             * @enum {null|string}
             */
            repeat?: "daily" | "weekly" | null;
            /** @description Up to 500 characters for the audit. It is kept out of the event log. */
            reason?: string | null;
        };
        /** NewSymbol */
        NewSymbol: {
            symbol: string;
            name?: string | null;
            /** @description As `#rrggbb`. */
            colour?: string | null;
        };
        /** NewWebhook */
        NewWebhook: {
            url: string;
            /** @description Any of round_started, guess_scored, round_finished, racer_joined, racer_ready, racer_unready, racer_left, race_started, race_finished, race_cancelled, rematch_offered, challenge_declined, day_ended, streak_at_risk, or a feature's own, such as arena_finished; and with a group, member_joined, member_left, member_merged. A chat format needs none. */
            events?: string[] | null;
            /** @description Limits the events to this group's members. */
            group_id?: string | null;
            /** @description `json`, the default, `slack` or `discord`. */
            format?: string | null;
            /** @description Whether each player comes with their `external_id`. */
            external_ids?: boolean | null;
            /** @description Limits the events to this game's. */
            game?: string | null;
            /** @description Of a chat's messages, such as `de`. By default, the theme's. */
            language?: string | null;
            /** @description Up to 500 characters for the audit. It is kept out of the event log. */
            reason?: string | null;
        };
        /** Obstacle */
        Obstacle: {
            code: string;
            detail: string;
        };
        /** OidcAuthorization */
        OidcAuthorization: {
            /** @description Where to send the browser. */
            url: string;
            /** @description Take a code only if it comes back with this state. */
            state: string;
            /** @description A secret to keep, and to send with the code. */
            code_verifier: string;
        };
        /** OidcCode */
        OidcCode: {
            code: string;
            code_verifier: string;
            /** @description One that is registered with the provider. */
            redirect_uri: string;
        };
        /** OidcSignIn */
        OidcSignIn: {
            id_token: string;
            /** @description To ask the provider's userinfo, if the ID token has no name. */
            access_token?: string | null;
        };
        /** OidcStart */
        OidcStart: {
            /** @description One that is registered with the provider. */
            redirect_uri: string;
        };
        /** Opener */
        Opener: {
            guess: string;
            rounds: number;
            solved: number;
            average_guesses: number | null;
        };
        /** Opening */
        Opening: {
            /** @description Null without a token. */
            me: Me | null;
            daily: Daily;
            games: Game[];
            rulesets: Ruleset[];
        };
        /** OwnArena */
        OwnArena: {
            arena: ArenaSummary;
            standing: ArenaStanding | null;
            results: ArenaResult[];
        };
        /** OwnArenaStanding */
        OwnArenaStanding: {
            player: Player;
            rank: number;
            points: number;
            wins: number;
            draws: number;
            losses: number;
            doubled: boolean;
            /** @enum {string} */
            status: "waiting" | "racing" | "paused";
            race_id: string | null;
            paused: boolean;
        };
        /** OwnKey */
        OwnKey: {
            id: string;
            name: string;
            /** @description Every scope, for a key that has `admin`. */
            scopes: ("events" | "read" | "support" | "identity" | "admin")[];
        };
        /** OwnReport */
        OwnReport: {
            id: string;
            /** Format: date-time */
            at: string;
            player_id: string | null;
            group_id: string | null;
            /** @enum {string} */
            about: "name" | "player";
            comment: string | null;
        };
        /** OwnStanding */
        OwnStanding: {
            rank: number;
            points: number | null;
            better_than: number;
        };
        /** PersonalData */
        PersonalData: {
            me: Me;
            external_id: string | null;
            former_names: FormerName[];
            sessions: Login[];
            rounds: Round[];
            record: PlayerRecord;
            /** @description Those of the games other than `main`, by id. */
            other_records: {
                [key: string]: PlayerRecord;
            };
            imported: ImportedResult[];
            friends: Player[];
            blocked: Player[];
            groups: Group[];
            inbox: Inbox;
            reactions: GivenReaction[];
            race_reactions: SentRaceReaction[];
            reactions_received: Reaction[];
            races: Race[];
            rating: Rating;
            /** @description Those in the games other than `main`, by id. */
            other_ratings: {
                [key: string]: Rating;
            };
            rating_history: RatingChange[];
            season_standings: SeasonResult[];
            reports: OwnReport[];
            arenas: OwnArena[];
        };
        /** PlayerDetails */
        PlayerDetails: {
            id: string;
            name: string;
            /** @enum {string} */
            status: "active" | "banned" | "erased";
            /** @description Also true of an erased player whose external id is banned. */
            banned: boolean;
            banned_until: string | null;
            /** @description Whether the public leaderboards leave the player out. */
            hidden: boolean;
            name_locked: boolean;
            username: string | null;
            external_id: string | null;
            friend_code: string | null;
            /** Format: date-time */
            created_at: string;
            /** @description The guests that were merged into this player. */
            former_ids: string[];
            /** @description Erased players who had the same external id. */
            erased_ids: string[];
            /** @description The latest 20. */
            former_names: FormerName[];
            online: boolean;
            /**
             * Format: date-time
             * @description To within five minutes.
             */
            last_seen_at: string;
            /** @description Whose record, rating, rounds, imports and `fair_play` these are. */
            game: string;
            record: PlayerRecord;
            rating: Rating;
            /** @description The latest 20 Dailies. `/rounds` lists them all. */
            rounds: Round[];
            /** @description The latest 20. `/races` lists them all. */
            races: Race[];
            /** @description The latest 20. `/imports` lists them all. */
            imports: ImportDetails[];
            friends: Contact[];
            /** @description The latest 1,000 whom the player has blocked. */
            blocks: Contact[];
            /** @description The latest 1,000 who have blocked the player. */
            blocked_by: Contact[];
            groups: GroupOverview[];
            sessions: PlayerSession[];
            /** @description One for each game in which they are flagged. */
            flags: Flag[];
            fair_play: FairPlay;
            /** @description The latest 20 about the player, open or not. */
            reports: Report[];
        };
        /** PlayerPage */
        PlayerPage: {
            items: Player[];
            next: string | null;
        };
        /** PlayerRenaming */
        PlayerRenaming: {
            name: string;
            /** @description Up to 500 characters for the audit. It is kept out of the event log. */
            reason?: string | null;
            /** @description Also stops the player from changing it. By default false. */
            lock?: boolean;
        };
        /** PlayerSession */
        PlayerSession: {
            id: string;
            /** Format: date-time */
            created_at: string;
            device: string | null;
            /**
             * Format: date-time
             * @description To within five minutes.
             */
            used_at: string;
        };
        /** PlayerSummary */
        PlayerSummary: {
            id: string;
            name: string;
            /** @enum {string} */
            status: "active" | "banned" | "erased";
            /** @description Also true of an erased player whose external id is banned. */
            banned: boolean;
            banned_until: string | null;
            /** @description Whether the public leaderboards leave the player out. */
            hidden: boolean;
            name_locked: boolean;
            username: string | null;
            external_id: string | null;
            friend_code: string | null;
            /** Format: date-time */
            created_at: string;
            /** @description The one that matched, if their name does not. */
            former_name: string | null;
        };
        /** PlayerSummaryPage */
        PlayerSummaryPage: {
            items: PlayerSummary[];
            next: string | null;
        };
        /** Problem */
        Problem: {
            type: string;
            title: string;
            status: number;
            code: ErrorCode;
            detail: string;
            /** @description With `forbidden`, if a ban is why. */
            ban?: BanNotice;
        };
        /** ProjectionStatus */
        ProjectionStatus: {
            name: string;
            version: number;
            position: number;
            /** @description Events in the log, of any type, that it has yet to pass. */
            behind: number;
            /**
             * @description An `outdated` one is being rebuilt. A `newer` one is run by a newer release.
             * @enum {string}
             */
            state: "ok" | "halted" | "outdated" | "newer";
            /** @description The event that it cannot apply, and why. */
            halted_at: string | null;
        };
        /** ProjectionStatusPage */
        ProjectionStatusPage: {
            items: ProjectionStatus[];
            next: string | null;
        };
        /** Queue */
        Queue: {
            flags: FlagCounts;
            open_reports: ReportCounts;
            resolved_reports: ReportCounts;
        };
        /** RaceEnding */
        RaceEnding: {
            /** @description From when the caller may end the race. Null while a rival who plays on is there. */
            allowed_at: string | null;
        };
        /** RaceFunnel */
        RaceFunnel: {
            created: number;
            joined: Share;
            started: Share;
            finished: Share;
            host_left: Share;
            timed_out: Share;
            seats_taken: number;
            racers_started: Share;
            racers_finished: Share;
            racers_left: Share;
            racers_out_of_time: Share;
        };
        /** RacePage */
        RacePage: {
            items: Race[];
            next: string | null;
        };
        /** RankedOpener */
        RankedOpener: {
            guess: string;
            rounds: number;
            average: number;
            estimate: number;
            low: number;
            high: number;
        };
        /** Rating */
        Rating: {
            /** @description It starts at 1,500. */
            rating: number;
            /** @description How uncertain it is. It starts at 500. */
            deviation: number;
            races: number;
            /** @description Whether it rests on fewer than five races. */
            provisional: boolean;
        };
        /** RatingChange */
        RatingChange: {
            race_id: string;
            game: string;
            /** Format: date-time */
            at: string;
            player: Player;
            place: number;
            /** @description After the race. */
            rating: number;
            change: number;
            provisional: boolean;
            /** @description Why `change` is not what the places alone would give. */
            limited_by: ("daily_limit" | "new_rival" | "no_guess" | "provisional_rival")[];
            /** @description Whether a merge has since kept another rating than this. */
            superseded: boolean;
            /** @description Whether every racer shared first place, so that nobody won. */
            drawn: boolean;
        };
        /** RatingChangePage */
        RatingChangePage: {
            items: RatingChange[];
            next: string | null;
        };
        /** RatingStanding */
        RatingStanding: {
            /** @description It starts at 1,500. */
            rating: number;
            /** @description How uncertain it is. It starts at 500. */
            deviation: number;
            races: number;
            /** @description Whether it rests on fewer than five races. */
            provisional: boolean;
            player: Player;
            rank: number;
        };
        /** RatingStandingPage */
        RatingStandingPage: {
            items: RatingStanding[];
            next: string | null;
        };
        /** Reaction */
        Reaction: {
            round_id: string;
            player: Player;
            /** @enum {string} */
            emoji: "👏" | "🔥" | "😮" | "😂" | "😭";
        };
        /** ReactionPage */
        ReactionPage: {
            items: Reaction[];
            next: string | null;
        };
        /** Record */
        Record: {
            played: number;
            solved: number;
            best: number | null;
            average: number | null;
            last: number | null;
            streak: number;
            best_streak: number;
            distribution: {
                [key: string]: number;
            };
            /** @description Those of the last five weeks. It is left out if there are none. */
            recent_imports?: ImportedResult[];
        };
        /** Recovery */
        Recovery: {
            username: string;
            recovery_code: string;
            password: string;
        };
        /** RecoveryCode */
        RecoveryCode: {
            recovery_code: string;
        };
        /** Registration */
        Registration: {
            username: string;
            password: string;
            /** @description The public name. Without it a guest keeps theirs, and a new player is given one. */
            name?: string | null;
        };
        /** Renaming */
        Renaming: {
            name: string;
            /** @description Up to 500 characters for the audit. It is kept out of the event log. */
            reason?: string | null;
        };
        /** Report */
        Report: {
            id: string;
            /** Format: date-time */
            at: string;
            reporter: Player;
            player: Player | null;
            group_id: string | null;
            /** @enum {string} */
            about: "name" | "player";
            /** @description The player's or the group's when it was reported, unless erased. */
            name: string;
            comment: string | null;
            open: boolean;
            resolved_at: string | null;
            /** @description The key's name. */
            resolved_by: string | null;
        };
        /** ReportCounts */
        ReportCounts: {
            total: number;
            /** @description Of a player's conduct. */
            player: number;
            /** @description Of a player's name. */
            name: number;
            /** @description Of a group's name. */
            group: number;
        };
        /** ReportPage */
        ReportPage: {
            items: Report[];
            next: string | null;
        };
        /** Retention */
        Retention: {
            day_1: Share;
            day_7: Share;
        };
        /** Rival */
        Rival: {
            player_id: string;
        };
        /** RotatedCodes */
        RotatedCodes: {
            /**
             * Format: date
             * @description From this day on, every drawn code is from the new key.
             */
            first_day: string;
            /** @description How many of those days keep a code that an editor chose. */
            chosen: number;
        };
        /** RoundDetails */
        RoundDetails: {
            round: Round;
            /**
             * @description Why it does not count, if it does not.
             * @enum {null|string}
             */
            withdrawn: "superseded" | "voided" | "player_gone" | null;
            /** @description Null while the round is open, or its digits are hidden. */
            analysis: Analysis | null;
            can_void: boolean;
            can_unvoid: boolean;
            /** @description For a voided round that cannot be unvoided. */
            why_void_stays: string | null;
        };
        /** RoundPage */
        RoundPage: {
            items: Round[];
            next: string | null;
        };
        /** Ruleset */
        Ruleset: {
            id: string;
            digits: string;
            repeats: boolean;
            /** @enum {string} */
            feedback: "counts" | "marks";
            max_guesses: number | null;
            points: number[] | null;
            name: string;
            length: number;
            /** @enum {string} */
            kind: "digits" | "symbols" | "words";
            symbols: CodeSymbol[];
            folds: {
                [key: string]: string;
            };
            hard: boolean;
            size: number;
            hidden: boolean;
            labels: Labels;
        };
        /** RulesetCorrection */
        RulesetCorrection: {
            name?: string | null;
            labels?: LabelChanges;
            /** @description Up to 500 characters for the audit. It is kept out of the event log. */
            reason?: string | null;
        };
        /** RulesetPage */
        RulesetPage: {
            items: Ruleset[];
            next: string | null;
        };
        /** Schedule */
        Schedule: {
            game: string;
            /** Format: date */
            today: string;
            time_zone: string;
            /** @description Today's ruleset, and each change to come. */
            entries: ScheduleEntry[];
        };
        /** ScheduleChange */
        ScheduleChange: {
            ruleset: string;
            /** @description YYYY-MM-DD in the game's time zone, or `today`. */
            first_day: string;
            /** @description Also drops what is scheduled from later days. By default false. */
            drop_later?: boolean;
            /** @description The game's id. By default "main". */
            game?: string;
            /** @description Up to 500 characters for the audit. It is kept out of the event log. */
            reason?: string | null;
        };
        /** ScheduleEntry */
        ScheduleEntry: {
            /** Format: date */
            first_day: string;
            ruleset: string;
        };
        /** SearchResults */
        SearchResults: {
            /** @description `GET /v1/admin/players?q=` takes its `next`. */
            players: PlayerSummaryPage;
            /** @description At most 50. A season finds its group. */
            groups: GroupOverview[];
            rounds: Round[];
            races: Race[];
            reports: Report[];
            /** @description For an entry's id, or that of a key, a webhook or a closed group. */
            audit: AuditEntry[];
        };
        /** Season */
        Season: {
            id: string;
            group_id: string;
            game: string;
            name: string;
            /** @description From 1, among the seasons that have repeated from one. */
            number: number;
            /** Format: date */
            first_day: string;
            /** Format: date */
            last_day: string;
            best_of: number | null;
            /** @enum {null|string} */
            repeat: "weekly" | "monthly" | null;
            /** @enum {string} */
            status: "upcoming" | "running" | "final";
            /** @description Once it is final: all who share the first rank. */
            winners: Player[];
            standings: SeasonStanding[];
        };
        /** SeasonChange */
        SeasonChange: {
            name?: string | null;
            /** @description Null makes this season the last. */
            repeat?: ("weekly" | "monthly") | null;
        };
        /** SeasonLine */
        SeasonLine: {
            player: Player;
            /** @description The player's total after each of the days, if any has points. */
            points: number[] | null;
            /** @description Likewise, their solves. */
            solved: number[];
        };
        /** SeasonOverview */
        SeasonOverview: {
            id: string;
            name: string;
            game: string;
            /** Format: date */
            first_day: string;
            /** Format: date */
            last_day: string;
            /** @enum {string} */
            status: "upcoming" | "running" | "final";
        };
        /** SeasonProgress */
        SeasonProgress: {
            /** @description From the first day to the last, or to today. */
            days: string[];
            /** @description The six leaders, and the caller. */
            lines: SeasonLine[];
        };
        /** SeasonResult */
        SeasonResult: {
            season_id: string;
            group_id: string;
            game: string;
            name: string;
            number: number;
            /** Format: date */
            first_day: string;
            /** Format: date */
            last_day: string;
            rank: number;
            points: number | null;
            played: number;
            solved: number;
            guesses: number;
        };
        /** SeasonStanding */
        SeasonStanding: {
            player: Player;
            rank: number;
            /** @description Null if none of the season's days has points. */
            points: number | null;
            /** @description Every Daily, including those that `best_of` leaves out. */
            played: number;
            /** @description Of the Dailies that count. */
            solved: number;
            /** @description In the Dailies that count, solved or not. */
            guesses: number;
            /** @description False for someone who has left the group. */
            member: boolean;
        };
        /** SeasonSummary */
        SeasonSummary: {
            id: string;
            group_id: string;
            game: string;
            name: string;
            /** @description From 1, among the seasons that have repeated from one. */
            number: number;
            /** Format: date */
            first_day: string;
            /** Format: date */
            last_day: string;
            best_of: number | null;
            /** @enum {null|string} */
            repeat: "weekly" | "monthly" | null;
            /** @enum {string} */
            status: "upcoming" | "running" | "final";
            /** @description Once it is final: all who share the first rank. */
            winners: Player[];
        };
        /** SeasonSummaryPage */
        SeasonSummaryPage: {
            items: SeasonSummary[];
            next: string | null;
        };
        /** SentRaceReaction */
        SentRaceReaction: {
            race_id: string;
            /** @enum {string} */
            emoji: "👏" | "🔥" | "😮" | "😂" | "😭";
            /** Format: date-time */
            at: string;
        };
        /** Session */
        Session: {
            token: string;
            player: Player;
        };
        /** SeveralDays */
        SeveralDays: {
            /** @description Each is YYYY-MM-DD. */
            days: string[];
            /** @description The game's id. By default "main". */
            game?: string;
            /** @description Up to 500 characters for the audit. It is kept out of the event log. */
            reason?: string | null;
        };
        /** SeveralReports */
        SeveralReports: {
            report_ids: string[];
            /** @description Up to 500 characters for the audit. It is kept out of the event log. */
            reason?: string | null;
        };
        /** SeveralRounds */
        SeveralRounds: {
            round_ids: string[];
            /** @description Up to 500 characters for the audit. It is kept out of the event log. */
            reason?: string | null;
        };
        /** Share */
        Share: {
            count: number;
            of: number;
            percent: number | null;
        };
        /** ShareText */
        ShareText: {
            text: string;
            plain_text: string;
            url: string;
        };
        /** SignInLink */
        SignInLink: {
            /** @description Where to send the browser. */
            url: string;
            /** @description The secret in the `url`, for a front end of your own. */
            code: string;
            /** Format: date-time */
            expires_at: string;
        };
        /** Standing */
        Standing: {
            player: Player;
            rank: number;
            /** @description Null if none of the player's days had points. */
            points: number | null;
            played: number;
            solved: number;
            /** @description In all those Dailies, solved or not. */
            guesses: number;
        };
        /** StandingPage */
        StandingPage: {
            items: Standing[];
            next: string | null;
        };
        /** TurnAnalysis */
        TurnAnalysis: {
            turn: number;
            guess: string;
            before: number;
            after: number;
            bits: number;
            possible: boolean;
            /** @description The first turn whose clue ruled this guess out. */
            ruled_out_by: number | null;
            expected_left: number;
            best_guess: string;
            best_expected_left: number;
            skill: number;
            luck: number;
            /** @description Whether `best_guess` is only the best of a sample. */
            approximate: boolean;
        };
        /** TurnFigures */
        TurnFigures: {
            turn: number;
            guesses: number;
            median_thinking_s: number | null;
            drop_off: Share;
            shown_guesses: number;
            consistent: Share;
            average_codes_left: number | null;
        };
        /** Versus */
        Versus: {
            wins: number;
            draws: number;
            losses: number;
        };
        /** Webhook */
        Webhook: {
            id: string;
            /** @description Without its password and query, or a chat's secret path. */
            url: string;
            events: string[];
            group_id: string | null;
            game: string | null;
            language: string | null;
            /** @enum {string} */
            format: "json" | "slack" | "discord";
            external_ids: boolean;
            /** Format: date-time */
            created_at: string;
            /** @enum {string} */
            status: "ok" | "failing" | "paused" | "gone" | "group_closed";
            /**
             * @description `failing` is after five days of failures.
             * @enum {null|string}
             */
            paused_by: "operator" | "failing" | "restore" | null;
            /** @description Events in the log, of any type, that it has yet to pass. */
            backlog: number;
            /** @description When the first of those happened. */
            waiting_since: string | null;
            /** @description Failed tries in a row. */
            failures: number;
            /** @description When the first of those was. */
            failing_since: string | null;
            last_success_at: string | null;
            last_failure: WebhookFailure | null;
        };
        /** WebhookFailure */
        WebhookFailure: {
            /** Format: date-time */
            at: string;
            cause: string;
            /** @description Null once it has recovered, and while it is paused or gone. */
            next_try_at: string | null;
        };
        /** WebhookPage */
        WebhookPage: {
            items: Webhook[];
            next: string | null;
        };
        /** WebhookSecret */
        WebhookSecret: {
            id: string;
            /** @description Verifies each message's signature. No other route shows it. */
            secret: string;
        };
        /** WeighedRound */
        WeighedRound: {
            id: string;
            /** Format: date */
            day: string;
            /** @description The evidence of this round alone, up to 100. 1 is none. */
            weight: number;
            /** @description What this round multiplied the player's evidence by. */
            factor: number;
            /** @description The player's evidence after this round. */
            evidence: number;
            /** @description The guess that found the code, if one did. */
            cracked_on: number | null;
            /** @description The guess that earlier clues explain least. */
            luckiest_turn: number;
            /** @description How many codes fitted the clues before that guess. */
            codes_left: number;
        };
        Routes: {
            "POST /v1/accounts": {
                body: Registration;
                answer: NewAccount;
            };
            "POST /v1/accounts/recover": {
                body: Recovery;
                answer: NewAccount;
            };
            "POST /v1/me/password": {
                body: NewPassword;
                answer: null;
            };
            "POST /v1/me/recovery-code": {
                body: Confirmation;
                answer: RecoveryCode;
            };
            "POST /v1/me/merge": {
                body: GuestToken;
                answer: null;
            };
            "POST /v1/sessions/link": {
                body: LinkCode;
                answer: Session;
            };
            "POST /v1/guests": {
                body?: Naming;
                answer: Session;
            };
            "GET /v1/me": {
                answer: Me;
            };
            "DELETE /v1/me": {
                body?: Erasure;
                answer: null;
            };
            "PATCH /v1/me": {
                body?: Naming;
                answer: Me;
            };
            "POST /v1/me/friend-code": {
                answer: Me;
            };
            "GET /v1/sessions": {
                query?: {
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: LoginPage;
            };
            "POST /v1/sessions": {
                body: Credentials;
                answer: Session;
            };
            "DELETE /v1/sessions/current": {
                answer: null;
            };
            "DELETE /v1/sessions/{id}": {
                path: {
                    id: string;
                };
                answer: null;
            };
            "PUT /v1/sessions/cookie": {
                answer: null;
            };
            "POST /v1/sessions/cookie": {
                answer: KeptToken;
            };
            "POST /v1/sessions/oidc": {
                body: OidcSignIn;
                answer: Session;
            };
            "POST /v1/sessions/oidc/start": {
                body: OidcStart;
                answer: OidcAuthorization;
            };
            "POST /v1/sessions/oidc/code": {
                body: OidcCode;
                answer: IdToken;
            };
            "GET /v1/admin/key": {
                answer: OwnKey;
            };
            "GET /v1/admin/keys": {
                answer: KeyPage;
            };
            "POST /v1/admin/keys": {
                body: NewKey;
                answer: CreatedKey;
            };
            "DELETE /v1/admin/keys/{id}": {
                path: {
                    id: string;
                };
                body?: Explained;
                answer: null;
            };
            "POST /v1/admin/sessions": {
                body: ExternalSignIn;
                answer: Session;
            };
            "POST /v1/admin/sessions/links": {
                body: NewSignInLink;
                answer: SignInLink;
            };
            "POST /v1/admin/sessions/end": {
                body: ExternalSignOut;
                answer: null;
            };
            "GET /v1/rounds/{id}/analysis": {
                path: {
                    id: string;
                };
                answer: Analysis;
            };
            "GET /v1/rounds/{id}/hint": {
                path: {
                    id: string;
                };
                answer: Hint;
            };
            "GET /v1/rounds/{id}": {
                path: {
                    id: string;
                };
                query?: {
                    /** @description The round as it stood after this guess. */
                    turn?: number | null;
                };
                answer: Round;
            };
            "POST /v1/rounds/{id}/guesses": {
                path: {
                    id: string;
                };
                body: NewGuess;
                answer: Round;
            };
            "POST /v1/rounds/{id}/resign": {
                path: {
                    id: string;
                };
                answer: Round;
            };
            "GET /v1/rounds/{id}/events": {
                path: {
                    id: string;
                };
                query?: {
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: EventPage;
            };
            "GET /v1/rounds/{id}/share": {
                path: {
                    id: string;
                };
                answer: ShareText;
            };
            "GET /v1/rulesets": {
                answer: RulesetPage;
            };
            "GET /v1/admin/rulesets": {
                answer: RulesetPage;
            };
            "POST /v1/admin/rulesets": {
                body: NewRuleset;
                answer: Ruleset;
            };
            "PATCH /v1/admin/rulesets/{id}": {
                path: {
                    id: string;
                };
                body: RulesetCorrection;
                answer: ActedRuleset;
            };
            "POST /v1/admin/rulesets/{id}/hide": {
                path: {
                    id: string;
                };
                body?: Explained;
                answer: ActedRuleset;
            };
            "POST /v1/admin/rulesets/{id}/unhide": {
                path: {
                    id: string;
                };
                body?: Explained;
                answer: ActedRuleset;
            };
            "GET /v1/games": {
                answer: GamePage;
            };
            "GET /v1/daily": {
                query?: {
                    /**
                     * @description The game's id.
                     * @default main
                     */
                    game?: string;
                };
                answer: Daily;
            };
            "GET /v1/opening": {
                query?: {
                    /**
                     * @description The game's id.
                     * @default main
                     */
                    game?: string;
                };
                answer: Opening;
            };
            "POST /v1/daily/round": {
                body?: DailyWanted;
                answer: Round;
            };
            "GET /v1/days/{day}": {
                path: {
                    /** @description YYYY-MM-DD, or `today`. */
                    day: string;
                };
                query?: {
                    /**
                     * @description The game's id.
                     * @default main
                     */
                    game?: string;
                };
                answer: DaySummary;
            };
            "GET /v1/days/{day}/result": {
                path: {
                    /** @description YYYY-MM-DD, or `today`. */
                    day: string;
                };
                query?: {
                    /**
                     * @description The game's id.
                     * @default main
                     */
                    game?: string;
                };
                answer: DayResult;
            };
            "GET /v1/days/{day}/leaderboard": {
                path: {
                    /** @description YYYY-MM-DD, or `today`. */
                    day: string;
                };
                query?: {
                    /**
                     * @description The game's id.
                     * @default main
                     */
                    game?: string;
                    /**
                     * @description The page with the caller in its middle.
                     * @enum {null|string}
                     */
                    around?: "me" | null;
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: Table;
            };
            "POST /v1/practice/rounds": {
                body?: NewPractice;
                answer: Round;
            };
            "GET /v1/rounds/{id}/comparison": {
                path: {
                    id: string;
                };
                answer: ArchiveComparison;
            };
            "GET /v1/me/record": {
                query?: {
                    /**
                     * @description The game's id.
                     * @default main
                     */
                    game?: string;
                };
                answer: PlayerRecord;
            };
            "GET /v1/me/rounds": {
                query?: {
                    /**
                     * @description The game's id.
                     * @default main
                     */
                    game?: string;
                    /**
                     * @description `practice` lists open practice rounds, and `all_practice` every one.
                     * @default daily
                     * @enum {string}
                     */
                    mode?: "daily" | "practice" | "all_practice";
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: RoundPage;
            };
            "GET /v1/me/calendar": {
                query: {
                    /** @description YYYY-MM-DD, or `today`. */
                    from: string;
                    /** @description Likewise, and included. At most 62 days in all. */
                    to: string;
                    /**
                     * @description The game's id.
                     * @default main
                     */
                    game?: string;
                };
                answer: Calendar;
            };
            "GET /v1/admin/schedule": {
                query?: {
                    /**
                     * @description The game's id.
                     * @default main
                     */
                    game?: string;
                };
                answer: Schedule;
            };
            "POST /v1/admin/schedule": {
                body: ScheduleChange;
                answer: ActedSchedule;
            };
            "POST /v1/admin/codes/rotate": {
                body?: Explained;
                answer: RotatedCodes;
            };
            "GET /v1/admin/codes": {
                query: {
                    /** @description YYYY-MM-DD, or `today`. */
                    from: string;
                    /** @description Likewise, and included. At most 62 days in all. */
                    to: string;
                    /**
                     * @description The game's id.
                     * @default main
                     */
                    game?: string;
                };
                answer: CodeCalendar;
            };
            "POST /v1/admin/codes": {
                body: CodeChoices;
                answer: ActedCodeCalendar;
            };
            "GET /v1/admin/games": {
                answer: GamePage;
            };
            "POST /v1/admin/games": {
                body: NewGame;
                answer: ActedGame;
            };
            "PATCH /v1/admin/games/{id}": {
                path: {
                    id: string;
                };
                body: GameChange;
                answer: ActedGame;
            };
            "GET /v1/days/{day}/friends": {
                path: {
                    /** @description YYYY-MM-DD, or `today`. */
                    day: string;
                };
                query?: {
                    /**
                     * @description The game's id.
                     * @default main
                     */
                    game?: string;
                    /** @description The Table as it stood at this time, with the digits that one may see now. */
                    at?: string | null;
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: Table;
            };
            "GET /v1/groups/{id}/days/{day}": {
                path: {
                    id: string;
                    /** @description YYYY-MM-DD, or `today`. */
                    day: string;
                };
                query?: {
                    /**
                     * @description The game's id.
                     * @default main
                     */
                    game?: string;
                    /** @description The Table as it stood at this time, with the digits that one may see now. */
                    at?: string | null;
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: Table;
            };
            "GET /v1/groups/{id}/games": {
                path: {
                    id: string;
                };
                query?: {
                    /**
                     * @description YYYY-MM-DD, or `today`.
                     * @default today
                     */
                    day?: string;
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: MemberGamesPage;
            };
            "GET /v1/leaderboards/{period}": {
                path: {
                    /** @enum {string} */
                    period: "week" | "month" | "all";
                };
                query?: {
                    /**
                     * @description The game's id.
                     * @default main
                     */
                    game?: string;
                    /**
                     * @description `all`, `friends` or `group:ID`.
                     * @default all
                     */
                    scope?: string;
                    /**
                     * @description A day in the week or month wanted.
                     * @default today
                     */
                    day?: string;
                    /** @description For friends or a group: a first day, in place of the period's. */
                    from?: string | null;
                    /** @description Likewise, a last day. */
                    to?: string | null;
                    /**
                     * @description The page with the caller in its middle.
                     * @enum {null|string}
                     */
                    around?: "me" | null;
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: StandingPage;
            };
            "GET /v1/friends": {
                query?: {
                    /**
                     * @description The game's id.
                     * @default main
                     */
                    game?: string;
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: FriendPage;
            };
            "POST /v1/friends": {
                body: NewFriend;
                answer: Friendship;
            };
            "DELETE /v1/friends/{player_id}": {
                path: {
                    player_id: string;
                };
                answer: null;
            };
            "GET /v1/blocks": {
                query?: {
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: PlayerPage;
            };
            "PUT /v1/blocks/{player_id}": {
                path: {
                    player_id: string;
                };
                answer: null;
            };
            "DELETE /v1/blocks/{player_id}": {
                path: {
                    player_id: string;
                };
                answer: null;
            };
            "POST /v1/groups": {
                body: GroupName;
                answer: Group;
            };
            "POST /v1/groups/join": {
                body: Invitation;
                answer: Group;
            };
            "GET /v1/groups/{id}": {
                path: {
                    id: string;
                };
                answer: Group;
            };
            "PATCH /v1/groups/{id}": {
                path: {
                    id: string;
                };
                body: GroupName;
                answer: Group;
            };
            "POST /v1/groups/{id}/invite": {
                path: {
                    id: string;
                };
                answer: Group;
            };
            "POST /v1/groups/{id}/owner": {
                path: {
                    id: string;
                };
                body: NewOwner;
                answer: Group;
            };
            "POST /v1/groups/{id}/leave": {
                path: {
                    id: string;
                };
                answer: null;
            };
            "DELETE /v1/groups/{id}/members/{player_id}": {
                path: {
                    id: string;
                    player_id: string;
                };
                answer: null;
            };
            "GET /v1/me/groups": {
                query?: {
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: GroupPage;
            };
            "PUT /v1/rounds/{id}/reaction": {
                path: {
                    id: string;
                };
                body: NewReaction;
                answer: null;
            };
            "DELETE /v1/rounds/{id}/reaction": {
                path: {
                    id: string;
                };
                answer: null;
            };
            "GET /v1/rounds/{id}/reactions": {
                path: {
                    id: string;
                };
                query?: {
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: ReactionPage;
            };
            "GET /v1/days/{day}/reactions": {
                path: {
                    /** @description YYYY-MM-DD, or `today`. */
                    day: string;
                };
                query?: {
                    /**
                     * @description `friends` or `group:ID`.
                     * @default friends
                     */
                    scope?: string;
                    /**
                     * @description The game's id.
                     * @default main
                     */
                    game?: string;
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: ReactionPage;
            };
            "POST /v1/matchmaking": {
                body?: MatchWanted;
                answer: Match;
            };
            "DELETE /v1/matchmaking": {
                answer: null;
            };
            "POST /v1/races": {
                body?: NewRace;
                answer: Race;
            };
            "POST /v1/races/join": {
                body: Invitation;
                answer: Race;
            };
            "POST /v1/races/{id}/ready": {
                path: {
                    id: string;
                };
                answer: Race;
            };
            "DELETE /v1/races/{id}/ready": {
                path: {
                    id: string;
                };
                answer: Race;
            };
            "POST /v1/races/{id}/start": {
                path: {
                    id: string;
                };
                answer: Race;
            };
            "POST /v1/races/{id}/leave": {
                path: {
                    id: string;
                };
                answer: Race;
            };
            "GET /v1/races/{id}/end": {
                path: {
                    id: string;
                };
                answer: RaceEnding;
            };
            "POST /v1/races/{id}/end": {
                path: {
                    id: string;
                };
                answer: Race;
            };
            "GET /v1/races/{id}/invitees": {
                path: {
                    id: string;
                };
                answer: InviteePage;
            };
            "POST /v1/races/{id}/challenge": {
                path: {
                    id: string;
                };
                body: Rival;
                answer: Race;
            };
            "POST /v1/races/{id}/decline": {
                path: {
                    id: string;
                };
                answer: null;
            };
            "POST /v1/races/{id}/rematch": {
                path: {
                    id: string;
                };
                answer: Race;
            };
            "GET /v1/races/{id}": {
                path: {
                    id: string;
                };
                answer: Race;
            };
            "GET /v1/races/{id}/events": {
                path: {
                    id: string;
                };
                query?: {
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: EventPage;
            };
            "POST /v1/invites/preview": {
                body: Invitation;
                answer: InvitePreview;
            };
            "GET /v1/friends/{player_id}/versus": {
                path: {
                    player_id: string;
                };
                query?: {
                    /**
                     * @description The game's id.
                     * @default main
                     */
                    game?: string;
                };
                answer: HeadToHead;
            };
            "GET /v1/me/inbox": {
                answer: Inbox;
            };
            "GET /v1/me/races": {
                query?: {
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: RacePage;
            };
            "POST /v1/races/{id}/reactions": {
                path: {
                    id: string;
                };
                body: NewReaction;
                answer: null;
            };
            "GET /v1/groups/{id}/seasons": {
                path: {
                    id: string;
                };
                query?: {
                    /**
                     * @description The game's id.
                     * @default main
                     */
                    game?: string;
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: SeasonSummaryPage;
            };
            "POST /v1/groups/{id}/seasons": {
                path: {
                    id: string;
                };
                body: NewSeason;
                answer: Season;
            };
            "GET /v1/seasons/{id}": {
                path: {
                    id: string;
                };
                answer: Season;
            };
            "DELETE /v1/seasons/{id}": {
                path: {
                    id: string;
                };
                answer: null;
            };
            "PATCH /v1/seasons/{id}": {
                path: {
                    id: string;
                };
                body: SeasonChange;
                answer: Season;
            };
            "GET /v1/seasons/{id}/progress": {
                path: {
                    id: string;
                };
                answer: SeasonProgress;
            };
            "GET /v1/me/rating": {
                query?: {
                    /**
                     * @description The game's id.
                     * @default main
                     */
                    game?: string;
                };
                answer: Rating;
            };
            "GET /v1/me/rating/history": {
                query?: {
                    /**
                     * @description The game's id.
                     * @default main
                     */
                    game?: string;
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: RatingChangePage;
            };
            "GET /v1/races/{id}/ratings": {
                path: {
                    id: string;
                };
                answer: RatingChangePage;
            };
            "GET /v1/ratings": {
                query?: {
                    /**
                     * @description The game's id.
                     * @default main
                     */
                    game?: string;
                    /**
                     * @description `all`, `friends`, `group:ID` or `race:ID`.
                     * @default all
                     */
                    scope?: string;
                    /**
                     * @description The page with the caller in its middle.
                     * @enum {null|string}
                     */
                    around?: "me" | null;
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: RatingStandingPage;
            };
            "GET /v1/analytics/guesses": {
                query?: {
                    /** @description The game's id. By default `main`. */
                    game?: string | null;
                    /** @description By default the game's today. Outside the Daily, and with no `game`, it is `codebreak-4`. */
                    ruleset?: string | null;
                    /**
                     * @description `race` is on a fresh code: a raced Daily is `daily`.
                     * @default daily
                     * @enum {string}
                     */
                    mode?: "daily" | "practice" | "race";
                    /** @description YYYY-MM-DD, or `today`. By default, the first day. */
                    from?: string | null;
                    /**
                     * @description YYYY-MM-DD, or `today`. It is included.
                     * @default today
                     */
                    to?: string;
                    /**
                     * @description `all`, `me`, `friends` or `group:ID`.
                     * @default all
                     */
                    scope?: string;
                    /**
                     * @description Only the Dailies that were played alone, or were raced.
                     * @default all
                     * @enum {string}
                     */
                    played?: "all" | "solo" | "raced";
                };
                answer: GuessAnalytics;
            };
            "POST /v1/reports": {
                body: NewReport;
                answer: OwnReport;
            };
            "GET /v1/admin/players": {
                query?: {
                    /**
                     * @description Part of a name or a former one, or a whole username, external id, id, invite or link.
                     * @default
                     */
                    q?: string;
                    /**
                     * @description In place of a search, these players, latest first.
                     * @enum {null|string}
                     */
                    status?: "new" | "banned" | "hidden" | null;
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: PlayerSummaryPage;
            };
            "GET /v1/admin/players/{id}": {
                path: {
                    id: string;
                };
                query?: {
                    /**
                     * @description The game's id.
                     * @default main
                     */
                    game?: string;
                };
                answer: PlayerDetails;
            };
            "DELETE /v1/admin/players/{id}": {
                path: {
                    id: string;
                };
                body?: Explained;
                answer: null;
            };
            "PATCH /v1/admin/players/{id}": {
                path: {
                    id: string;
                };
                body: PlayerRenaming;
                answer: ActedPlayer;
            };
            "GET /v1/admin/erased/{id}": {
                path: {
                    id: string;
                };
                answer: ErasedPlayer;
            };
            "GET /v1/admin/players/{id}/rounds": {
                path: {
                    id: string;
                };
                query?: {
                    /**
                     * @description The game's id.
                     * @default main
                     */
                    game?: string;
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: RoundPage;
            };
            "GET /v1/admin/players/{id}/races": {
                path: {
                    id: string;
                };
                query?: {
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: RacePage;
            };
            "POST /v1/admin/players/{id}/lock-name": {
                path: {
                    id: string;
                };
                body?: Explained;
                answer: ActedPlayer;
            };
            "POST /v1/admin/players/{id}/unlock-name": {
                path: {
                    id: string;
                };
                body?: Explained;
                answer: ActedPlayer;
            };
            "POST /v1/admin/players/{id}/ban": {
                path: {
                    id: string;
                };
                body?: Banning;
                answer: BannedPlayer;
            };
            "POST /v1/admin/players/{id}/unban": {
                path: {
                    id: string;
                };
                body?: Explained;
                answer: ActedPlayer;
            };
            "POST /v1/admin/players/{id}/hide": {
                path: {
                    id: string;
                };
                body?: Explained;
                answer: ActedPlayer;
            };
            "POST /v1/admin/players/{id}/unhide": {
                path: {
                    id: string;
                };
                body?: Explained;
                answer: ActedPlayer;
            };
            "POST /v1/admin/players/{id}/end-sessions": {
                path: {
                    id: string;
                };
                body?: Explained;
                answer: ActedPlayer;
            };
            "GET /v1/admin/rounds/{id}": {
                path: {
                    id: string;
                };
                answer: RoundDetails;
            };
            "GET /v1/admin/races/{id}": {
                path: {
                    id: string;
                };
                answer: Race;
            };
            "POST /v1/admin/rounds/{id}/void": {
                path: {
                    id: string;
                };
                body?: Explained;
                answer: ActedRound;
            };
            "POST /v1/admin/rounds/void": {
                body: SeveralRounds;
                answer: ActedRoundPage;
            };
            "POST /v1/admin/rounds/{id}/unvoid": {
                path: {
                    id: string;
                };
                body?: Explained;
                answer: ActedRound;
            };
            "GET /v1/admin/players/{id}/imports": {
                path: {
                    id: string;
                };
                query?: {
                    /**
                     * @description The game's id.
                     * @default main
                     */
                    game?: string;
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: ImportDetailsPage;
            };
            "POST /v1/admin/players/{id}/imports/{day}/void": {
                path: {
                    id: string;
                    day: string;
                };
                body?: ExplainedInGame;
                answer: ActedImport;
            };
            "POST /v1/admin/players/{id}/imports/void": {
                path: {
                    id: string;
                };
                body: SeveralDays;
                answer: ActedImportPage;
            };
            "POST /v1/admin/players/{id}/imports/{day}/unvoid": {
                path: {
                    id: string;
                    day: string;
                };
                body?: ExplainedInGame;
                answer: ActedImport;
            };
            "GET /v1/admin/groups/{id}": {
                path: {
                    id: string;
                };
                answer: GroupDetails;
            };
            "DELETE /v1/admin/groups/{id}": {
                path: {
                    id: string;
                };
                body?: Explained;
                answer: null;
            };
            "PATCH /v1/admin/groups/{id}": {
                path: {
                    id: string;
                };
                body: Renaming;
                answer: ActedGroup;
            };
            "POST /v1/admin/groups/{id}/owner": {
                path: {
                    id: string;
                };
                body: HandingOver;
                answer: ActedGroup;
            };
            "PATCH /v1/admin/seasons/{id}": {
                path: {
                    id: string;
                };
                body: Renaming;
                answer: ActedGroup;
            };
            "GET /v1/admin/queue": {
                answer: Queue;
            };
            "GET /v1/admin/flags": {
                query?: {
                    /**
                     * @default open
                     * @enum {string}
                     */
                    status?: "open" | "handled";
                    /** @description By default, every game's. */
                    game?: string | null;
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: FlagPage;
            };
            "POST /v1/admin/flags/{player_id}/dismiss": {
                path: {
                    player_id: string;
                };
                body?: ExplainedInGame;
                answer: null;
            };
            "POST /v1/admin/flags/{player_id}/handle": {
                path: {
                    player_id: string;
                };
                body?: ExplainedInGame;
                answer: null;
            };
            "POST /v1/admin/flags/{player_id}/reopen": {
                path: {
                    player_id: string;
                };
                body?: ExplainedInGame;
                answer: null;
            };
            "GET /v1/admin/reports": {
                query?: {
                    /**
                     * @default open
                     * @enum {string}
                     */
                    status?: "open" | "resolved";
                    /**
                     * @description Only those of a player's conduct, their name or a group's.
                     * @enum {null|string}
                     */
                    kind?: "player" | "name" | "group" | null;
                    /** @description Only the reports of this player. */
                    player_id?: string | null;
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: ReportPage;
            };
            "POST /v1/admin/reports/{id}/resolve": {
                path: {
                    id: string;
                };
                body?: Explained;
                answer: null;
            };
            "POST /v1/admin/reports/resolve": {
                body: SeveralReports;
                answer: ActedReportPage;
            };
            "POST /v1/admin/reports/{id}/reopen": {
                path: {
                    id: string;
                };
                body?: Explained;
                answer: null;
            };
            "GET /v1/admin/search": {
                query?: {
                    /**
                     * @description Part of a name or a former one, or a whole username, external id, id, invite or link.
                     * @default
                     */
                    q?: string;
                    /** @default 50 */
                    limit?: number;
                };
                answer: SearchResults;
            };
            "GET /v1/admin/audit": {
                query?: {
                    /** @description Only the actions that concern this player. */
                    player_id?: string | null;
                    /** @description Only the actions of this key. */
                    key_id?: string | null;
                    /**
                     * @description Only the actions of this kind.
                     * @enum {null|string}
                     */
                    action?: "ban" | "unban" | "erase" | "rename" | "hide" | "unhide" | "lock_name" | "unlock_name" | "dismiss_flag" | "handle_flag" | "reopen_flag" | "void" | "unvoid" | "rename_group" | "close_group" | "hand_over_group" | "rename_season" | "resolve_reports" | "reopen_report" | "sign_in" | "end_sessions" | "import" | "replace_imports" | "void_import" | "unvoid_import" | "add_ruleset" | "correct_ruleset" | "hide_ruleset" | "unhide_ruleset" | "schedule" | "add_game" | "rename_game" | "retire_game" | "reopen_game" | "choose_codes" | "rotate_codes" | "add_webhook" | "remove_webhook" | "pause_webhook" | "resume_webhook" | "create_key" | "revoke_key" | "erase_reason" | "create_arena" | "change_arena" | "cancel_arena" | null;
                    /**
                     * @description False leaves out the tokens given for external ids.
                     * @default true
                     */
                    sign_ins?: boolean;
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: AuditEntryPage;
            };
            "DELETE /v1/admin/audit/{id}/reason": {
                path: {
                    id: string;
                };
                body?: Explained;
                answer: null;
            };
            "GET /v1/admin/webhooks": {
                answer: WebhookPage;
            };
            "POST /v1/admin/webhooks": {
                body: NewWebhook;
                answer: WebhookSecret;
            };
            "DELETE /v1/admin/webhooks/{id}": {
                path: {
                    id: string;
                };
                body?: Explained;
                answer: null;
            };
            "POST /v1/admin/webhooks/{id}/pause": {
                path: {
                    id: string;
                };
                body?: Explained;
                answer: null;
            };
            "POST /v1/admin/webhooks/{id}/resume": {
                path: {
                    id: string;
                };
                body?: Explained;
                answer: null;
            };
            "GET /v1/arenas": {
                query?: {
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: ArenaSummaryPage;
            };
            "POST /v1/arenas": {
                body: NewArena;
                answer: Arena;
            };
            "GET /v1/arenas/{id}": {
                path: {
                    id: string;
                };
                query?: {
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: Arena;
            };
            "GET /v1/arenas/{id}/players/{player_id}/results": {
                path: {
                    id: string;
                    player_id: string;
                };
                query?: {
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: ArenaResultPage;
            };
            "POST /v1/arenas/{id}/join": {
                path: {
                    id: string;
                };
                answer: Arena;
            };
            "POST /v1/arenas/{id}/pause": {
                path: {
                    id: string;
                };
                answer: Arena;
            };
            "POST /v1/arenas/{id}/cancel": {
                path: {
                    id: string;
                };
                answer: Arena;
            };
            "GET /v1/admin/arenas": {
                query?: {
                    /** @description The `next` of the page before. */
                    cursor?: string | null;
                    /** @default 50 */
                    limit?: number;
                };
                answer: ArenaSummaryPage;
            };
            "POST /v1/admin/arenas": {
                body: NewStaffArena;
                answer: ActedArena;
            };
            "PATCH /v1/admin/arenas/{id}": {
                path: {
                    id: string;
                };
                body: ArenaChange;
                answer: ActedArena;
            };
            "POST /v1/admin/arenas/{id}/cancel": {
                path: {
                    id: string;
                };
                body?: Explained;
                answer: ActedArena;
            };
            "GET /v1/me/export": {
                answer: PersonalData;
            };
            "GET /v1/admin/events": {
                query?: {
                    /**
                     * @description The last position already read.
                     * @default 0
                     */
                    after?: number;
                    /** @default 1000 */
                    limit?: number;
                    /**
                     * @description Seconds to wait, if there is nothing new yet.
                     * @default 0
                     */
                    wait?: number;
                };
                answer: string;
            };
            "GET /v1/admin/projections": {
                answer: ProjectionStatusPage;
            };
            "GET /healthz": {
                answer: Health;
            };
            "GET /readyz": {
                query?: {
                    /**
                     * @description `read`, for a load balancer, also passes while PostgreSQL takes no writes.
                     * @default write
                     * @enum {string}
                     */
                    to?: "read" | "write";
                };
                answer: Health;
            };
            "GET /metrics": {
                answer: string;
            };
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}

export {};
