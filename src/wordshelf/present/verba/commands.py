"""The keys of Verba's table."""

from wordshelf.present.commands import Command
from wordshelf.present.language import tr

PASS = Command("pass", lambda: tr("verba", "Pass"), ("Ctrl+P",))
COMMANDS = (PASS,)
