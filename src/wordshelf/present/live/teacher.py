"""What the teacher sees of a live lesson and can do in it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from wordshelf.classroom.activities.asking import WordQuestion
from wordshelf.classroom.activities.contest import SpellingContest
from wordshelf.classroom.plans import Activity, Step
from wordshelf.host.live.lesson import LiveLesson
from wordshelf.host.live.own_pace import OwnPace
from wordshelf.host.live.run import Case, Doing, Run
from wordshelf.host.live.together import Phase, Together
from wordshelf.present.commands import Command, Offer
from wordshelf.present.language import joined, tr
from wordshelf.present.live import sentences
from wordshelf.present.live.projector import time_left

NEXT = Command("next", lambda: tr("live", "Next"), ("Return",))
PAUSE = Command("pause", lambda: tr("live", "Pause"), ("Space",))
SKIP = Command("skip", lambda: tr("live", "Skip"), ("S",))
MORE_TIME = Command("more-time", lambda: tr("live", "More time"), ("+",), repeats=True)
COUNT_IT = Command("count-it", lambda: tr("live", "Count it"), ("1",))
DO_NOT_COUNT = Command("do-not-count", lambda: tr("live", "Does not count"), ("0",))
TAKE_BACK = Command(
    "take-back", lambda: tr("live", "Take the ruling back"), ("Ctrl+Z",), repeats=True
)
END = Command("end", lambda: tr("live", "End the activity"), ("E",))
PAPER = Command("paper", lambda: tr("live", "Without devices"), ("P",))
BEST_WORD = Command("best-word", lambda: tr("live", "Type the best word"), ("W",))

CASES_SHOWN, _LONGEST_CASE = 4, 40


@dataclass(frozen=True)
class PupilTile:
    pupil: int
    name: str
    doing: Doing
    caption: str
    colour: str
    """The team's, or empty."""
    spoken: str


@dataclass(frozen=True)
class Overview:
    heading: str
    advice: str
    """What is going on, and what to do about it."""
    solution: str
    tiles: tuple[PupilTile, ...]
    cases: tuple[Offer, ...]
    """Answers to rule on. The keys act on the first, and each offer makes its own the first."""
    rulings: tuple[Offer, ...]
    offers: tuple[Offer, ...]
    needs_privacy: bool
    """The lesson waits for something that the class should not see."""


@dataclass(frozen=True)
class Errands:
    """What only the window can do."""

    finish: Callable[[], object]
    play_team_game: Callable[[Step], object]
    ask_for_best_word: Callable[[], object]


