import pytest

from wordshelf.classroom.lessons import conductor, line_up


@pytest.fixture(autouse=True)
def same_teams_and_cards(monkeypatch):
    for module in (conductor, line_up):
        monkeypatch.setattr(module, "fresh_seed", lambda: 7)
