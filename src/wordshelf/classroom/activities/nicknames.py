"""Names for the pupils of a lesson without a class. Nobody types one, so none is rude."""

from wordshelf.words.spelling import Language

_TRAITS = {
    Language.EN: "Swift Clever Brave Merry Curious Calm Mighty Nimble",
    Language.DE: "Flinker Schlauer Mutiger Munterer Wacher Ruhiger Starker Kluger",
}
_ANIMALS = {
    Language.EN: "Fox Badger Hedgehog Beaver Otter Falcon Panda Tiger Lion Dolphin Penguin Lynx"
    " Eagle Koala Wolf",
    Language.DE: "Fuchs Dachs Igel Biber Otter Falke Panda Tiger Löwe Delfin Pinguin Luchs"
    " Adler Koala Wolf",
}


def nickname(number: int, language: Language) -> str:
    """Eight traits and fifteen animals come round together only after 120 pupils."""
    traits, animals = _TRAITS[language].split(), _ANIMALS[language].split()
    return f"{traits[number % len(traits)]} {animals[number % len(animals)]}"
