"""Scores that nobody played, put straight into a server's database to fill its boards."""

import contextlib
import sqlite3
import time

DAY = 24 * 60 * 60
DIED, WON, ABANDONED = 1, 2, 3


def score(name, treasure, mode="campaign", floor=1, outcome=DIED, killer="ogre", days_ago=0,
          verdict=1, turns=10):
    return locals() | {"killer": killer if outcome == DIED else ""}


def insert(database, fields):
    now = int(time.time())
    fields = fields | {"now": now, "ended": now - fields["days_ago"] * DAY}
    database.execute("INSERT INTO accounts (name, name_key, password_hash, created_at, seen_at)"
                     " VALUES (:name, lower(:name), 'x', :ended, :now) ON CONFLICT DO NOTHING",
                     fields)
    run = database.execute(
        "INSERT INTO runs (account_id, mode, seed, content_hash, rules_version, started_at,"
        " ended_at) SELECT id, :mode, 7, '', 1, :ended, :ended FROM accounts WHERE name = :name",
        fields).lastrowid
    standing = "".join(f"{field % 2**32:08x}" for field in (
        ~fields["treasure"], fields["outcome"] != WON, ~fields["floor"], fields["turns"], 0, run))
    database.execute(
        "INSERT INTO scores SELECT id, account_id, :name, :mode, 1, :standing, :outcome, :killer,"
        " :treasure, :floor, :turns / 20, :turns / 300, :turns / 900, :turns / 800, :turns / 7,"
        " :turns / 12, :turns * 4 / 5, :turns, :ended, NULL, :verdict,"
        " (SELECT max(number) FROM seasons), NULL FROM runs WHERE id = :run",
        fields | {"run": run, "standing": standing})


def fake_scores(game, scores):
    """Makes the accounts that are missing, whose passwords nobody knows."""
    path = game.state / "roguehold.db"
    with contextlib.closing(sqlite3.connect(path, timeout=60)) as database, database:
        for fields in scores:
            insert(database, fields)
