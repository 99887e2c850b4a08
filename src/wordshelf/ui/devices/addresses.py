"""The addresses at which a phone may reach this computer, the likeliest first."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address
from typing import NamedTuple

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

# Qt calls many of these Ethernet.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lxc|lxd|podman|tun|tap|utun|wg|zt|ppp)"
    r"|vmnet|vmware|virtual|vbox|hyper-v|vpn|tailscale|wireguard|zerotier",
    re.IGNORECASE,
)


class Adapter(NamedTuple):
    address: str
    name: str
    is_wifi: bool


def ranked(adapters: Iterable[Adapter]) -> list[Adapter]:
    def rank(adapter: Adapter) -> tuple[bool, bool, bool]:
        is_private = IPv4Address(adapter.address).is_private
        return bool(_VIRTUAL.search(adapter.name)), not adapter.is_wifi, not is_private

    addresses = ((each, IPv4Address(each.address)) for each in adapters)
    return sorted(
        (each for each, ip in addresses if not (ip.is_loopback or ip.is_link_local)), key=rank
    )


def own_adapters() -> list[Adapter]:
    return ranked(
        Adapter(
            entry.ip().toString(),
            each.humanReadableName(),
            each.type() == QNetworkInterface.InterfaceType.Wifi,
        )
        for each in QNetworkInterface.allInterfaces()
        if each.flags() & QNetworkInterface.InterfaceFlag.IsRunning
        for entry in each.addressEntries()
        if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
    )
