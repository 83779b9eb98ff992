import pytest

pytest.register_assert_rewrite("bot_games", "browser", "doors", "game")

from browser import Browser, start_chromium  # noqa: E402 (must follow the line above)
from game import Game  # noqa: E402


@pytest.fixture
def game(tmp_path):
    with Game(tmp_path) as started:
        yield started


@pytest.fixture(params=["telnet", "ssh"])
def door(request):
    return request.param


@pytest.fixture(scope="session")
def chromium(tmp_path_factory):
    with start_chromium(tmp_path_factory.mktemp("chromium")) as driver:
        yield driver


@pytest.fixture
def browser(chromium):
    with Browser(chromium) as tab:
        yield tab
