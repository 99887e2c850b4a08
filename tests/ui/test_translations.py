import importlib.util
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

_SPEC = importlib.util.spec_from_file_location(
    "translations", Path(__file__).parents[2] / "packaging/translations.py"
)
tool = importlib.util.module_from_spec(_SPEC)
_SPEC.loader.exec_module(tool)


def messages(path):
    return list(ElementTree.parse(path).iter("message")) if path.exists() else []


@pytest.mark.parametrize("area", tool.areas())
def test_every_text_in_the_source_is_translated(area, tmp_path):
    stored = tool.TRANSLATIONS / f"{area}_de.ts"
    fresh = tmp_path / stored.name
    if stored.exists():
        shutil.copy(stored, fresh)
    tool.extract(tool.areas()[area], fresh)
    assert [
        m.findtext("source") for m in messages(fresh) if m.find("translation").get("type")
    ] == []
    assert len(messages(fresh)) == len(messages(stored))
    plurals = [m for m in messages(fresh) if m.get("numerus")]
    assert len(plurals) == len(messages(tool.TRANSLATIONS / f"{area}_en.ts"))


@pytest.mark.parametrize("path", sorted(tool.TRANSLATIONS.glob("*.ts")), ids=lambda path: path.name)
def test_translations_keep_their_placeholders_and_are_compiled(path, tmp_path):
    for message in messages(path):
        translation, source = message.find("translation"), message.findtext("source")
        for text in [form.text for form in translation] or [translation.text]:
            assert set(re.findall("{.*?}", text)) == set(re.findall("{.*?}", source)), source
    tool.compile_to(path, tmp_path / "fresh.qm")
    assert (tmp_path / "fresh.qm").read_bytes() == path.with_suffix(".qm").read_bytes()


def test_what_is_worded_for_teams_is_still_said():
    german = [tool.TRANSLATIONS / f"{area}_de.ts" for area in tool.areas()]
    said = {message.findtext("source") for path in german for message in messages(path)}
    for path in tool.TRANSLATIONS.glob(f"{tool.TO_TEAMS}_*.ts"):
        assert {message.findtext("source") for message in messages(path)} - said == set()
