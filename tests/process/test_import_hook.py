import sys

CODE = """
import linecache
from wordshelf.ui.import_hook import remove_import_hook
remove_import_hook()
import PySide6.QtWidgets, wordshelf.ui.window
print([name for name in linecache.cache if name.endswith("window.py")])
"""


def test_no_source_is_kept_of_the_modules_that_follow_qt(run):
    assert run(sys.executable, "-c", CODE).line() == "[]"
