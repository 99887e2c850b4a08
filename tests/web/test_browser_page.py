"""What the page does by itself: it comes back, keeps a word, and fits its screen."""

import pytest

from tests.web.browsers import PHONE, TABLET
from tests.web.laptop import ANNA, BEN, NAME, eventually, setup_of
from wordshelf.engine.setup import Seat
from wordshelf.web.waiting_room import WaitingRoom
from wordshelf.words.spelling import Language

FAULTS = """() => [...document.querySelectorAll('button, .pill, .piece, h1')].flatMap((each) => {
    const box = (each.closest('.spot') ?? each).getBoundingClientRect();
    const name = each.outerHTML.slice(0, 90);
    if (!box.width) return [];
    const isButton = each.tagName === 'BUTTON';
    return [
        (box.left < -1 || box.right > innerWidth + 1)
            && !each.closest('.seats, .offers') && `outside: ${name}`,
        each.closest('.dock') && box.bottom > innerHeight && `below: ${name}`,
        isButton && each.scrollWidth > each.clientWidth + 6 && `clipped: ${name}`,
        isButton && !(each.ariaLabel || each.textContent) && `nameless: ${name}`,
        isButton && each.closest('header, .in-hand, .controls, .keys, .in-market')
            && Math.min(box.width, box.height) < 43.5 && `small: ${name}`,
    ].filter(Boolean);
})"""


@pytest.fixture
def anna(laptop, device):
    laptop.deal(setup_of("verba"))
    page = device().visit(laptop)
    page.sit()
    return page


def laid(page):
    page.shown()
    return "".join(page.texts("[data-zone=row] .letter .face"))


def test_a_reload_and_a_restart_keep_the_seat_and_the_word(laptop, start, anna):
    word = laptop.word(0)
    anna.spell(word[:-1])
    anna.page.goto(f"http://{NAME}:{laptop.port}/")
    eventually(lambda: laid(anna) == word[:-1].upper())
    laptop.close()
    assert eventually(lambda: anna.texts(".lost")) == ["Looking for the table… Your seat is kept."]
    anna.page.keyboard.type(word[-1])
    again = start(laptop.port)
    anna.shown()
    again.resume()
    eventually(lambda: laid(anna) == word.upper())
    anna.page.keyboard.press("Enter")
    eventually(again.match.plays)
    anna.shown()
    anna.page.reload()
    assert anna.shown()["scene"]["field"]["text"] == ""


def test_a_word_does_not_follow_into_the_next_game(laptop, anna):
    anna.spell("ab")
    laptop.deal(setup_of("verba", seed=2))
    eventually(lambda: anna.shown()["moment"] == laptop.host.moment)
    assert anna.texts(".typed") == []


def test_a_tap_meant_for_a_key_casts_no_vote(laptop, anna, phone):
    ben = phone().sit("Ben")
    anna.spell(laptop.word(0))
    anna.press("play")
    ben.catch_up()
    ben.do("press", offer="words")
    ben.do("press", offer="challenge-0")
    anna.page.wait_for_selector("[data-offer=give-in]")
    anna.evaluate("""import('/device.js').then(({word}) => {
        word.add('a');
        document.querySelector('[data-offer=give-in]').click();
    })""")
    assert anna.shown()["scene"]["dialog"]["id"] == "vote"
    anna.page.wait_for_timeout(700)
    anna.press("give-in")
    assert laptop.match.plays() == []


def test_the_code_can_be_typed(laptop, device):
    laptop.deal(setup_of("verba"))
    anna, code = device(), laptop.lobby.code
    anna.page.goto(f"http://{NAME}:{laptop.port}")
    assert anna.evaluate("isSecureContext") is False
    anna.page.fill("input", "1")
    anna.touch(".code button")
    assert eventually(lambda: anna.texts(".bad")) == ["That is not the table’s code."]
    anna.page.fill("input", f"{code[:3]} {code[3:]}")
    anna.touch(".code button")
    assert anna.sit()["scene"]["viewer"] == 0


