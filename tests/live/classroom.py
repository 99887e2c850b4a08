"""A live lesson on a clock of its own, played through the clients that screens use."""

from wordshelf.classroom.lessons.model import Group, SchoolClass
from wordshelf.classroom.lists.entries import make_entry
from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.plans import Plan
from wordshelf.host.live.starting import Start
from wordshelf.host.scheduler import Scheduler
from wordshelf.present.gestures import Press, Tap, Type
from wordshelf.present.live.projector import slide_of
from wordshelf.present.live.pupil import PupilClient
from wordshelf.present.live.teacher import Errands, TeacherClient
from wordshelf.storage.store import Store

PAIRS = {
    "der Hund": "dog",
    "die Katze": "cat",
    "das Pferd": "horse",
    "die Maus": "mouse",
    "das Kaninchen": "rabbit",
    "der Vogel": "bird",
}
PETS = WordList("pets", "Unit 3", tuple(make_entry(en, de) for de, en in PAIRS.items()))
NAMES = ("Anna", "Ben", "Cem", "Dana", "Emil", "Finja")
GROUPS = (Group("Owls", NAMES[:3]), Group("Foxes", NAMES[3:]))
CLASS = SchoolClass("5b", "5b", NAMES)


def text_of(zones, name):
    pieces = [piece for zone in zones if zone.name == name for piece in zone.pieces]
    return " ".join(piece.title or piece.face for piece in pieces)


class Pupil:
    def __init__(self, lesson, number):
        self.client = PupilClient(lesson, number, lambda: None)

    def sees(self, zone):
        self.client.refresh()
        return text_of(self.client.display().zones, zone)

    def pieces(self, zone):
        self.client.refresh()
        return found.pieces if (found := self.client.display().zone(zone)) else ()

    def press(self, offer):
        assert self.client.handle(Press(offer)) is None

    def tap(self, piece):
        assert self.client.handle(Tap(piece.key)) is None

    def write(self, text):
        assert self.client.handle(Type(text)) is None
        self.press("play")

    def answer(self, *, right=True):
        """With whatever help there is. Gives the question."""
        prompt = self.sees("prompt")
        if self.client.display().field:
            self.write(PAIRS[prompt] if right else "xylophone")
        else:
            self.tap(next(p for p in self.pieces("hand") if (p.title == PAIRS[prompt]) == right))
        return prompt


class Classroom:
    def __init__(self, library, *steps, word_list=PETS, joined=6, school_class=CLASS):
        """Without steps it resumes what is stored."""
        self.store, self.scheduler, self.errands = Store(), Scheduler(), []
        self.store.library = library
        if steps:
            plan = Plan(word_list, (), steps, GROUPS if school_class else ())
            start = Start.afresh(self.store, plan, school_class, NAMES if school_class else ())
        else:
            start = Start.unfinished(self.store, school_class and school_class.id)
        self.records, self.lesson = start.records, start.lesson(start.load(), self.scheduler)
        errands = Errands(self.lesson.close, self.errands.append, lambda: None)
        self.teacher = TeacherClient(self.lesson, errands)
        self.pupils = [Pupil(self.lesson, number) for number in range(joined)]

    def offer(self, offer_id):
        view = self.teacher.overview()
        return next((each for each in (*view.offers, *view.rulings) if each.id == offer_id), None)

    def press(self, offer_id):
        assert self.offer(offer_id).enabled
        self.offer(offer_id).run()
        return self

    def wait(self, seconds):
        self.scheduler.advance(seconds)

    def projected(self, zone):
        return text_of(slide_of(self.lesson).zones, zone)

    def tile(self, pupil):
        return self.teacher.overview().tiles[pupil]
