import pytest

from tests.classroom.lists.samples import CLEAN, entry
from wordshelf.classroom.lists.findings import MOST_ROWS, FileFault, ListRefused
from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.lists.own_cards import OwnCard, OwnCards, card_of_section
from wordshelf.classroom.lists.shelf import ListShelf
from wordshelf.classroom.lists.starters import starter_lists
from wordshelf.classroom.plan_shelf import PlanShelf, SavedPlan
from wordshelf.classroom.plans import Activity, Step
from wordshelf.classroom.sharing import PACK, Pack, add_pack, is_pack, read_pack, write_pack
from wordshelf.storage.store import Store
from wordshelf.words.categories.cards import parse_card
from wordshelf.words.spelling import Language

ZOO = WordList("../same-id", "Zoo", (entry("dog", "der Hund, -e", "Pets"), *CLEAN))
WHOLE = PACK.encode(Pack((ZOO,)))


def test_a_pack_adds_to_what_is_there_and_only_once(tmp_path):
    store = Store()
    mine = ListShelf(store).keep(WordList("same-id", "Zoo", tuple(CLEAN)))
    write_pack(Pack((ZOO,), (card_of_section(ZOO, "Pets"),)), tmp_path / "a.wordshelf")
    pack = read_pack((tmp_path / "a.wordshelf").read_bytes())
    [theirs], cards, known, _ = add_pack(pack, store)
    assert (theirs.name, theirs.entries, cards, known) == ("Zoo (2)", ZOO.entries, 1, 0)
    assert add_pack(pack, store) == ([], 0, 2, 0)
    assert ListShelf(store).own() == [mine, theirs]
    [text] = OwnCards(store).texts()
    assert [category.de for category in parse_card(text).card.categories] == ["Pets"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_pack_is_known_by_its_content(encoding):
    data = WHOLE.decode().encode(encoding)
    assert is_pack(data) and read_pack(data).lists == (ZOO,)
    assert not is_pack(b"list-pack;Listenpaket")


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: WHOLE[:-9], FileFault.DAMAGED_PACK),
        (lambda: WHOLE.replace(b"Pets", b"x" * 5000), FileFault.DAMAGED_PACK),
        (lambda: PACK.encode(Pack((), (OwnCard("a", ()),))), FileFault.DAMAGED_PACK),
        (lambda: WHOLE.replace(b'"version":1', b'"version":9'), FileFault.TOO_NEW),
        (lambda: PACK.encode(Pack()), FileFault.EMPTY),
        (lambda: PACK.encode(Pack((ZOO,) * 501)), FileFault.TOO_MANY_LISTS),
        (
            lambda: PACK.encode(Pack((WordList("", "", (CLEAN[0],) * (MOST_ROWS + 1)),))),
            FileFault.TOO_MANY_ROWS,
        ),
    ],
)
def test_a_bad_pack_is_refused(make, why):
    with pytest.raises(ListRefused) as refused:
        read_pack(make())
    assert refused.value.why is why


def test_a_plan_follows_its_list_and_comes_in_once():
    store, steps = Store(), (Step(Activity.WORDS, Language.EN),)
    pack = read_pack(
        PACK.encode(Pack((ZOO,), (), (SavedPlan("../x", "", ZOO.id, ("Pets",), steps),)))
    )
    [theirs], *_, plans = add_pack(pack, store)
    assert (plans, add_pack(pack, store)) == (1, ([], 0, 2, 0))
    [plan] = PlanShelf(store).all()
    assert (plan.list_id, plan.sections, plan.steps) == (theirs.id, ("Pets",), steps)


def test_a_plan_on_a_starter_list_opens_in_the_other_language():
    store, steps = Store(), (Step(Activity.WORDS, Language.EN),)
    english, german = (starter_lists(each)[0] for each in (Language.EN, Language.DE))
    PlanShelf(store).keep(SavedPlan("x", "", english.id, tuple(english.topics()[1:]), steps))
    assert PlanShelf(store, Language.DE).all()[0].sections == tuple(german.topics()[1:]) != ()
