"""The manual's links, and the files, settings and commands that it names."""

import re
import subprocess

from doors import ROOT
from game import PROGRAM

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.S | re.M)


def anchors(page):
    """As GitHub makes them."""
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", prose(page), re.M)}


def links(page):
    return [link for link in re.findall(r"\]\(([^)\s]+)\)", prose(page)) if "://" not in link]


def is_dead(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return not target.exists() or anchor != "" and anchor not in anchors(target)


def output(*words):
    return subprocess.run([PROGRAM, *words], cwd=ROOT, capture_output=True, text=True).stdout


def test_no_link_is_dead():
    assert [(page.name, link) for page in PAGES for link in links(page)
            if is_dead(page, link)] == []
    assert is_dead(PAGES[0], "docs/nowhere.md") and is_dead(PAGES[0], "docs/admin.md#nowhere")


def test_the_readme_lists_every_page():
    assert {f"docs/{page.name}" for page in PAGES[1:]} - set(links(PAGES[0])) == set()


def test_the_source_files_that_the_manual_names_exist():
    named = {(page.name, path) for page in PAGES for path in re.findall(
        r"`((?:src|include|tests|scripts|db)/[a-z0-9_./-]*)`", prose(page))}
    assert len(named) > 30
    assert [(page, path) for page, path in sorted(named) if not (ROOT / path).exists()] == []


def test_the_pages_that_comments_name_exist():
    named = {(path, page) for top in ("src", "include", "etc", "scripts")
             for path in (ROOT / top).rglob("*")
             if path.is_file() and "node_modules" not in path.parts
             for page in re.findall(rb"docs/[\w-]+\.md", path.read_bytes())}
    assert [(path, page) for path, page in named if not (ROOT / page.decode()).exists()] == []


def test_the_settings_that_the_manual_names_exist():
    settings = set(re.findall(r"^([\w.]+) =", output("check"), re.M))
    # The other sections share their names with messages and inks.
    pattern = r"`((?:server|limits|accounts|guests|storage|backups|replays|bots|watching)\.\w+)"
    named = {name for page in PAGES for name in re.findall(pattern, prose(page))}
    assert len(named) > 50 and named - settings == set()


def test_the_manual_and_the_man_page_have_every_command_of_the_program():
    commands = re.findall(r"^  (\w+)  ", output("--help"), re.M)
    manual, man = ((ROOT / "docs" / name).read_text() for name in ("operating.md", "roguehold.1"))
    assert sorted(re.findall(r"^\| `roguehold (\w+)", manual, re.M)) == sorted(commands)
    section = man.split(".SH COMMANDS")[1].split(".SH")[0]
    assert sorted(re.findall(r'^\.TP\n\.\w+ "?(\w+)', section, re.M)) == sorted(commands)
