"""What every game must pass. A game's tests subclass `Contract` and fill in the four blanks."""

from collections import Counter

import msgspec
import pytest
from msgspec import structs

from wordshelf.engine.actions import EndNow, Refusal, WordAction
from wordshelf.engine.chance import Chance
from wordshelf.engine.match import Match
from wordshelf.engine.mind import Mind
from wordshelf.engine.record import Record
from wordshelf.engine.replay import record_of, restore
from wordshelf.engine.setup import Seat, Setup
from wordshelf.host.simulation import play_next, play_out
from wordshelf.words.judge import Verdict
from wordshelf.words.lexicon import OFFERED_TIERS
from wordshelf.words.spelling import Language


def table(game, language, levels, seed=1, **options):
    return Setup(game.id, Language(language), tuple(Seat(level=n) for n in levels), seed, options)


def sample(items, count=8):
    return items[:: max(1, len(items) // count)]


class Contract:
    game = None
    setups = ()
    """Tables of computers that cover the game's languages, variants, levels and seat counts."""

    def cards(self, state):
        """Every card of the game, wherever it lies, as hashable values."""
        raise NotImplementedError

    def scramble(self, state, seat, chance):
        """The state with all that is hidden from the seat (None: from everyone) dealt anew."""
        raise NotImplementedError

    def pytest_generate_tests(self, metafunc):
        if "setup" in metafunc.fixturenames:
            metafunc.parametrize("setup", self.setups, scope="class")

    @pytest.fixture(scope="class")
    @classmethod
    def match(cls, setup, judge):
        assert cls.game.check(setup) is None
        match = Match.dealt(cls.game, setup, judge)
        play_out(match, judge)
        return match

    def test_computers_reach_an_end(self, match):
        outcome = match.outcome
        assert outcome.scores == self.game.scores(match.state)
        best = (min if self.game.lowest_wins else max)(outcome.scores)
        assert {outcome.scores[seat] for seat in outcome.winners} == {best}
        assert match.plays()

    def test_cards_are_conserved(self, match):
        cards = Counter(self.cards(match.opening.state))
        assert cards
        for entry in match.log:
            assert Counter(self.cards(entry.step.state.state)) == cards

    def test_a_saved_game_replays_to_the_same_state(self, match):
        saved = msgspec.json.encode(record_of(match))
        again = restore(self.game, msgspec.json.decode(saved, type=Record))
        assert again.position == match.position
        assert list(again.events()) == list(match.events())

    def test_a_seed_gives_the_same_game(self, match, judge):
        again = Match.dealt(self.game, match.setup, judge)
        for entry in match.log[:10]:
            play_next(again, judge)
            assert again.log[-1].action == entry.action

    def test_a_view_leaks_nothing_hidden(self, match):
        scrambled_any = False
        for entry in sample(match.log):
            state = entry.before.state
            for seat in (None, *range(len(match.setup.seats))):
                other = self.scramble(state, seat, Chance(len(match.log)))
                scrambled_any |= other != state
                assert self.game.view(other, seat) == self.game.view(state, seat)
        assert scrambled_any

    def test_a_computer_moves_the_same_whatever_is_hidden(self, match, judge):
        for entry in sample(match.log, 3):
            state = entry.before.state
            seat = self.game.actors(state)[0]
            moves = [
                self.game.think(self.game.view(s, seat), Mind(5, judge, Chance(1)))
                for s in (state, self.scramble(state, seat, Chance(2)))
            ]
            assert moves[0] == moves[1]

    def test_a_refused_action_changes_nothing(self, match, judge):
        refused = 0
        seats = len(match.setup.seats)
        for length in sample(range(len(match.log) + 1)):
            for entry in sample(match.log):
                for seat in (entry.action.seat, (entry.action.seat + 1) % seats, seats, -1):
                    branch = match.branch(length)
                    before = branch.position
                    result = branch.submit(structs.replace(entry.action, seat=seat), judge)
                    if isinstance(result, Refusal):
                        refused += 1
                        assert (branch.position, len(branch.log)) == (before, length)
                    else:
                        assert Counter(self.cards(branch.state)) == Counter(
                            self.cards(before.state)
                        )
        assert refused

    def test_computers_play_only_words_that_count(self, match, judge):
        rulings = [e.action.ruling for e in match.log if isinstance(e.action, WordAction)]
        assert {ruling.verdict for ruling in rulings} == {Verdict.YES}
        assert all(
            judge.may_offer(r.spelling, r.language, vouched=bool(r.categories)) for r in rulings
        )

    def test_suggestions_can_be_played(self, match, judge):
        words = [n for n, entry in enumerate(match.log) if isinstance(entry.action, WordAction)]
        offered = 0
        for length in sample(words, 3):
            branch, seat = match.branch(length), match.log[length].action.seat
            suggestions = self.game.suggest(branch.view(seat), branch.mind(seat, judge))
            for suggestion in sample(suggestions):
                offered += 1
                assert suggestion.tier in OFFERED_TIERS
                step = branch.preview(suggestion.action, judge)
                assert not isinstance(step, Refusal)
                assert step.state.ballot is None
        assert offered

    def test_it_can_be_ended_at_any_time(self, match, judge):
        for length in sample(range(len(match.log)), 4):
            branch = match.branch(length)
            assert not isinstance(branch.submit(EndNow(0), judge), Refusal)
            play_out(branch, judge)
            assert branch.outcome.winners
            assert len(branch.plays()) == len(match.branch(length).plays())
