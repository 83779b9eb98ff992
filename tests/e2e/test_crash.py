"""Kills a busy server at random moments. `make test-crash` does it 200 times."""

import collections
import concurrent.futures
import os
import random
import subprocess
import threading
import time

from bot_games import HEADLINES, BotGame, shorten_games
from doors import HOST, ROOT
from game import Game

KILLS = int(os.environ.get("ROGUEHOLD_KILLS", 4))
SEED = int(os.environ.get("ROGUEHOLD_SEED", 1))
WINDOW = 0.250
# A fast typist's time for a key.
PACE = 0.015

# Where some keys led, when they were sent, and when their answer was on the screen.
Step = collections.namedtuple("Step", "place sent seen")


class Actor:
    """Plays on a thread of its own until the server dies, and is asked afterwards what it lost."""

    def __init__(self, game, name, tally):
        self.game, self.name, self.tally = game, name, tally
        self.player = game.telnet().register(name)
        self.trail = []

    def press(self, keys, place):
        sent = time.monotonic()
        self.player.press(keys).settle()
        self.trail.append(Step(place(), sent, time.monotonic()))
        time.sleep(PACE)

    def note_loss(self, lost):
        """The server took each key between its sending and its answer, so there are two bounds."""
        if lost:
            assert lost[-1].sent - lost[0].seen <= WINDOW, f"{self.name} lost {lost}"
            self.tally.losses.append(lost[-1].seen - lost[0].sent)
        self.trail = []


class Hero(Actor):
    """Plays the bot's games to their ends, so many actions at a time."""

    def __init__(self, game, name, tally, stride):
        super().__init__(game, name, tally)
        self.stride = stride
        self.bot = None
        self.kept = self.sent = 0  # actions: known to be stored, and sent

    def act(self):
        if self.bot is None:
            self.player.delve().settle()
            self.bot, self.trail = BotGame(self.game, self.name), []
            self.kept = self.sent = 0
        actions = self.bot.actions[self.sent:self.sent + self.stride]
        self.sent += len(actions)
        if self.sent < len(self.bot.actions):
            self.press("".join(actions), lambda: (self.sent, self.player.turn()))
        else:
            self.player.press("".join(actions)).sees(self.bot.headline)
            self.tally.endings[self.bot.run] = HEADLINES[self.bot.headline]
            self.bot = None
            self.player.press("\r").in_town()

    def come_back(self):
        self.player = self.game.telnet().log_in(self.name).settle()
        if self.bot is None:
            return
        (stored, ended), = self.game.sql("SELECT sequence, ended_at FROM runs WHERE id = ?",
                                         self.bot.run)
        assert self.kept <= stored <= self.sent and bool(ended) == (stored == len(self.bot.actions))
        if ended:
            self.bot = None
            return
        turn = self.player.delve().settle().turn()
        assert turn == dict(step.place for step in self.trail).get(stored, turn)
        self.note_loss([step for step in self.trail if step.place[0] > stored])
        self.kept = self.sent = stored


class Walker(Actor):
    """Paces east and west, so that a place and a facing tell which step was the last one kept."""

    EAST, WEST = 1, 3
    REACH = 15

    def __init__(self, game, name, tally):
        super().__init__(game, name, tally)
        self.facing = self.EAST
        self.middle = self.x()
        self.act()
        game.restart()
        self.come_back()

    def x(self):
        return int(self.player.match(r"(?m)(\d+), \d+ *$")[1])

    def act(self):
        before = self.x()
        self.press("wdsa"[self.facing], lambda: (self.x(), self.facing))
        outward = (self.x() - self.middle) * (1 if self.facing == self.EAST else -1)
        if self.x() == before or outward >= self.REACH:
            self.facing = self.EAST + self.WEST - self.facing

    def come_back(self):
        self.player = self.game.telnet().log_in(self.name).in_town().settle()
        (x, facing), = self.game.sql("SELECT x, facing FROM characters JOIN accounts"
                                     " ON id = account_id WHERE name = ?", self.name)
        assert self.x() == x
        # The last step may have been stored with its answer still on the way.
        unseen = (self.trail[-1].place[0] + (1 if self.facing == self.EAST else -1), self.facing)
        places = [step.place for step in self.trail] + [unseen]
        kept = max(i for i, place in enumerate(places) if place == (x, facing))
        self.note_loss(self.trail[kept + 1:])
        self.trail = [Step((x, facing), 0, 0)]


