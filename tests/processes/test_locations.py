"""What `serve` says about a URL. Nothing here connects."""

from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from services.cli.locations import of_postgres, of_redis

FOLDER = Path("data")


@pytest.mark.parametrize(
    ("url", "said"),
    [
        ("postgresql://ada:hunter2@db.example/game", "database game at db.example"),
        ("postgres://ada:hun%40ter2@db:6432/my%20game?sslmode=require", "database my game at db:6432"),
        ("postgresql://ada:hunter2@a:1,[::1]:2,c/game", "database game at a:1, [::1]:2, c"),
        ("postgresql://db/game?user=ada@db&password=hun@ter2&sslpassword=hunter2", "database game at db"),
        ("postgresql://?host=a,b&port=1,2&dbname=game&password=hunter2", "database game at a:1, b:2"),
        ("postgresql://a:1/other?host=::1&dbname=game", "database game at [::1]:1"),
        ("postgresql://ada:hunter2@/game?host=/run/postgresql", "database game at /run/postgresql"),
        ("postgresql://ada:hunter2@%2Frun%2Fpostgresql/game", "database game at /run/postgresql"),
        ("postgresql://ada:hunter2@", "the default database at the default host"),
        ("postgresql://ada:12/hunter2@db/game", "as given in CODEBREAK_DATABASE_URL"),
        ("postgresql://db/game&password=hunter2", "as given in CODEBREAK_DATABASE_URL"),
        ("host=db password=hunter2", "as given in CODEBREAK_DATABASE_URL"),
        ("hunter2", "as given in CODEBREAK_DATABASE_URL"),
    ],
)
def test_postgres_is_named_by_its_hosts_and_database(url, said):
    assert of_postgres(url, FOLDER) == said


@pytest.mark.parametrize(
    ("url", "said"),
    [
        ("redis://:hunter2@cache", "database 0 at cache"),
        ("redis://hunter2@cache", "database 0 at cache"),
        ("rediss://ada:hun@ter2@[::1]:6380/3", "database 3 at [::1]:6380"),
        ("redis://cache?password=hunter2&db=2&ssl_password=hunter2", "database 2 at cache"),
        ("unix://:hunter2@/run/redis.sock?db=1", "database 1 at /run/redis.sock"),
        ("unix:///run/redis.sock?password=hunter2", "database 0 at /run/redis.sock"),
        ("redis://:1234#hunter2@cache", "as given in CODEBREAK_REDIS_URL"),
        ("redis://cache/0&password=hunter2", "as given in CODEBREAK_REDIS_URL"),
        ("redis://cache,password=hunter2", "as given in CODEBREAK_REDIS_URL"),
    ],
)
def test_redis_is_named_by_its_host_and_number(url, said):
    assert of_redis(url, FOLDER) == said


@given(st.text("7x/?#@:&=,[]% ", min_size=1), st.booleans())
def test_no_part_of_a_password_is_shown_whether_or_not_it_is_escaped(password, escaped):
    typed = quote(password, safe="") if escaped else password

    assert of_postgres(f"postgresql://ada:{typed}@db/game", FOLDER) in (
        "database game at db",
        "as given in CODEBREAK_DATABASE_URL",
    )
    assert of_redis(f"redis://:{typed}@cache", FOLDER) in (
        "database 0 at cache",
        "as given in CODEBREAK_REDIS_URL",
    )
