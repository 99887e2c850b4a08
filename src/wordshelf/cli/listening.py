"""The option that says where devices reach the table."""

import re
from argparse import ArgumentParser, ArgumentTypeError

_HOST_AND_PORT = re.compile(r"(?:\[([0-9a-fA-F:.]+)\]|([A-Za-z0-9._-]+)):([0-9]{1,5})")


def add_listen_option(parser: ArgumentParser) -> None:
    help_ = "where to listen for devices; port 0 picks a free one"
    parser.add_argument("--listen", type=_host_and_port, metavar="HOST:PORT", help=help_)


def _host_and_port(text: str) -> tuple[str, int]:
    found = _HOST_AND_PORT.fullmatch(text.strip())
    if not found or int(found[3]) >= 2**16:
        raise ArgumentTypeError(f"{text!r} is no HOST:PORT, such as 192.168.1.5:8642")
    return found[1] or found[2], int(found[3])
