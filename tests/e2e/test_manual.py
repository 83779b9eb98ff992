"""The numbers and names that the rules' pages give are those of etc/dungeon/."""

import json

import pytest

from doors import ROOT


def content(name):
    return json.loads((ROOT / f"etc/dungeon/{name}.json").read_text())


def page(name):
    return " ".join((ROOT / f"docs/{name}.md").read_text().split())


def title(entry):
    return entry["id"].replace("_", " ").capitalize()


def core_sentences():
    plan = content("floors")["plans"][0]
    power = {stat: curve["per_ten_floors"] for stat, curve in plan["power"].items()}
    yield "A floor is {width} x {height} cells".format(**plan)
    yield ("add {max_health}% of the health, {agility}% of the agility and {strength}% of the"
           " strength").format(**power)
    yield ("{hit_chance}%, +{hit_per_agility} for each point of agility over the target's,"
           " +{hit_per_speed} for each 100 of speed over it; then the weapon's accuracy. Kept"
           " within {hit_limits[lowest]}-{hit_limits[highest]}%").format(**content("combat"))
    yield ("{unarmed_leverage}% of strength, give or take {unarmed_spread}%"
           ).format(**content("combat"))
    for sentence in (
            "plus {strain_per_food} for each food eaten and {strain_per_close_call} for each hit",
            "Under {cruising_below} the level rises by one, and over {struggling_above} it falls",
            "| {monsters_per_level}% fewer | {power_per_level}% lower | {relief_per_level}% more"
            " | {treasure_per_level}% less |"):
        yield sentence.format(**content("adaptation"))


def core_tables():
    for monster in content("monsters")["monsters"]:
        if not monster.get("deep"):
            yield title(monster) + (
                ", {colour} `{glyph}` | {first_floor} | {stats[max_health]} | {stats[agility]}"
                " | {stats[strength]} | {speed} | {hostility} |").format(**monster)
    for item in content("items")["items"]:
        if item["kind"] == "weapon" and not item.get("deep"):
            yield title(item) + (
                " | {first_floor} | {leverage}% | {spread}% | {accuracy:+} |").format(**item)


def deep_sentences():
    features = content("features")
    bands = [band["first_floor"] for band in content("floors")["plans"][1]["bands"]]
    yield "change their look at floors {}, {}, {} and {}.".format(*bands[1:])
    yield "never takes more than {dodge_steps} steps".format(**content("halls"))
    yield ("within {searching[radius]} steps, and you may notice it in passing within"
           " {noticing[radius]}.").format(**features)
    yield "{safe_place[chance]}% of depths have a safe place".format(**features)
    yield "From floor {traps[first_floor]} on.".format(**features)
    yield "has {wounded[turns]} turns from your first sight".format(**content("adventurers"))
    for hint in features["hints"]["kinds"]:
        yield "{id} ones {truth_chance}%".format(**hint)


def deep_tables():
    for city in content("cities")["cities"]:
        yield f"| {title(city)} | {city['first_floor']} |"
    for monster in content("monsters")["monsters"]:
        if "moves" in monster:
            yield f"| {title(monster)} `{monster['glyph']}` | {monster['first_floor']} |"
    for trap in content("features")["traps"]["kinds"]:
        yield f"| {title(trap)} |"
    everyone = content("adventurers")["adventurers"]
    for temper in "bold", "timid", "aloof":
        names = ", ".join(title(each) for each in everyone if each["temper"] == temper)
        yield f"| {temper.capitalize()} | {names} |"


@pytest.mark.parametrize("name, passages", [
    ("rules", core_sentences), ("rules", core_tables),
    ("deep", deep_sentences), ("deep", deep_tables)])
def test_the_manual_agrees_with_the_content(name, passages):
    text = page(name)
    assert [passage for passage in passages() if passage not in text] == []
