#!/usr/bin/env python3
"""A small bot to start from. It plays one run through the command that it is given:

    scripts/example_bot.py build/roguehold bot --mode classic --seed 1
    scripts/example_bot.py ssh -p 2222 localhost bot classic

docs/bots.md describes the protocol.
"""

import json
import subprocess
import sys
from collections import deque
from typing import Any, Callable

Json = dict[str, Any]
Cell = tuple[int, int]

STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
PATIENCE = 3000  # turns a floor; a bot that is stuck gives up


def cells(things: list[Json]) -> set[Cell]:
    return {(thing["x"], thing["y"]) for thing in things}


def step_to(state: Json, is_goal: Callable[[Cell, str], bool]) -> Json | None:
    """The first step of a shortest way to a goal. Stepping into a monster attacks it."""
    rows, start = state["map"]["rows"], (state["hero"]["x"], state["hero"]["y"])
    avoided = cells([each for each in state["features"] if each["solid"]]) | {start}
    queue = deque([(start, "")])
    while queue:
        (x, y), first = queue.popleft()
        for direction, (dx, dy) in STEPS.items():
            cell, tile = (x + dx, y + dy), rows[y + dy][x + dx]
            if cell in avoided or tile in " #" or (tile == "+" and state["level"]["in_hall"]):
                continue
            if is_goal(cell, tile):
                return {"action": "move", "direction": first or direction}
            avoided.add(cell)
            if tile not in "?>":
                queue.append((cell, first or direction))
    return None


def use_pack(hero: Json) -> Json | None:
    pack = hero["pack"]
    for slot, weapon in enumerate(pack["weapon"]):
        if sum(weapon["damage"].values()) > sum(hero["damage"].values()):
            return {"action": "use", "kind": "weapon", "slot": slot}
    if pack["scroll"]:
        return {"action": "use", "kind": "scroll", "slot": 0}
    if pack["food"] and hero["health"] * 2 < hero["max_health"]:
        return {"action": "use", "kind": "food", "slot": 0}
    return None


def decide(state: Json) -> Json:
    if state["turn"] > PATIENCE * state["floor"]:
        return {"action": "abandon"}
    for choice in state["choices"]:
        if choice["kind"] in ("restore", "blessing", "portal") and not choice["hindrance"]:
            return {"action": "choose", "kind": choice["kind"], "subject": choice["subject"]}
    hero = state["hero"]
    marked = {(x + i, y) for x, y, width in state["map"]["marked"] for i in range(width)}
    foes = cells([each for each in state["monsters"] if each["state"] != "wandering"])
    loot = cells([item for item in state["items"] if len(hero["pack"].get(item["kind"], [])) < 9])
    is_in_danger = (hero["x"], hero["y"]) in marked
    return (is_in_danger and step_to(state, lambda cell, _: cell not in marked | foes)
            or use_pack(hero)
            or step_to(state, lambda cell, _: cell in foes)
            or step_to(state, lambda cell, _: cell in loot)
            or step_to(state, lambda _, tile: tile == ">")
            or step_to(state, lambda _, tile: tile == "?")
            or {"action": "wait"})


def main() -> int:
    if len(sys.argv) < 2:
        print(__doc__, file=sys.stderr)
        return 2
    with subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          encoding="utf-8") as game:
        assert game.stdin and game.stdout
        for message in map(json.loads, game.stdout):
            if message["type"] == "end":
                print("{outcome} on floor {floor} with {statistics[treasure]} gold"
                      " after {turn} turns; seed {seed}".format(**message))
                return 0
            if message["type"] == "error" and message["fatal"]:
                print(message["message"], file=sys.stderr)
            elif message["type"] != "hello":
                action = decide(message) if message["type"] == "state" else {"action": "wait"}
                print(json.dumps(action), file=game.stdin, flush=True)
    return 1


if __name__ == "__main__":
    sys.exit(main())
