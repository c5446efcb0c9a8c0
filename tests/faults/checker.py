"""Compares the clients' histories with the stored log. It shares no code with the server."""

from collections import Counter, defaultdict
from datetime import datetime
from itertools import pairwise

MAX_GUESSES = 8
SOLVED = 4
REFUSE_WITHIN_S = 5

ROUND_EVENTS = {"round_started", "guess_scored", "round_finished"}
RACE_EVENTS = {"racer_joined", "racer_ready", "racer_left", "race_started", "race_finished", "race_cancelled"}
LAST_EVENT = {"round": "round_finished", "race": "race_finished"}


def violations(history, log):
    """One line for each broken promise. `log` is every entry that the admin route gives."""
    checks = _gapless, _stored_once, _no_ninth_guess, _delivered_once, _placed_right, _refused_promptly
    return [violation for check in checks for violation in check(history, log)]


def _gapless(history, log):
    for before, after in pairwise([0, *(entry.position for entry in log)]):
        if after != before + 1:
            yield f"broken log: position {after} follows {before}"


def _stored_once(history, log):
    stored = defaultdict(list)
    for entry in _of_type(log, "guess_scored"):
        stored[entry.data["round_id"], entry.data["row"]["guess"]].append(entry.data["row"])

    for guess in history.guesses:
        if not guess.row and guess.refusal != "round_over":
            yield f"wrong answer: {guess}"
    for guess in history.acknowledged:
        rows, told = stored.get((guess.round_id, guess.guess), []), guess.row
        if not rows:
            yield f"lost write: {guess}"
        elif len(rows) > 1:
            yield f"duplicate: {guess} is stored {len(rows)} times"
        elif _essentials(rows[0]) != (told.turn, told.guess, told.exact, told.misplaced, told.at):
            yield f"altered write: {guess} is stored as {rows[0]}"

    acknowledged = {(guess.round_id, guess.guess) for guess in history.acknowledged}
    for round_id, guess in stored.keys() - acknowledged:
        yield f"unacknowledged write: {guess} in round {round_id}"


def _no_ninth_guess(history, log):
    turns = defaultdict(list)
    for entry in _of_type(log, "guess_scored"):
        turns[entry.data["round_id"]].append(entry.data["row"]["turn"])
    for round_id, taken in turns.items():
        if len(taken) > MAX_GUESSES:
            yield f"ninth guess: round {round_id} has {len(taken)}"
        if taken != list(range(1, len(taken) + 1)):
            yield f"turns out of order: round {round_id} has {taken}"


def _delivered_once(history, log):
    topics = defaultdict(list)
    for entry in _of_type(log, *ROUND_EVENTS):
        topics[f"round:{entry.data['round_id']}"].append(entry)
    for entry in _of_type(log, *ROUND_EVENTS, *RACE_EVENTS):
        topics[f"race:{entry.data['race_id']}"].append(entry)

    for watch in history.watches:
        due = []
        for entry in topics[watch.topic]:
            if entry.position > watch.since:
                due.append((entry.position, entry.type))
            if entry.type == LAST_EVENT[watch.topic.partition(":")[0]]:
                break
        seen = [(event["position"], event["type"]) for event in watch.events]
        if missed := Counter(due) - Counter(seen):
            yield f"missed events: {list(missed)} on {watch.topic}"
        if extra := Counter(seen) - Counter(due):
            yield f"extra events: {list(extra)} on {watch.topic}"
        if seen != sorted(seen):
            yield f"events out of order: {seen} on {watch.topic}"


def _placed_right(history, log):
    ended = {entry.data["round_id"]: entry.position for entry in _of_type(log, "round_finished")}
    solves = {
        g.round_id: (g.row.turn, ended.get(g.round_id, 0))
        for g in history.acknowledged
        if g.row.exact == SOLVED
    }
    endings = defaultdict(list)
    for entry in _of_type(log, "race_finished"):
        endings[entry.data["race_id"]].append(_places_in(entry.data))
    announced = defaultdict(list)
    for watch in history.watches:
        for event in watch.events:
            if event["type"] == "race_finished":
                announced[event["race_id"]].append(_places_in(event))

    races = {race.id: race for race in history.races}
    for race_id in (entry.data["race_id"] for entry in _of_type(log, "race_created")):
        race = races.get(race_id)
        if race is None or race.status != "finished" or len(endings[race_id]) != 1:
            yield f"race not ended once: {race_id} has {len(endings[race_id])} endings"
            continue
        earned = _places_earned({racer.player.id: solves.get(racer.round.id) for racer in race.racers})
        read = {racer.player.id: racer.place for racer in race.racers}
        if wrong := [places for places in (read, *endings[race_id], *announced[race_id]) if places != earned]:
            yield f"wrong places: race {race_id} gave {wrong[0]}, not {earned}"


def _refused_promptly(history, log):
    for probe in history.probes:
        if probe.status != 503 or probe.seconds > REFUSE_WITHIN_S:
            yield f"no prompt 503: {probe}"


def _places_earned(solves):
    order = sorted(solve for solve in solves.values() if solve)
    return {player: 1 + (order.index(solve) if solve else len(order)) for player, solve in solves.items()}


def _places_in(event):
    return {placing["player_id"]: placing["place"] for placing in event["places"]}


def _essentials(row):
    return row["turn"], row["guess"], row["exact"], row["misplaced"], datetime.fromisoformat(row["at"])


def _of_type(log, *types):
    return (entry for entry in log if entry.type in types)
