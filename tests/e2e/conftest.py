import pytest

pytest.register_assert_rewrite("bot_games", "doors", "game")

from game import Game  # noqa: E402 (must follow the line above)


@pytest.fixture
def game(tmp_path):
    with Game(tmp_path) as started:
        yield started


@pytest.fixture(params=["telnet", "ssh"])
def door(request):
    return request.param
