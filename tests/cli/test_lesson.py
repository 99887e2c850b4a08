import pytest

from wordshelf.cli.main import main


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (None, [], "cannot be read"),
        ("", [], "is empty"),
        ("English\nbecause\nalthough\n", ["--columns", "en"], "no meanings"),
        ("English\ndog\ncat\nhorse\n", ["--columns", "en", "--lang", "de"], "no word in the"),
        ("dog,Hund\n", ["--activity", "team_game"], "invalid choice"),
        ("dog,Hund\n", ["--listen", "8000"], "HOST:PORT"),
    ],
)
def test_bad_use_gets_one_line(home, tmp_path, capsys, content, options, cause):
    path = tmp_path / "words.csv"
    if content is not None:
        path.write_text(content)
    assert main(["lesson", str(path), "--lang", "en", "--listen", "127.0.0.1:0", *options]) == 2
    assert cause in capsys.readouterr().err.splitlines()[-1]
