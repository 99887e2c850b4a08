"""One device in a live lesson, with its one or two pupils: gestures go in, a display comes out."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext
from functools import partial

from msgspec import structs

from wordshelf.classroom.activities.answers import LONGEST_ANSWER, Answer, Grade
from wordshelf.classroom.activities.asking import WordQuestion
from wordshelf.classroom.activities.buecherwurm import (
    SLIP_POINTS,
    CategoryQuestion,
    examples_for,
    is_unique,
)
from wordshelf.classroom.activities.marking import ARTICLES
from wordshelf.classroom.activities.nook import NookQuestion
from wordshelf.classroom.knowledge import Help
from wordshelf.engine.actions import Refusal, Why
from wordshelf.host.live.lesson import LiveLesson
from wordshelf.host.live.run import Run, Turn
from wordshelf.host.live.together import Together
from wordshelf.host.snapshot import Countdown
from wordshelf.present import commands, gestures
from wordshelf.present.commands import Offer
from wordshelf.present.display import (
    Dialog,
    Display,
    Line,
    Piece,
    PieceKind,
    Tone,
    WordField,
    Zone,
    ZoneRole,
)
from wordshelf.present.effects import Announcement, Effect, ReadAloud, Sound
from wordshelf.present.gestures import Gesture
from wordshelf.present.language import Reader, joined, listed, reader_language, reading, tr
from wordshelf.present.live import sentences, zones
from wordshelf.present.live.zones import text_zone
from wordshelf.words.spelling import card_letters, tidy

Message = tuple[str, Tone]


class PupilClient:
    def __init__(
        self,
        lesson: LiveLesson,
        owner: int,
        changed: Callable[[], object],
        reader: Reader | None = None,
    ) -> None:
        """`changed` is called when there is a new display that no gesture has caused."""
        self._lesson, self._owner, self._changed, self._reader = lesson, owner, changed, reader
        self._text, self._revision = "", 0
        self._message: Message | None = None
        self._is_choosing_partner = False
        self._effects: list[Effect] = []
        self._turn: Turn | None = None
        self._seen: object = None
        self._unsubscribe = lesson.subscribe(self.refresh)
        lesson.connect(owner)
        self._follow()

    def close(self) -> None:
        self._unsubscribe()
        self._lesson.disconnect(self._owner)

    @property
    def task(self) -> str:
        step = f"{self._lesson.opening.id}/{self._lesson.next_number}"
        return f"{step}/{self._turn.id}" if self._turn else step

    @property
    def moment(self) -> str:
        return f"{self.task}/{bool(self._turn and self._turn.answers)}"

    def countdown(self) -> Countdown | None:
        run = self._lesson.run
        return run.countdown() if run and self._is_asked else None

    def take_effects(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects

    def display(self) -> Display:
        with reading(self._reader):
            run, turn = self._lesson.run, self._turn
            if self._lesson.clock.is_paused or not (run and turn):
                shown, offers, field = self._between(), self._partner_offers(), None
            else:
                shown, offers, field = (
                    self._zones(run, turn),
                    self._offers(run, turn),
                    self._field(),
                )
            dialog = self._partners() if self._is_choosing_partner else None
            return Display((self._heading(), *shown), tuple(offers), field, dialog, 0, True, False)

    def handle(
        self, gesture: Gesture, seen: str | None = None, stamp: float | None = None
    ) -> Refusal | None:
        if self._follow():
            self._changed()
        if self._lesson.is_closed or seen not in (None, self.moment):
            return Refusal(Why.TOO_LATE)
        # A letter concerns no other screen, and a class types dozens a second.
        is_private = isinstance(gesture, gestures.Type | gestures.Point)
        with reading(self._reader), nullcontext() if is_private else self._lesson.changing():
            is_known = self._dispatch(gesture)
        self._follow()
        return None if is_known else Refusal(Why.NOT_NOW)

    # Following the lesson.

    @property
    def _is_asked(self) -> bool:
        return bool(self._turn and not self._turn.answers and not self._lesson.clock.is_paused)

    def refresh(self) -> None:
        if self._follow():
            self._changed()

    def _follow(self) -> bool:
        """Whether there is anything new to show."""
        lesson, run, before, task = self._lesson, self._lesson.run, self._turn, self.task
        turn = self._turn = run.turn(self._owner) if run else None
        countdown = self.countdown()
        seen = (
            *(turn, run, lesson.ended, lesson.next_number, lesson.clock.is_paused),
            *(lesson.roll.desk(self._owner), countdown and countdown.whole),
            self._is_choosing_partner and lesson.roll.free(),
        )
        is_new, self._seen = seen != self._seen, seen
        if task != self.task or (turn and before and turn.question != before.question):
            self._write("")
            self._is_choosing_partner = False
        if run and turn and turn.points and before and before.id == turn.id and not before.points:
            self._effects.append(Sound.WORD if any(turn.points) else Sound.CARD)
            if isinstance(turn.question, WordQuestion):
                self._effects.append(ReadAloud(turn.answers[0].word, run.step.language))
        if is_new and run and turn:
            spoken = (p.name for z in self.display().zones[1:] for p in z.pieces[:1] if p.name)
            if not before or (before.id, before.points) != (turn.id, turn.points):
                self._effects.append(Announcement(" ".join(spoken)))
        return is_new

    # Gestures.

    def _dispatch(self, gesture: Gesture) -> bool:
        display, run, turn = self.display, self._lesson.run, self._turn
        if run and turn:
            run.note_activity(turn.pupil)
        match gesture:
            case gestures.Press(offer_id) if (offer := display().offer(offer_id)) and offer.enabled:
                offer.run()
            case gestures.Back() if self._is_choosing_partner:
                self._is_choosing_partner = False
            case gestures.Back():
                self._write("")
            case gestures.Type(text) if self._is_asked and turn and turn.help is not Help.CHOICE:
                if len(text) > LONGEST_ANSWER:
                    self._revision += 1
                    return False
                self._text, self._message = text, None
            case gestures.Tap(key) if (piece := display().find(key)) and piece.usable:
                self._tap(piece)
            case gestures.Point():
                pass
            case _:
                return False
        return True

    def _tap(self, piece: Piece) -> None:
        """A card writes its letter, and takes it back at a second tap."""
        if piece.key[0] == "choice":
            self._send(piece.title)
        elif piece.marked:
            laid = piece.title or piece.face
            at = _folded(self._text).rfind(_folded(laid))
            self._write(self._text[:at] + self._text[at + len(laid) :])
        else:
            self._write(self._text + (piece.title or piece.face[0]))

    def _write(self, text: str) -> None:
        self._text, self._message, self._revision = text, None, self._revision + 1

    def _send(self, text: str) -> None:
        if (run := self._lesson.run) and (refusal := run.answer(self._owner, tidy(text))):
            self._message = sentences.explain_refusal(refusal, run.step), Tone.BAD
            self._effects += [Sound.REFUSED, Announcement(self._message[0])]

    # The display.

    def _heading(self) -> Zone:
        lesson, pupils = self._lesson, self._lesson.roll.desk(self._owner)
        if self._turn and (self._is_asked or len(self._turn.answers) == 1):
            pupils = [self._turn.pupil]
        run, team = lesson.run or lesson.ended, ""
        if run and (side := run.goal.side_of.get(pupils[0])) is not None:
            sides, points = run.goal.sides, sum(run.goal.points.get(each, 0) for each in pupils)
            team = sentences.side_name(sides[side], len(sides)) if len(sides) > 1 else ""
            team = joined(team, sentences.points_text(points))
        names = listed([lesson.roll.names[each] for each in pupils])
        return text_zone("heading", ZoneRole.HEADING, names, caption=team)

    def _between(self) -> Iterator[Zone]:
        lesson, run, step = self._lesson, self._lesson.run, self._lesson.next_step
        names = listed([lesson.roll.names[each] for each in lesson.roll.desk(self._owner)])
        title, more = tr("live", "Welcome, {name}!").format(name=names), ""
        if lesson.clock.is_paused:
            title, more = tr("live", "Pause"), tr("live", "Please look up.")
        elif run and run.on_paper:
            title, more = tr("live", "Please look up."), tr("live", "This one is on paper.")
        elif run:
            title = tr("live", "You have finished!")
            more = tr("live", "The others are still at work.")
        elif lesson.ended:
            answers = [a for p in lesson.roll.desk(self._owner) for a in lesson.ended.answers[p]]
            title = tr("live", "%n right answer(s)", None, sum(each.counts for each in answers))
            more = _to_learn(lesson.ended, answers)
        elif step:
            more = sentences.how_to_play(step)
        yield text_zone("welcome", ZoneRole.TABLE, title, caption=more)
        if step and not run:
            coming = tr("live", "Next: {activity}").format(activity=sentences.activity_name(step))
            yield text_zone("status", ZoneRole.STATUS, coming, style=Tone.NEWS)

    def _zones(self, run: Run, turn: Turn) -> Iterator[Zone]:
        for zone in zones.asking(run, turn.question, turn.help):
            stays = zone.name == "prompt" and not isinstance(turn.question, NookQuestion)
            if stays or turn.points is None:
                yield zone
        if not turn.answers:
            hand = self._hand(run, turn)
            count = len(ARTICLES) * (turn.help is Help.LETTERS and _needs_article(turn))
            if count:
                yield Zone("articles", ZoneRole.MOVE, hand[:count])
            if hand:
                yield Zone("hand", ZoneRole.HAND, hand[count:])
            message = self._message or self._preview(run, turn) or self._whose_turn(turn)
        elif turn.points is None:
            given = listed([sentences.quoted(each.text) for each in turn.answers if each.text])
            sent = tr("live", "Sent: {word}.").format(word=given) if given else ""
            wait = tr("live", "Please wait for the others.")
            message = f"{sent} {wait}".strip(), Tone.NEWS
        else:
            yield from _solution(run, turn)
            verdicts = [
                _verdict(run, answer, points)
                for answer, points in zip(turn.answers, turn.points, strict=True)
            ]
            message = verdicts[0]
            if len(verdicts) > 1:
                names = (self._lesson.roll.names[each.pupil] for each in turn.answers)
                both = (f"{name}: {text}" for name, (text, _) in zip(names, verdicts, strict=True))
                message = joined(*both), Tone.NEWS
        if message:
            yield text_zone("status", ZoneRole.STATUS, message[0], style=message[1])

    def _hand(self, run: Run, turn: Turn) -> tuple[Piece, ...]:
        left, pieces = _folded(self._text), []
        if isinstance(turn.question, CategoryQuestion):
            left = left[:1]
        for piece in zones.cards(turn.question, turn.pupil, turn.help, run.asker):
            writes = _folded(piece.title or piece.face)
            is_laid = piece.key[0] != "choice" and writes in left
            left = left.replace(writes, "", is_laid)
            usable = piece.kind is PieceKind.WORD or writes[0].isalnum()
            style = "laid" if is_laid else ""
            pieces.append(structs.replace(piece, usable=usable, marked=is_laid, style=style))
        # The page offers its letter keys with a hand that has no places.
        can_spell = run.asker or (
            isinstance(turn.question, NookQuestion) and all(p.usable for p in pieces)
        )
        return tuple(piece if can_spell else structs.replace(piece, place=0) for piece in pieces)

    def _preview(self, run: Run, turn: Turn) -> Message | None:
        """Of a word to be laid. A category's answers cannot be tried out."""
        is_laid = not isinstance(turn.question, WordQuestion | CategoryQuestion)
        if not (is_laid and isinstance(run, Together) and len(self._text.strip()) > 1):
            return None
        answer = run.contest.grade(turn.question, turn.pupil, self._text, turn.help)
        if isinstance(answer, Refusal):
            return None
        if run.ruled(answer).counts:
            return f"{answer.word}: {sentences.points_text(answer.points)}", Tone.GOOD
        return tr("live", "Is that spelled right? Your teacher would have to decide."), Tone.UNSURE

    def _whose_turn(self, turn: Turn) -> Message | None:
        if len(self._lesson.roll.desk(self._owner)) == 1:
            return None
        name = self._lesson.roll.names[turn.pupil]
        return tr("live", "{name}, it is your turn.").format(name=name), Tone.NEWS

    def _field(self) -> WordField | None:
        """It stays between two words, so that the page's letter keys do not jump."""
        if self._turn and self._turn.help is Help.CHOICE:
            return None
        return WordField(self._text, tr("live", "Your answer"), self._is_asked, self._revision)

    def _offers(self, run: Run, turn: Turn) -> Iterator[Offer]:
        if turn.answers:
            if not isinstance(run, Together):
                onward, label = partial(run.go_on, self._owner), tr("live", "Next")
                yield Offer("next", label, onward, ("Return",), turn.can_go_on, is_main=True)
            return
        if turn.help is Help.CHOICE:
            for piece in zones.cards(turn.question, turn.pupil, turn.help, run.asker):
                key = str(piece.place + 1)
                yield Offer(f"choice-{key}", "", partial(self._send, piece.title), (key,))
        else:
            # Never disabled: the page may send the first letter and Enter in one go.
            send = partial(self._send, self._text) if self._text.strip() else lambda: None
            yield commands.PLAY.offer(send, tr("live", "Send"), is_main=True)
        if run.asker and run.step.help is None and turn.help is not Help.CHOICE:
            yield commands.HINT.offer(partial(run.give_help, turn.pupil), tr("live", "Help"))
        yield Offer("give-up", tr("live", "I don’t know"), partial(self._send, ""))

    # Two at one device.

    def _partner_offers(self) -> Iterator[Offer]:
        lesson, partners = self._lesson, self._lesson.roll.desk(self._owner)[1:]
        if lesson.is_practice or not (lesson.run or lesson.next_step):
            return
        if partners:
            label = tr("live", "Without {name}").format(name=lesson.roll.names[partners[0]])
            yield Offer("alone", label, partial(lesson.unseat, partners[0]))
        elif lesson.opening.school_class or not lesson.is_full:
            yield Offer("share", tr("live", "Two of us share this device"), self._share)

    def _share(self) -> None:
        if self._lesson.opening.school_class:
            self._is_choosing_partner = True
        else:
            self._lesson.welcome(reader_language(), self._owner)

    def _partners(self) -> Dialog:
        roll = self._lesson.roll

        def choose(pupil: int | None) -> None:
            self._is_choosing_partner = False
            if pupil is not None:
                self._lesson.seat(pupil, self._owner)

        names = tuple(Offer(f"with-{n}", roll.names[n], partial(choose, n)) for n in roll.free())
        cancel = commands.CANCEL.offer(partial(choose, None))
        return Dialog("partner", tr("live", "Who is with you?"), (Line(offers=names),), (cancel,))