class Newcomers:
    """One after another registers, begins a run and abandons it."""

    def __init__(self, game, tally):
        self.game, self.tally = game, tally
        self.arrivals = 0

    def act(self):
        self.arrivals += 1
        name = f"New{self.arrivals}"
        player = self.game.telnet().register(name)
        self.tally.names.append(name)
        player.delve()
        (run,), = self.game.sql("SELECT runs.id FROM runs JOIN accounts"
                                " ON accounts.id = account_id WHERE name = ?", name)
        player.command("abandon").press("y").sees("RUN ABANDONED").hang_up()
        self.tally.endings[run] = HEADLINES["RUN ABANDONED"]

    def come_back(self):
        if self.tally.names:
            self.game.telnet().log_in(self.tally.names[-1]).hang_up()


class Tally:
    """All that players were told."""

    FAULTS = [
        "SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'",
        "SELECT * FROM pragma_foreign_key_check",
        "SELECT id FROM runs WHERE (ended_at IS NULL) = (id IN (SELECT run_id FROM scores))"
        "    OR (ended_at IS NULL) != (id IN (SELECT run_id FROM snapshots)) OR NOT unbroken"
        "    OR sequence != (SELECT total(count) FROM history WHERE run_id = id)",
        "SELECT name FROM scores WHERE name LIKE 'New%' GROUP BY name HAVING count(*) > 1",
        "SELECT 1 WHERE (SELECT total(count) FROM shelves JOIN boards USING (board)"
        "                WHERE span = 0 AND NOT best) != (SELECT count(*) FROM scores)",
    ]

    def __init__(self):
        self.names, self.endings, self.losses = [], {}, []

    def check(self, game):
        for fault in self.FAULTS:
            assert not game.sql(fault), fault
        names = collections.Counter(name for name, in game.sql("SELECT name FROM accounts"))
        assert all(names[name] == 1 for name in self.names)
        assert self.endings.items() <= dict(game.sql("SELECT run_id, outcome FROM scores")).items()

    def __str__(self):
        endings = collections.Counter(self.endings.values())
        return (f"{len(self.names)} registrations, {endings[1]} deaths, {endings[2]} victories and"
                f" {endings[3]} abandoned runs were all kept; {len(self.losses)} returns lost any"
                f" play, the worst {max(self.losses, default=0) * 1000:.0f} ms")


def kill_at_play(game, actors, seconds):
    """The time counts from when everyone has done something."""
    killed = threading.Event()
    warm = threading.Semaphore(0)

    def play(actor):
        try:
            try:
                actor.act()
            finally:
                warm.release()
            while True:
                actor.act()
        except (AssertionError, OSError):
            if not killed.is_set():
                raise

    with concurrent.futures.ThreadPoolExecutor(len(actors)) as threads:
        plays = [threads.submit(play, actor) for actor in actors]
        for _ in actors:
            warm.acquire()
        time.sleep(seconds)
        killed.set()
        game.kill()
    game.clients.close()
    for finished in plays:
        finished.result()
    assert "level=error" not in game.log(), game.log()


def kill_at_start(game, seconds):
    with subprocess.Popen(game.command, stderr=subprocess.DEVNULL, cwd=ROOT) as process:
        time.sleep(seconds)
        process.kill()


def test_a_kill_at_any_moment_costs_no_result_and_under_250_ms_of_play(tmp_path):
    chance = random.Random(SEED)
    tally = Tally()
    game = Game(tmp_path, limits__trusted=HOST, storage__snapshot_actions=150)
    shorten_games(game, floors=2, health=8)
    with game:
        actors = [Walker(game, "Walker", tally), Hero(game, "Plodder", tally, stride=1),
                  Hero(game, "Sprinter", tally, stride=40), Newcomers(game, tally)]
        for kill in range(KILLS):
            # Each result hurries everyone's commit, so every other time only the slow two play.
            kill_at_play(game, actors if kill % 2 == 0 else actors[:2], chance.uniform(0.2, 1.0))
            if chance.random() < 0.25:
                kill_at_start(game, chance.uniform(0, 0.05))
            game.start()
            tally.check(game)
            for actor in actors:
                actor.come_back()
    print(f"\n{KILLS} kills: {tally}")
