"""Listens on the AT-SPI bus as a screen reader does. Runs on the system's Python, which has `gi`.

It takes orders and answers them as `robot.py` does.
"""

import json
import sys
import traceback

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402

State = Atspi.StateType
heard = []


class Vanished(Exception):
    """A child that was counted is no longer there."""


def switch_on():
    """Qt keeps silent until the desktop says that a screen reader runs."""
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    value = GLib.Variant("(ssv)", ("org.a11y.Status", "IsEnabled", GLib.Variant("b", True)))
    where = ("org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties")
    bus.call_sync(*where, "Set", value, None, Gio.DBusCallFlags.NONE, 60_000)


def describe(node):
    states = node.get_state_set()
    return {
        "role": node.get_role_name(),
        "name": node.get_name(),
        "description": node.get_description(),
        "focusable": states.contains(State.FOCUSABLE),
        "focused": states.contains(State.FOCUSED),
        "visible": states.contains(State.VISIBLE),
    }


def walk(node):
    if node is None:
        raise Vanished
    node.clear_cache()
    seen = describe(node)
    if seen["visible"] or seen["role"] in ("application", "list item"):
        yield seen
        for number in range(node.get_child_count() if seen["role"] != "list item" else 0):
            yield from walk(node.get_child_at_index(number))


def read():
    """All that can be reached in the application, in order. None if it changed meanwhile."""
    desktop = Atspi.get_desktop(0)
    applications = [desktop.get_child_at_index(n) for n in range(desktop.get_child_count())]
    try:
        return [seen for application in applications for seen in walk(application)]
    except (GLib.Error, Vanished):
        return None


def hear():
    """All that was announced, or took the focus, so far."""
    return heard


def notice(event):
    if event.type == "object:announcement":
        heard.append({"said": event.any_data})
    elif event.detail1:
        try:
            event.source.clear_cache()
            heard.append({"focus": event.source.get_name(), "role": event.source.get_role_name()})
        except GLib.Error:
            pass  # It has gone already.


def obey(*_):
    line = sys.stdin.readline()
    if not line:
        sys.exit()
    name, arguments = json.loads(line)
    try:
        answer = {"answer": {"read": read, "hear": hear}[name](**arguments)}
    except Exception:
        answer = {"error": traceback.format_exc()}
    print(json.dumps(answer), flush=True)
    return True


if __name__ == "__main__":
    switch_on()
    Atspi.init()
    Atspi.set_timeout(60_000, 60_000)
    listener = Atspi.EventListener.new(notice)
    for kind in ("object:announcement", "object:state-changed:focused"):
        listener.register(kind)
    GLib.io_add_watch(0, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, obey)
    Atspi.event_main()