def test_names_stay_text_and_nothing_is_loaded_from_elsewhere(laptop, device):
    name, anna, addresses = "<img src=x> {0} $&", device(), []
    anna.page.on("request", lambda request: addresses.append(request.url))
    laptop.do(laptop.lobby.open_room, WaitingRoom(setup_of("nook", [Seat(name, device=True)])))
    anna.visit(laptop).sit()
    assert anna.texts("[data-zone=welcome] .title") == [f"Welcome, {name}!"]
    assert {address.split("/")[2] for address in addresses} == {f"{NAME}:{laptop.port}"}


def test_the_menu_changes_language_and_type_and_pauses(laptop, anna):
    anna.spell("ab")
    anna.tap(".menu")
    anna.tap("[lang=de].toggle")
    anna.tap(".toggle:last-child")
    anna.tap(".sheet [data-offer=pause]")
    assert laptop.host.is_paused
    anna.page.reload()
    anna.press("resume")
    assert anna.texts(".typed, [data-offer=play]") == ["ab", "Legen"]
    assert anna.evaluate("document.documentElement.lang") == "de"
    assert anna.evaluate("parseFloat(getComputedStyle(document.body).fontSize)") > 19
    assert anna.evaluate("document.getAnimations().filter((a) => a.playState === 'running')") == []


def test_a_screen_reader_hears_the_cards_and_each_move(laptop, anna):
    face = next(card.face for card in laptop.match.view(0).hand if card.face.isalpha())
    assert anna.page.get_by_role("button", name=f"Hand: {face}").count()
    word = laptop.word(0)
    anna.page.keyboard.type(word)
    anna.page.keyboard.press("Enter")
    eventually(lambda: word.lower() in "".join(anna.texts("[role=log] p")).lower())


@pytest.mark.parametrize("size", [PHONE, TABLET, TABLET[::-1]], ids=str)
def test_full_tables_fit_in_german_with_large_type(laptop, device, size):
    anna, laptop.scheduler.pace = device(size, locale="de-DE").visit(laptop), 1000
    anna.tap(".toggle:last-child")
    for game, seats, options in (
        ("buecherwurm", 10, {}),
        ("verba", 6, {}),
        ("nook", 5, {}),
    ):
        rivals = [Seat("Urgroßmutter Wilhelmine"), BEN, *[Seat(level=2)] * (seats - 3)]
        laptop.deal(setup_of(game, [ANNA, *rivals], Language.DE, **options))
        if game == "buecherwurm":
            anna.sit()
            anna.piece("row", 2)
        eventually(lambda: anna.shown()["moment"] == laptop.host.moment)
        assert anna.evaluate(FAULTS) == []
        anna.spell("eins")
        assert anna.evaluate(FAULTS) == []


@pytest.mark.parametrize("slides", [[0, 20], [0, 0, 0], [0, 0, 0, 0]], ids=str)
def test_a_sloppy_double_tap_acts_once(anna, slides):
    anna.tap(".menu")
    box = anna.page.locator(".toggle:last-child").bounding_box()
    presses = anna.page.evaluate_handle("[]")
    presses.evaluate("all => document.body.addEventListener('click', () => all.push(1))")
    for count, slide in enumerate(slides, 1):
        anna.page.mouse.move(box["x"] + 10 + slide, box["y"] + box["height"] / 2)
        anna.page.mouse.down(click_count=count)
        anna.page.mouse.up(click_count=count)
    assert presses.json_value() == [1]


def test_a_double_click_acts_once_but_on_a_letter(anna):
    anna.tap("#field")
    anna.page.dblclick("[data-letter=o]")
    eventually(lambda: anna.shown()["scene"]["field"]["text"] == "oo")
    anna.tap(".menu")
    anna.page.dblclick(".toggle:last-child")
    assert anna.page.get_attribute(".toggle:last-child", "aria-pressed") == "true"
