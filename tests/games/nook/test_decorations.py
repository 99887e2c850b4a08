import pytest

from tests.games.nook.tables import DECORATIONS, ids, nook
from wordshelf.games.nook.conditions import points_by_word
from wordshelf.games.nook.scoring import best_worth, rivals_of, worths

RAINBOW = "PLANET=Pf Ln Ah Nr Em Ts"

# By key: how often the first table pays, that table, and one that pays nothing. A table is nooks
# parted by "|", a nook is words parted by ",", and the Decoration stands beside the first word.
CASES = {
    "fern": (2, "CAT=Cn An Tf", "CAT=Cf ? Tf,DOG=Dn On Gn"),
    "dragon": (3, "CAT=Cf Af Tf", "CAT=Cn An Th"),
    "pumpkin": (1, "CAT=Ch ? Tf", "CAT=Cn An Tf"),
    "roses": (2, "CAT=Cr An Tr", "CAT=Cn An Tf"),
    "magnifier": (1, "CAT=Cn Am Tf", "CAT=Cn An Tf"),
    "rocket": (2, "CAT=Cs As Tf", "CAT=Cn An Tf"),
    "suncatcher": (1, "HOUSE=Hf On Uh Sr Em", "PLANET=Pf Ln Ah Nr ? Tf"),
    "bookends": (1, "CAT=Cn Af Tn", "CAT=? An ?"),
    "teddy": (1, "CAT=Cn ? Tf,DOG=Dh Oh Gh", "CAT=Cn Ah Tf"),
    "crystal_ball": (2, "CAT=Cf Am Ts", "CAT=Cn Ah Ts"),
    "yarn": (1, "TENT=Tn Ef Nn Tn", "HOUSE=Hn On ? ? ?"),
    "slippers": (2, "HOUSE=Hn On Un Sf En", "HOUSE=Hn Of Un ? ?"),
    "candle": (1, "TENT=TEN?", "CATS=?AT?"),
    "socks": (1, "MOON=M?ON", "TENT"),
    "teacup": (1, "HOUSE", "PLANET"),
    "ladder": (1, "PLANETS", "PLANET"),
    "mouse": (1, "TENT", "HOUSE"),
    "music_box": (3, "BÄUME=BA?ME", "SKY"),
    "snow_globe": (1, "PLANET=PL??ET", "TENT=?ENT"),
    "quill": (2, "QUICK", "KING=?ING"),
    "apple": (1, "ÖL", "YES"),
    "fairy_lights": (4, "CAT=Cf An Tf,DOG=Dn Oh Gs", "AT=??"),
    "quilt": (2, "CAT,DOG,HOUSE", ""),
    "cat": (1, "CAT,DOG|SUN=S?N", "CAT,DOG=D?G"),
    "globe": (2, f"{RAINBOW},CAT=Cf An Th,TENT=Tr Em Ns Ts", "PLANET=Pf Ln Ah Nr Em ?"),
    "lamp": (2, "CAT,PLANET,PLANETS", "HOUSE,CAT"),
    "clover": (3, "CAT=C?T,DOG=??G", "CAT|DOG=D?G"),
    "trophy": (1, "CAT,HOUSE|MOUSE|DOG", "HOUSE,MOUSE|CAT|PLANET"),
    "armchair": (1, "CAT,DOG|HOUSE|PLANET", "HOUSE|CAT,DOG|SUN"),
    "hourglass": (1, "CAT,DOG|PLANETS|", "PLANETS|CAT|CAT,DOG"),
    "bonsai": (1, "CAT,DOG=Dn On Gf|SUN=Sn Un Nf|", "CAT|DOG|SUN"),
    "cocoa": (1, "CAT=C?T|DOG=??G|SUN=S?N", "CAT=C?T|DOG=??G|SUN"),
    "gramophone": (1, "CAT=Cr Ar Tf|SUN=Sr Un Nf|DOG", "CAT=Cr Af Tf|DOG|SUN=Sr Ur Nf"),
}


def nooks(table):
    return [nook(*filter(None, words.split(","))) for words in table.split("|")]


@pytest.mark.parametrize("key", DECORATIONS)
def test_a_decoration_scores_in_one_nook(key):
    times, table, _ = CASES[key]
    decoration, table = DECORATIONS[key], nooks(table)
    each = worths(table, 0, decoration)
    assert each[0].points == times * decoration.points
    quick = points_by_word(decoration, table[0].words, rivals_of(table, 0))
    assert quick == [worth.points for worth in each]


@pytest.mark.parametrize("key", DECORATIONS)
def test_a_decoration_scores_nothing_in_another(key):
    table, decoration = nooks(CASES[key][2]), DECORATIONS[key]
    each = worths(table, 0, decoration) or best_worth(table, 0, decoration)[1:]
    assert each[0].points == 0


def test_a_worth_marks_the_books_that_count():
    table = nooks("DOG,CAT=Cn Af Tn")
    place, worth = best_worth(table, 0, DECORATIONS["fern"])
    assert (place, worth.found, worth.books) == (1, 2, ids(table[0].words[1].books[::2]))


def test_a_worth_says_how_far_off_it_is():
    (ladder,) = worths(nooks("HOUSE"), 0, DECORATIONS["ladder"])
    assert (ladder.found, ladder.target) == (5, 7)
    (trophy,) = worths(nooks("HOUSE|CAT|PLANET"), 0, DECORATIONS["trophy"])
    assert (trophy.found, trophy.target) == (5, 6)


def test_nothing_scores_without_a_word_to_stand_beside():
    table = nooks("||")
    assert {best_worth(table, 0, d)[1].points for d in DECORATIONS.values()} == {0}
