"""The page's own texts. It has none but these."""

from collections.abc import Callable

from wordshelf.present.language import Reader, language_name, reading, tr
from wordshelf.web.messages import Parting, encode
from wordshelf.words.spelling import Language


def page_texts(readers: Callable[[Language], Reader]) -> bytes:
    """By language, as JSON."""
    texts = {}
    for language in Language:
        with reading(readers(language)):
            texts[language.value] = {"language": language_name(language), **_texts(), **_partings()}
    return encode(texts)


def _texts() -> dict[str, str]:
    return {
        "connecting": tr("web", "Looking for the table…"),
        "reconnecting": tr("web", "Looking for the table… Your seat is kept."),
        "stay_connected": tr(
            "web",
            "Is Wordshelf open on the laptop, and are you in the same Wi-Fi? "
            "If your phone says that the Wi-Fi has no internet, stay connected.",
        ),
        "ask_code": tr("web", "Type the code that the laptop shows."),
        "code": tr("web", "Code"),
        "join": tr("web", "Join"),
        "try_again": tr("web", "Try again"),
        "who": tr("web", "Who are you?"),
        "taken": tr("web", "Taken: {names}. The laptop can free a seat."),
        "no_seat": tr("web", "No seat is free just now"),
        "stay": tr("web", "Keep this page open. You can sit down as soon as there is one."),
        "menu": tr("web", "Menu"),
        "close": tr("web", "Close"),
        "large_type": tr("web", "Large type"),
        "stand_up": tr("web", "Give up my seat"),
        "your_word": tr("web", "Your word"),
        "letter_keys": tr("web", "Letter keys"),
        "erase": tr("web", "Erase"),
        "space": tr("web", "Space"),
        "seconds": tr("web", "Seconds left"),
        "keyboard": tr("web", "qwertyuiop-ß/asdfghjkl'äö/zxcvbnmü", "rows of keys on a tablet"),
    }


def _partings() -> dict[str, str]:
    broken = tr("web", "The table did not understand this page. Please load it again.")
    return {
        Parting.WRONG_CODE.value: tr("web", "That is not the table’s code."),
        Parting.TOO_MANY_GUESSES.value: tr("web", "Too many wrong codes. Please wait a minute."),
        Parting.LOCKED.value: tr("web", "The table is locked. It can be unlocked at the laptop."),
        Parting.FULL.value: tr("web", "The table has no room for another device."),
        Parting.REMOVED.value: tr("web", "This device has been removed from the table."),
        Parting.ELSEWHERE.value: tr("web", "The table is open in another tab."),
        Parting.TOO_FAST.value: tr("web", "That was too much at once."),
        Parting.MALFORMED.value: broken,
    }
