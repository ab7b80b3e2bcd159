"""The addresses at which pupils can reach this computer."""

import ipaddress
import socket

import psutil

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "wg")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_every_network(host: str) -> bool:
    return host in ("", "0.0.0.0")


def hosts_for_pupils(listening_on: str) -> list[str]:
    """The likeliest first. It reads the list of interfaces, and sends nothing."""
    if not is_every_network(listening_on):
        return [f"[{listening_on}]" if ":" in listening_on else listening_on]
    is_up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), ipaddress.ip_address(address.address))
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in is_up and address.family == socket.AF_INET
    ]
    found.sort(key=lambda pair: (pair[0], pair[1].is_link_local, not pair[1].is_private))
    return [str(address) for _, address in found if not address.is_loopback] or ["localhost"]
