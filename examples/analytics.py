"""Works out the guess analytics with DuckDB, from an export in any of the three formats.

codebreak export --out guesses.parquet
codebreak export --out rounds.parquet --table rounds
python examples/analytics.py guesses.parquet rounds.parquet

For a game of your own, add --ruleset FILE.toml and --time-zone ZONE.
"""

import tomllib
from argparse import ArgumentParser
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

import duckdb

FIGURES = ("distribution", "openers", "heatmap", "turns", "days")


class Rules(NamedTuple):
    """Which codes a ruleset has. An export does not say."""

    id: str
    length: int
    digits: str
    repeats: bool


RULESETS = {
    rules.id: rules
    for rules in (
        Rules("codebreak-1", 4, "123456", True),
        Rules("codebreak-2", 4, "0123456789", True),
        Rules("codebreak-3", 4, "123456789", True),
        Rules("codebreak-4", 4, "123456789", True),
        Rules("gkai", 4, "123456789", False),
    )
}

# Left to guess, a reader may take codes for numbers, and finds no columns at all in an empty NDJSON file.
_READERS = {
    ".parquet": "read_parquet($1)",
    ".csv": "read_csv($1, all_varchar = true)",
    ".ndjson": "read_ndjson($1, columns = {columns})",
}
_COLUMNS = {
    "guesses": {
        **dict.fromkeys(("turn", "exact", "misplaced", "thinking_ms"), "bigint"),
        **dict.fromkeys(("round_id", "guess", "marks"), "text"),
    },
    "rounds": {
        "guesses": "bigint",
        "day": "date",
        **dict.fromkeys(("round_id", "player_id", "mode", "ruleset", "code", "status", "withdrawn"), "text"),
    },
}


class WrongFile(Exception):
    pass


def read_rules(given: str) -> Rules:
    """From the id of a built-in ruleset, or the file that defined another."""
    if built_in := RULESETS.get(given.lower()):
        return built_in
    try:
        defined = tomllib.loads(Path(given).read_text("utf-8-sig"))
        return Rules(defined["id"].strip().lower(), defined["length"], defined["digits"], defined["repeats"])
    except (OSError, ValueError, KeyError) as error:
        raise WrongFile(
            f"{given} is neither a ruleset's TOML file nor one of {', '.join(RULESETS)}"
        ) from error


def load(database: duckdb.DuckDBPyConnection, table: str, file: Path) -> None:
    columns, reader = _COLUMNS[table], _READERS.get(file.suffix.lower())
    if reader is None or not file.is_file():
        raise WrongFile(f"{file} is not an export that ends in {' or '.join(_READERS)}")
    wrong = WrongFile(f"{file} is not an export of {table}")
    typed = ", ".join(f"{name}::{type} AS {name}" for name, type in columns.items())
    try:
        database.execute(
            f"CREATE TABLE all_{table} AS SELECT {typed} FROM {reader.format(columns=columns)}", [str(file)]
        )
    except duckdb.Error as error:
        raise wrong from error
    # A field that NDJSON lacks reads as null, which each table's first column never is.
    if database.sql(f"FROM all_{table} WHERE #1 IS NULL LIMIT 1").fetchall():
        raise wrong


def analyse(guesses: Path, rounds: Path, ruleset: str, mode: str, today: date) -> duckdb.DuckDBPyConnection:
    """A database with a view for each of `FIGURES`."""
    database = duckdb.connect()
    load(database, "guesses", guesses)
    load(database, "rounds", rounds)
    rules = read_rules(ruleset)
    for name, value in {**rules._asdict(), "ruleset": rules.id, "mode": mode, "today": today}.items():
        database.execute(f"SET VARIABLE {name} = $1", [value])
    return database.execute(Path(__file__).with_suffix(".sql").read_text("utf-8"))


def main() -> None:
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("guesses", type=Path)
    parser.add_argument("rounds", type=Path)
    parser.add_argument("--ruleset", default="codebreak-4", help="a built-in id, or a TOML file")
    parser.add_argument("--time-zone", default="Australia/Sydney", help="the installation's")
    parser.add_argument("--mode", default="daily", choices=["daily", "practice", "race"])
    given = parser.parse_args()
    try:
        today = datetime.now(ZoneInfo(given.time_zone)).date()
    except (KeyError, ValueError, OSError):
        parser.error(f"{given.time_zone} is not a time zone, such as Europe/Berlin")
    try:
        database = analyse(given.guesses, given.rounds, given.ruleset, given.mode, today)
    except WrongFile as error:
        parser.error(str(error))
    for figure in FIGURES:
        print(figure)
        database.table(figure).show(max_width=160, max_rows=10_000)


if __name__ == "__main__":
    main()
