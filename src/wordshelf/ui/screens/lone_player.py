"""Who is playing alone: at the daily deal, on the journey, in the reading room."""

from collections.abc import Callable

from msgspec import structs

from wordshelf.engine.setup import Seat
from wordshelf.present.language import tr
from wordshelf.storage.store import Store
from wordshelf.ui.kit.choices import Choice
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.screens.profiles import ProfilesPanel


def lone_profile(store: Store) -> str:
    """The one last chosen, or else the household's first. Guests share the empty id."""
    known = [*(profile.id for profile in store.profiles.all()), ""]
    chosen = store.progress.lone_player
    return chosen if chosen is not None and chosen in known else known[0]


def lone_seat(store: Store, game_id: str) -> Seat:
    """Without handicaps, so that results compare."""
    profile = store.profiles.find(lone_profile(store))
    seat = profile.seat(game_id, with_language=False) if profile else Seat()
    return structs.replace(seat, options={}, device=False)


def player_choice(shell: Shell, changed: Callable[[], object]) -> Choice[str | None]:
    def choose(profile: str | None) -> None:
        if profile is None:
            shell.open_panel(ProfilesPanel(shell))
        else:
            shell.store.progress.choose_lone_player(profile)
            changed()

    choices: list[tuple[str | None, str]] = [(p.id, p.name) for p in shell.store.profiles.all()]
    choices += [("", tr("screens", "Guest")), (None, tr("screens", "Players…"))]
    return Choice(
        "who", tr("screens", "Who is playing"), choices, lone_profile(shell.store), choose
    )