def _needs_article(turn: Turn) -> bool:
    return isinstance(turn.question, WordQuestion) and turn.question.needs_article


def _folded(text: str) -> str:
    """Letter for letter as long as the text, which `upper` alone is not for ß."""
    return card_letters("".join(each if each == "ß" else each.upper()[0] for each in text))


def _solution(run: Run, turn: Turn) -> Iterator[Zone]:
    question, language = turn.question, run.step.language
    if isinstance(question, WordQuestion):
        yield zones.word_solution(run.setting.opening.entries[question.entry], question, language)
        for answer in [each for each in turn.answers if each.grade is Grade.SLIP][:1]:
            yield zones.slip(answer.text, answer.word, language)
    elif isinstance(question, CategoryQuestion):
        own = [each.word for each in turn.answers if each.counts]
        words = own or examples_for(question, turn.pupil)
        caption = "" if own else tr("live", "These would have fitted")
        yield text_zone("solution", ZoneRole.TABLE, ", ".join(words), caption=caption, marked=True)
    elif isinstance(run, Together):
        for best in run.contest.wall(run.poll)[:1]:
            caption = joined(tr("live", "The best word"), sentences.points_text(best.points))
            yield text_zone("solution", ZoneRole.TABLE, best.word, caption=caption, marked=True)


def _verdict(run: Run, answer: Answer, points: int) -> Message:
    if answer.counts:
        praise = tr("live", "Right!")
        if isinstance(run, Together) and isinstance(run.poll.question, CategoryQuestion):
            if is_unique(run.poll, answer):
                praise = tr("live", "Nobody else had that!")
            elif answer.points == SLIP_POINTS:
                praise = tr("live", "It counts, but look at the spelling.")
        return f"{praise} +{points}", Tone.GOOD
    if answer.grade is Grade.SLIP:
        return tr("live", "Nearly! You wrote “{word}”.").format(word=answer.text), Tone.UNSURE
    if not answer.text:
        return tr("live", "Have a look, and you will know it next time."), Tone.NEWS
    return tr("live", "Not “{word}” this time.").format(word=answer.text), Tone.BAD


def _to_learn(run: Run, answers: list[Answer]) -> str:
    missed = dict.fromkeys(a.entry for a in answers if a.entry is not None and not a.counts)
    entries = run.setting.opening.entries
    words = ", ".join(entries[place].shown(run.step.language) for place in list(missed)[:8])
    return tr("live", "Look at these again: {words}").format(words=words) if words else ""
