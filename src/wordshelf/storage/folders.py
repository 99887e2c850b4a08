"""Where the user's files are."""

import os
from pathlib import Path

import appdirs
from msgspec import Struct

HOME_VARIABLE = "WORDSHELF_HOME"


class Folders(Struct, frozen=True):
    settings: Path
    data: Path
    cache: Path
    """Holds nothing but what the first release left there."""

    @property
    def settings_file(self) -> Path:
        return self.settings / "settings.json"

    @property
    def restoring(self) -> Path:
        """Exists only while a backup is being put in place."""
        return self.data / ".restoring"

    @property
    def unpacked(self) -> Path:
        """Exists only while a backup is being checked and unpacked."""
        return self.data / ".unpacked"

    @classmethod
    def within(cls, root: Path) -> "Folders":
        return cls(root / "settings", root / "data", root / "cache")

    @classmethod
    def of_user(cls) -> "Folders":
        if home := os.environ.get(HOME_VARIABLE):
            return cls.within(Path(home).expanduser().absolute())
        # An empty or relative one counts as unset, but appdirs would take the current folder.
        for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"):
            if not Path(os.environ.get(name, "")).is_absolute():
                os.environ.pop(name, None)
        own = appdirs.AppDirs("wordshelf", appauthor=False)
        return cls(Path(own.user_config_dir), Path(own.user_data_dir), Path(own.user_cache_dir))
