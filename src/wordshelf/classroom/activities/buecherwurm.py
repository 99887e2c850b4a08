"""Bücherwurm for all: one category, a hand for each pupil, and a wall of their words."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from wordshelf.classroom.activities.answers import WHOLE_CLASS, Answer
from wordshelf.classroom.activities.contest import Brick, CardContest, Poll, Why
from wordshelf.classroom.activities.opening import Opening
from wordshelf.classroom.knowledge import Help
from wordshelf.engine.actions import Refusal
from wordshelf.engine.chance import Chance
from wordshelf.games.buecherwurm.cards import COPIES, JOKER, Topic, initial_of, letters_of
from wordshelf.words.categories.cards import Category
from wordshelf.words.categories.deck import extra_cards, load_deck
from wordshelf.words.categories.index import index_of
from wordshelf.words.categories.judge import answers_for, judge_answer, prepare, strip_article
from wordshelf.words.judge import Judge, Verdict
from wordshelf.words.spelling import playing_form

WORD_POINTS, SLIP_POINTS, LIST_BONUS, UNIQUE_BONUS = 2, 1, 1, 2
HAND_SIZE, PROJECTED_HAND_SIZE = 4, 6
_FEWEST_LIST_WORDS = 3
_FEWEST_CARDS = 3
_FACE_OF = {letter: face for face in COPIES if face != JOKER for letter in letters_of(face)}


class CategoryQuestion(Struct, frozen=True, tag=True):
    topic: Topic
    seed: int
    list_faces: tuple[str, ...]
    """The cards for which the list has a word."""
    other_faces: tuple[str, ...]
    """Further cards with a well-known answer."""
    examples: tuple[str, ...]
    """For each of these cards in turn, a word."""


class CategoryContest(CardContest[CategoryQuestion]):
    seconds, usual_points = 45, 3

    def __init__(self, opening: Opening, number: int, usual: Judge, cards: tuple[str, ...]) -> None:
        super().__init__(opening, number, usual, cards)
        prepare(self.judge, self.language)
        self._categories = self._in_order(opening.word_list.name)

    def pose(self, earlier: Sequence[Poll[CategoryQuestion]]) -> CategoryQuestion | None:
        asked = {poll.question.topic.id for poll in earlier}
        fresh = (category for category in self._categories if category.id not in asked)
        return next(filter(None, map(self._question, fresh)), None)

    def grade(
        self, question: CategoryQuestion, pupil: int, text: str, help_: Help
    ) -> Answer | Refusal:
        ruling = judge_answer(self.judge, text, self.language, (question.topic.id,))
        if ruling.verdict is Verdict.NO:
            return Refusal(ruling.ground, {"word": ruling.spelling}, ruling)
        if _FACE_OF.get(initial_of(ruling.form)) not in hand_of(question, pupil):
            return Refusal(Why.NO_CARD_FOR_WORD, {"word": strip_article(text, self.language)})
        is_listed = self.vocabulary.find(ruling.spelling, self.language) is not None
        points = WORD_POINTS + LIST_BONUS * is_listed
        points = SLIP_POINTS if ruling.verdict is Verdict.CLOSE else points
        return self.answer(pupil, text, ruling, points, question.topic.id)

    def points(self, poll: Poll[CategoryQuestion], answer: Answer) -> int:
        return super().points(poll, answer) + UNIQUE_BONUS * is_unique(poll, answer)

    def wall(self, poll: Poll[CategoryQuestion]) -> list[Brick]:
        answers = sorted(poll.counted(), key=lambda each: each.points)
        had = Counter(each.word for each in answers)
        bricks = (
            Brick(word, self.points(poll, a), had[word], a.entry is not None, is_unique(poll, a))
            for word, a in {each.word: each for each in answers}.items()
        )
        return sorted(bricks, key=lambda brick: brick.word.casefold())

    def _in_order(self, list_name: str) -> list[Category]:
        """The teacher's own, then the deck's with most of the list's words, then easy ones."""
        index, deck = index_of(self.judge, self.language), load_deck(self.judge.library)
        listed = Counter(
            category
            for form in self.vocabulary.forms(self.language)
            for category in sorted(
                {
                    category
                    for listing in index.listings.get(index.usage.key(form), ())
                    for category in listing.line.categories
                    if listing.line.grade == 1
                }
            )
        )
        chance = Chance(self.seed, "categories")
        own = [
            category
            for card in extra_cards(self.judge)
            for category in card.categories
            # "Unit 3" or the list's name says nothing of what a word means.
            if category.en != list_name and not any(map(str.isdigit, category.en))
        ]
        titles = {category.en.casefold() for category in own}
        others = [
            category
            for category in chance.shuffled(deck.categories.values())
            if titles.isdisjoint((category.en.casefold(), category.de.casefold()))
            and (listed[category.id] >= _FEWEST_LIST_WORDS or category.level == 1)
        ]
        others.sort(key=lambda each: -listed[each.id] / each.level)
        return [*chance.shuffled(own), *others]

    def _question(self, category: Category) -> CategoryQuestion | None:
        chance = Chance(self.seed, category.id)
        listed: dict[str, str] = {}
        others: dict[str, str] = {}
        for answer in chance.shuffled(answers_for(self.judge, self.language, (category.id,))):
            face = _FACE_OF[answer.initial]
            if (
                playing_form(answer.spelling, self.language)
                in self.vocabulary.places[self.language]
            ):
                listed.setdefault(face, answer.spelling)
            elif answer.grade == 1 and self.judge.may_offer(answer.spelling, self.language):
                others.setdefault(face, answer.spelling)
        others = {face: word for face, word in others.items() if face not in listed}
        if len(listed) + len(others) < _FEWEST_CARDS:
            return None
        topic = Topic(category.id, category.level, category.en, category.de)
        examples = (*listed.values(), *others.values())
        return CategoryQuestion(topic, chance.seed(), tuple(listed), tuple(others), examples)


def hand_of(question: CategoryQuestion, pupil: int) -> list[str]:
    """Each card has an answer, and half of them one from the list where it has so many."""
    chance = Chance(question.seed, pupil)
    size = PROJECTED_HAND_SIZE if pupil == WHOLE_CLASS else HAND_SIZE
    listed = chance.shuffled(question.list_faces)
    rest = chance.shuffled((*listed[size // 2 :], *question.other_faces))
    return sorted([*listed[: size // 2], *rest][:size])


def examples_for(question: CategoryQuestion, pupil: int) -> list[str]:
    words = dict(zip(question.list_faces + question.other_faces, question.examples, strict=False))
    return [words[face] for face in hand_of(question, pupil) if face in words]


def is_unique(poll: Poll[CategoryQuestion], answer: Answer) -> bool:
    """Mouse and mice are one word."""
    others = (each for each in poll.counted() if each.pupil != answer.pupil)
    is_shared = any(not set(answer.identities).isdisjoint(each.identities) for each in others)
    return answer.counts and bool(answer.word) and not is_shared
