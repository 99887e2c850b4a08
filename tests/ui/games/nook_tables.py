"""Tables of My Book Nook in a given state, opened in the real window."""

from msgspec.structs import replace

from tests.games.nook.tables import DECORATIONS, books, nook
from tests.ui.player import setup_for
from wordshelf.engine.match import Match
from wordshelf.engine.referee import Position
from wordshelf.games.nook.game import GAME
from wordshelf.games.nook.state import Phase
from wordshelf.host.household import GameMode

LONG_WORDS = (
    "WÄRMEWELLE=Wf An Rh Mr Em Ws Ef Ln Lh Er",
    "KÄSEKUCHEN=Kn An Sn Ef Ks Ur ? Hh Em Nn",
    "QUIZFRAGEN=Qs Us In Zf Fr Rr Ah Gm ? Nn",
    "BIBLIOTHEK=Bh In Bf Lr Is Om Tn Hf Er Kh",
    "ABENDESSEN=Ar Br En Nf Dh Es Sm Sm En Nr",
)


class Unsaved(GameMode):
    """A state that was made up cannot be replayed from its deal."""

    def save(self):
        pass


def sit(player, *hands, language="en", levels=None, names=(), **state):
    setup = setup_for("nook", language, levels or (0,) * len(hands))
    if names:
        seats = (replace(seat, name=name) for seat, name in zip(setup.seats, names, strict=True))
        setup = replace(setup, seats=tuple(seats))
    match = Match.dealt(GAME, setup, player.store.judge())
    opening = replace(match.state, hands=tuple(map(books, hands)), **state)
    match.opening = Position(opening, match.opening.levels)
    return player.open(match, Unsaved(player.store))


def sit_at_the_fullest_table(player, phase=Phase.DISCARD):
    keys = list(DECORATIONS)
    mine = nook(*LONG_WORDS, placed=keys[-5:], held=keys[:-5], bonus=50)
    others = [nook(*LONG_WORDS, confirmed=phase is Phase.ARRANGE) for _ in range(4)]
    return sit(
        player,
        "Wf Mn Qh ? Kr Es Zm An Bn Cf Dh Er",
        *["ABCDE"] * 4,
        language="de",
        levels=(0, 1, 2, 3, 4),
        names=("<b>Zoë</b> & 李/..", "Großmutter Wilhelmine", "", "", ""),
        nooks=(mine, *others),
        discards=books("XY"),
        decoration_market=(None,) * 6,
        decoration_deck=(),
        phase=phase,
        turn=60,
        last_rounds_end=65,
    )


def held(player, letter, genre=None):
    """The sprite key of a book in the hand that is not in the word."""
    free = (b for b in player.seen.view.hand if b not in player.composer.eye.rack.draft.books)
    return ("book", next(b.id for b in free if b.letter == letter and genre in (None, b.genre)))


def ornament(key):
    return ("decoration", DECORATIONS[key].id)
