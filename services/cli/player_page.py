"""What `codebreak players show` prints."""

from services.cli.printing import Row, section, table, when, who
from services.views.admin.players import PlayerDetails, PlayerSummary
from services.views.ratings import Rating
from services.views.record import Record
from services.views.shapes import Race, Round


def print_page(player: PlayerDetails) -> None:
    fair_play, flagged = player.fair_play, "flagged" if player.flags else "not flagged"
    table(
        [
            ("player", player.id),
            ("name", player.name),
            ("status", status_of(player)),
            ("username", player.username),
            ("external id", player.external_id),
            ("friend code", player.friend_code),
            ("joined", when(player.created_at)),
            ("former ids", ", ".join(player.former_ids) or None),
            ("record", _record(player.record)),
            ("rating", _rating(player.rating)),
            ("evidence", f"{fair_play.evidence:.4g} against a threshold of {fair_play.threshold}: {flagged}"),
        ]
    )
    section(
        "Rounds that weigh most",
        [(r.id, r.day, f"weight {r.weight:.3g}") for flag in player.flags for r in flag.rounds],
    )
    section("Latest Dailies", [_round(each) for each in player.rounds])
    section("Latest races", [_race(each, player.id) for each in player.races])
    section("Groups", [(each.id, f"size {each.size}", each.name) for each in player.groups])
    section("Sessions", [(each.id, when(each.created_at), each.device) for each in player.sessions])
    section(
        "Latest reports",
        [
            (r.id, when(r.at), "open" if r.open else "resolved", r.about, f"by {who(r.reporter)}", r.comment)
            for r in player.reports
        ],
    )


def status_of(player: PlayerSummary) -> str:
    return f"{player.status}, hidden" if player.hidden else player.status


def _record(record: Record) -> str:
    return (
        f"played {record.played:,}, solved {record.solved:,},"
        f" streak {record.streak:,}, best streak {record.best_streak:,}"
    )


def _rating(own: Rating) -> str | None:
    return f"{own.rating:,}, rated races {own.races:,}" if own.races else None


def _round(round: Round) -> Row:
    """It has no digits, since whoever runs a command may want to play today too."""
    points = None if round.points is None else f"points {round.points}"
    return round.id, round.day, round.status, f"guesses {len(round.rows)}", points


def _race(race: Race, player_id: str) -> Row:
    """It ends with the player's round, whose id is what `void` takes."""
    own = next((racer for racer in race.racers if racer.player.id == player_id), None)
    place, round = (own.place, own.round) if own else (None, None)
    return (
        race.id,
        when(race.starts_at),
        f"{race.status}, rated" if race.rated else race.status,
        place and f"place {place} of {len(race.racers)}",
        round and f"round {round.id} {round.status}",
    )
