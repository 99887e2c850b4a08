from itertools import permutations

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.games.nook.tables import DECORATIONS, nook
from wordshelf.games.nook.arranging import best_placement, best_points, moved
from wordshelf.games.nook.scoring import Source, score_lines, scores, word_points

FERN, CANDLE, APPLE = (DECORATIONS[key].id for key in ("fern", "candle", "apple"))


@st.composite
def words(draw):
    form = draw(st.text("AEKNT", min_size=2, max_size=8))
    genres = st.sampled_from("fnhrms?")
    cards = ("?" if (genre := draw(genres)) == "?" else letter + genre for letter in form)
    return f"{form}={' '.join(cards)}"


def test_a_score_worked_out_line_by_line():
    mine = nook(
        "FOREST=Fn Of Rn Er Sn Tf",
        "KICK=Kh ? Cm Ks",
        "CAT",
        "HOUSE",
        placed=["fern", "candle", "apple"],
        held=["teacup"],
        bonus=5,
        penalised_discards=3,
    )
    assert [(n.word, n.source, n.cards, n.points) for n in score_lines([mine], 0)] == [
        (0, Source.AMBIENCE, 6, 9),
        (0, Source.DECORATION, 0, 3 * 3),
        (1, Source.AMBIENCE, 4, 4),
        (1, Source.SPINES, 3, 2 - 1 + 2),
        (1, Source.DECORATION, 0, 9),
        (2, Source.AMBIENCE, 3, 2),
        (2, Source.DECORATION, 0, 0),
        (3, Source.AMBIENCE, 5, 6),
        (None, Source.DISCARDS, 3, -6),
        (None, Source.BONUS, 0, 5),
    ]
    assert word_points([mine], 0) == (18, 16, 2, 6)
    assert scores([mine]) == (41,)


@given(
    st.lists(words(), max_size=5),
    st.lists(st.sampled_from(list(DECORATIONS)), max_size=5, unique=True),
    st.lists(words(), max_size=3),
)
def test_the_best_placement_agrees_with_brute_force(own, keys, theirs):
    mine, rival = nook(*own, held=keys), nook(*theirs)

    def score(placement):
        return scores([replace(mine, placement=placement), rival])[0]

    choices = [d.id for d in mine.decorations] + [None] * max(0, len(own) - len(keys))
    most = max(map(score, set(permutations(choices, len(own)))))
    assert score(best_placement([mine, rival], 0)) == most
    assert best_points([mine, rival], 0) == most - score(mine.placement)


def test_the_best_placement_is_not_the_greedy_one():
    mine = nook("AREA", "APE", held=["apple", "candle"])
    assert best_placement([mine], 0) == (CANDLE, APPLE)


def test_arranging_shows_idle_decorations_and_moves_none_without_gain():
    mine = nook("CAT", "DOG", "SUN", placed=[None, None, "fern"], held=["candle"])
    placement = best_placement([mine], 0)
    assert placement[2] == FERN
    assert CANDLE in placement


def test_a_moved_decoration_swaps_with_what_stood_there():
    mine = nook("CAT", "DOG", "SUN", placed=["fern", "candle"], held=["apple"])
    assert moved(mine, FERN, 1) == (CANDLE, FERN, None)
    assert moved(mine, FERN, 2) == (None, CANDLE, FERN)
    assert moved(mine, FERN, 0) == mine.placement
    assert moved(mine, FERN, None) == (None, CANDLE, None)
    assert moved(mine, APPLE, 0) == (APPLE, CANDLE, None)
