"""This machine's addresses, read from its interfaces. Nothing is contacted."""

import socket
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "vmware", "utun", "tun", "tailscale")


def lan_addresses() -> list[str]:
    """IPv4 addresses that other devices might reach, the likeliest first."""
    return likeliest_first(
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    )


def likeliest_first(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    ranked = []
    for name, text in interfaces:
        address = IPv4Address(text)
        if not address.is_loopback and not address.is_link_local:
            virtual = name.lower().startswith(_VIRTUAL) or "virtual" in name.lower()
            ranked.append((virtual, not address.is_private, text))
    return [text for *_, text in sorted(ranked, key=lambda entry: entry[:2])]


def own_host_names() -> list[str]:
    name = socket.gethostname().removesuffix(".local")
    return ["localhost", "127.0.0.1", "[::1]", name, f"{name}.local", *lan_addresses()]
