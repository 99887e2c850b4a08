"""Qt Linguist's files as the catalogue of each reader, and the language of the window."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from wordshelf.bundled import bundled
from wordshelf.present.language import Reader, set_usual_reader
from wordshelf.words.spelling import Language

_qt_own: list[QTranslator] = []


@cache
def reader_of(language: Language) -> Reader:
    @cache
    def translator(area: str) -> QTranslator:
        loaded = QTranslator()
        loaded.load(str(bundled("translations") / f"{area}_{language}.qm"))
        return loaded

    def catalogue(area: str, text: str, disambiguation: str | None, n: int) -> str:
        found = translator(area).translate(area, text, disambiguation, n) or ""
        return found.replace("%Ln", locale_of(language).toString(n)) if "%Ln" in found else found

    return Reader(language, catalogue)


def use_language(language: Language) -> None:
    set_usual_reader(reader_of(language))
    QLocale.setDefault(locale_of(language))
    while _qt_own:
        QCoreApplication.removeTranslator(_qt_own.pop())
    # For Qt's dialogs, and for the names of keys.
    folder, own = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath), QTranslator()
    if language is not Language.EN and own.load(f"{folder}/qtbase_{language}.qm"):
        QCoreApplication.installTranslator(own)
        _qt_own.append(own)


def locale_of(language: Language) -> QLocale:
    return QLocale("de_DE" if language is Language.DE else "en_GB")
