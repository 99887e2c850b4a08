"""The manual's pictures, as a reader meets them."""

import re
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QAccessible

from wordshelf.bundled import bundled, resource
from wordshelf.ui.screens.manual import Screenshot


@pytest.mark.parametrize("size", [(911, 433), (1920, 1080)])
@pytest.mark.parametrize("language", ["en", "de"])
def test_each_picture_has_a_name_and_fills_the_width_in_its_proportions(player, language, size):
    player.speak(language)
    player.resize(*size)
    for button, page in (("manual", "players"), ("teachers", "teachers")):
        player.click(button)
        source = resource(f"manual/{page}.{language}.md").read_text("utf-8")
        pictures = [each for each in player.window.top.findChildren(Screenshot) if each.isVisible()]
        spoken = [QAccessible.queryAccessibleInterface(picture) for picture in pictures]
        assert {each.role() for each in spoken} == {QAccessible.Role.Graphic}
        names = [each.text(QAccessible.Text.Name) for each in spoken]
        assert names == re.findall(r"!\[(.*)\]", source)
        assert player.faults() == []
        for picture in pictures:
            assert picture.width() == picture.parentWidget().width()
            scaled = picture.pixmap().scaledToWidth(picture.width())
            assert picture.height() == pytest.approx(scaled.height(), abs=1)


def test_the_pages_name_every_picture_and_only_png_files():
    folder = resource("manual")
    pages = "".join(page.read_text("utf-8") for page in folder.glob("*.md"))
    named = {folder / file for file in re.findall(r"!\[.*\]\((.*)\)", pages)}
    assert named == set(folder.glob("images/*.png"))


@pytest.mark.parametrize("page", ["players", "teachers"])
@pytest.mark.parametrize(
    ("language", "quoted", "part"), [("en", "“(.*?)”", "source"), ("de", "„(.*?)“", "translation")]
)
def test_what_a_page_quotes_is_a_text_of_the_program(page, language, quoted, part):
    catalogues = map(ElementTree.parse, bundled("translations").glob("*_de.ts"))
    texts = {each.text for catalogue in catalogues for each in catalogue.iter(part)}
    source = " ".join(resource(f"manual/{page}.{language}.md").read_text("utf-8").split())
    labels = set(re.findall(quoted, source))
    assert labels
    assert labels - texts - {"ABC"} == set()
