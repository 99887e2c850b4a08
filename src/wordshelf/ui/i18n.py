"""The language of the interface."""

from functools import lru_cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from wordshelf.bundled import bundled
from wordshelf.words.spelling import Language

_translators: list[QTranslator] = []


@lru_cache(maxsize=1024)
def tr(area: str, text: str, disambiguation: str | None = None, n: int = -1) -> str:
    """Translate a literal. `area` is the name of its file under `translations`."""
    # A number from a damaged file may not fit into Qt’s.
    return QCoreApplication.translate(area, text, disambiguation, min(max(n, -1), 2**31 - 1))


def use_language(language: Language) -> None:
    while _translators:
        QCoreApplication.removeTranslator(_translators.pop())
    files = [str(path) for path in sorted(bundled("translations").glob(f"*_{language}.qm"))]
    if language is not Language.EN:
        qt_own = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        files.append(f"{qt_own}/qtbase_{language}.qm")
    for file in files:
        translator = QTranslator()
        if translator.load(file):
            QCoreApplication.installTranslator(translator)
            _translators.append(translator)
    QLocale.setDefault(locale_of(language))
    tr.cache_clear()


def locale_of(language: Language) -> QLocale:
    return QLocale("de_DE" if language is Language.DE else "en_GB")


def interface_language() -> Language:
    return Language.DE if QLocale().language() == QLocale.Language.German else Language.EN


def language_name(language: Language) -> str:
    """Each language in its own words, so that anyone can find theirs."""
    return "Deutsch" if language is Language.DE else "English"


def listed(items: list[str]) -> str:
    """A, B and C."""
    return QLocale().createSeparatedList(items)