class TeacherClient:
    def __init__(self, lesson: LiveLesson, errands: Errands) -> None:
        self.lesson, self._errands = lesson, errands
        self._marked = ""
        """It stays first until it is dealt with, so that no new answer slips under the key."""

    def overview(self) -> Overview:
        lesson, run = self.lesson, self.lesson.run or self.lesson.ended
        cases = self._cases(run) if run else []
        together = lesson.run if isinstance(lesson.run, Together) else None
        waits = (
            together
            and together.phase is Phase.CLOSED
            and (cases or (together.on_paper and together.goal.side_of))
        )
        names = list(lesson.roll.names.items())
        if lesson.opening.school_class:
            names.sort(key=lambda each: each[1].casefold())
        return Overview(
            self._heading(),
            self._advice(),
            self._solution(),
            tuple(self._tile(pupil, name) for pupil, name in names),
            tuple(self._case_offer(run, case) for case in cases[:CASES_SHOWN] if run),
            tuple(map(self._acting, self._rulings(run, cases))) if run else (),
            tuple(map(self._acting, self._running(lesson.run) if lesson.run else self._waiting())),
            bool(waits),
        )

    def tap(self, pupil: int) -> None:
        """On paper it marks who missed, or lets a late pupil in. Otherwise it gives more help."""
        if not (run := self.lesson.run):
            return
        with self.lesson.changing():
            if not (isinstance(run, Together) and run.on_paper):
                run.give_help(pupil)
            elif pupil not in run.goal.side_of:
                self.lesson.seat(pupil)
            elif run.phase is Phase.CLOSED:
                run.missed ^= {pupil}

    def lay(self, text: str) -> str:
        """The class's best word on paper. Gives the reason if it cannot be laid."""
        run = self.lesson.run
        with self.lesson.changing():
            refusal = run.lay(text) if isinstance(run, Together) else None
        return sentences.explain_refusal(refusal, run.step) if refusal and run else ""

    def _acting(self, offer: Offer) -> Offer:
        def act() -> None:
            with self.lesson.changing():
                offer.run()

        return replace(offer, run=act)

    def _waiting(self) -> Iterator[Offer]:
        lesson, step = self.lesson, self.lesson.next_step
        if step:
            label, begin = tr("live", "Start"), partial(self._begin, step)
            yield NEXT.offer(begin, label, enabled=lesson.can_begin, is_main=True)
            if step.activity is not Activity.TEAM_GAME:
                label = tr("live", "With devices") if lesson.next_is_on_paper else PAPER.label()
                yield PAPER.offer(self._switch_paper, label)
            yield SKIP.offer(lesson.skip_step, enabled=len(lesson.opening.steps) > 1)
        else:
            yield NEXT.offer(self._errands.finish, tr("live", "Finish the lesson"), is_main=True)
        if lesson.ended:
            yield MORE_TIME.offer(lesson.ended.more_time)

    def _running(self, run: Run) -> Iterator[Offer]:
        paused = self.lesson.clock.is_paused
        if isinstance(run, Together):
            labels = {Phase.OPEN: tr("live", "Show the solution"), Phase.SHOWN: NEXT.label()}
            label = NEXT.label() if run.on_paper else tr("live", "Show the words")
            is_ready = not paused and not (run.phase is Phase.CLOSED and run.unknown_words)
            label = labels.get(run.phase, label)
            yield NEXT.offer(run.advance, label, enabled=is_ready, is_main=True)
            if run.on_paper and isinstance(run.contest, SpellingContest):
                yield BEST_WORD.offer(self._errands.ask_for_best_word)
            yield SKIP.offer(run.skip, enabled=not paused)
        else:
            is_due = not run.seconds_left or (isinstance(run, OwnPace) and not run.behind())
            yield NEXT.offer(run.end, END.label(), enabled=is_due, is_main=is_due)
            yield SKIP.offer(run.skip, tr("live", "Skip the rest"))
        label = tr("live", "Go on") if paused else PAUSE.label()
        yield PAUSE.offer(partial(self.lesson.clock.pause, not paused), label, is_main=paused)
        yield MORE_TIME.offer(run.more_time)
        if isinstance(run, Together):
            yield END.offer(run.end)

    def _rulings(self, run: Run, cases: list[Case]) -> Iterator[Offer]:
        if cases:
            yield COUNT_IT.offer(partial(run.rule, cases[0].id, True))
            yield DO_NOT_COUNT.offer(partial(run.rule, cases[0].id, False))
        if isinstance(run, Together) and run.can_undo:
            yield TAKE_BACK.offer(partial(self._take_back, run))

    def _take_back(self, run: Together) -> None:
        self._marked = run.undo_ruling()

    def _begin(self, step: Step) -> None:
        self.lesson.begin_step()
        if step.activity is Activity.TEAM_GAME:
            self._errands.play_team_game(step)

    def _switch_paper(self) -> None:
        self.lesson.on_paper = not self.lesson.next_is_on_paper

    def _cases(self, run: Run) -> list[Case]:
        cases = sorted(run.cases(), key=lambda case: case.id != self._marked)
        self._marked = cases[0].id if cases else ""
        return cases

    def _case_offer(self, run: Run, case: Case) -> Offer:
        def mark() -> None:
            self._marked = case.id

        given = case.answer.text
        text = sentences.quoted(
            given if len(given) <= _LONGEST_CASE else f"{given[:_LONGEST_CASE]}…"
        )
        if run.asker:
            text = tr("live", "{given} for {word}").format(given=text, word=case.answer.word)
        text = f"{text} ({case.pupils}×)" if case.pupils > 1 else text
        return self._acting(Offer(f"case-{case.id}", text, mark))

    def _heading(self) -> str:
        """Of the activity under way, or the next, or else the last."""
        lesson = self.lesson
        run = lesson.run or (None if lesson.next_step else lesson.ended)
        step, number = (run.step, run.number) if run else (lesson.next_step, lesson.next_number)
        name, count = sentences.activity_name(step) if step else "", len(lesson.opening.steps)
        place = f"{number + 1}/{count}" if count > 1 and step else ""
        left = time_left(lesson.run).replace(" ", "\N{NO-BREAK SPACE}") if lesson.run else ""
        return joined(place, name, left)

    def _advice(self) -> str:
        lesson, run = self.lesson, self.lesson.run
        if lesson.clock.is_paused:
            return tr("live", "Paused. The devices show no question.")
        if isinstance(run, OwnPace):
            if not (behind := len(run.behind())):
                return tr("live", "Everyone has been asked every word.")
            if not run.seconds_left:
                return tr(
                    "live", "Time is up, but %n pupil(s) still have words to come.", None, behind
                )
            return tr("live", "Click a pupil who is stuck to give more help.")
        if isinstance(run, Together):
            if run.phase is Phase.CLOSED and run.on_paper:
                return tr("live", "Click each pupil who missed it.") if lesson.roll.names else ""
            if run.unknown_words:
                return tr("live", "%n word(s) to rule on.", None, len(run.unknown_words))
            if run.phase is Phase.OPEN and not run.on_paper:
                return tr("live", "Waiting for %n pupil(s).", None, len(run.waiting_for()))
            return ""
        if not lesson.needs_devices:
            return ""
        here = len(lesson.roll.connected())
        if lesson.opening.school_class:
            text = tr("live", "{here} of {all} have joined. Late pupils can join at any time.")
            return text.format(here=here, all=max(here, len(lesson.roll.ticked)))
        return tr("live", "{here} joined. Late pupils can join at any time.").format(here=here)

    def _solution(self) -> str:
        if not isinstance(run := self.lesson.run, Together):
            return ""
        question = run.poll.question
        place = question.entry if isinstance(question, WordQuestion) else None
        place = getattr(question, "hidden", place)
        if place is None:
            return ""
        entry, language = self.lesson.opening.entries[place], run.step.language
        return " – ".join(filter(None, (entry.shown(language), entry.meaning(language))))

    def _tile(self, pupil: int, name: str) -> PupilTile:
        roll, run = self.lesson.roll, self.lesson.run
        shown = run or self.lesson.ended
        side = shown.goal.side_of.get(pupil) if shown else None
        colour = sentences.side_colour(shown.goal.sides[side]) if shown and side is not None else ""
        on_paper = run.on_paper if run else self.lesson.next_is_on_paper
        if on_paper:
            is_here = side is not None if run else pupil in roll.ticked or side is not None
        else:
            is_here = roll.is_connected(pupil)
        if is_here:
            doing = run.doing(pupil) if run else Doing.READY
        else:
            doing = Doing.AWAY if pupil in roll.joined and not on_paper else Doing.NOT_JOINED
        caption = state = {
            Doing.NOT_JOINED: tr("live", "not joined")
            if pupil in roll.ticked
            else tr("live", "absent"),
            Doing.AWAY: tr("live", "offline"),
            Doing.READY: tr("live", "ready"),
            Doing.WRITING: tr("live", "writing"),
            Doing.STUCK: tr("live", "stuck"),
            Doing.RIGHT: tr("live", "right"),
            Doing.WRONG: tr("live", "missed"),
            Doing.TO_RULE_ON: tr("live", "to rule on"),
            Doing.FINISHED: tr("live", "finished"),
        }[doing]
        if isinstance(run, Together):
            answer = run.poll.answers.get(pupil)
            caption = answer.text if answer and answer.text else caption
        elif shown and (answers := shown.answers[pupil]):
            tally = f"{sum(each.counts for each in answers)}/{len(answers)}"
            caption = tally if doing in (Doing.WRITING, Doing.READY) else f"{caption} · {tally}"
        spoken = joined(name, "" if state in caption else state, caption)
        return PupilTile(pupil, name, doing, caption, colour, spoken)
