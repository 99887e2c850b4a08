"""What is said of a daily deal."""

from wordshelf.host.household import DailyDetails
from wordshelf.present.language import joined, signed, tr
from wordshelf.storage.progress import DailyResult
from wordshelf.words.spelling import Language


def score_text(seats: int, score: int) -> str:
    """A lead has a sign, and points have none."""
    return signed(score) if seats > 1 else str(score)


def streak_text(days: int) -> str:
    return tr("present", "Streak: %n day(s)", None, days)


def caption(daily: DailyDetails) -> str:
    if daily.par is None:
        return tr("present", "Daily deal")
    return tr("present", "Daily deal, par {score}").format(score=daily.par)


def verdict(daily: DailyDetails) -> list[str]:
    result = daily.result
    if result is None:
        return []
    if result.won:
        text = tr("present", "You have won today’s deal. Well done!")
    elif daily.par is not None and result.score < daily.par:
        text = tr("present", "Your {score} falls short of the par of {par}.")
    else:
        text = tr("present", "Not won this time. Tomorrow brings new cards.")
    lines = [text.format(score=result.score, par=daily.par), streak_text(daily.streak)]
    if not daily.counts:
        lines.append(tr("present", "The calendar keeps your first try."))
    return lines


def share_line(title: str, language: Language, day: str, seats: int, result: DailyResult) -> str:
    """It names no card, word or category."""
    won = tr("present", "won") if result.won else tr("present", "played")
    hints = tr("present", "%n hint(s)", None, result.hints) if result.hints else ""
    what = f"Wordshelf {title} ({language.upper()})"
    return joined(what, day, f"{won} ({score_text(seats, result.score)})", hints).replace("  ", " ")
