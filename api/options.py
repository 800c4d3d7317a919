"""How one server is set up. Every worker has the same."""

import ipaddress
import socket
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import psutil

_VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "utun", "tun")


@dataclass(frozen=True, kw_only=True)
class ServerOptions:
    token: str = field(repr=False)
    """The editor's token."""
    base_url: str = "http://127.0.0.1:8000"
    """Where players reach the server. Published links start with it."""
    host: str = "127.0.0.1"
    public: bool = False
    """Whether anyone may ask for riddles, take hints and guess."""
    allowed_origins: tuple[str, ...] = ()

    @property
    def allowed_hosts(self) -> list[str]:
        """On loopback, another name in `Host` is a site that has pointed its name here."""
        if not is_loopback(self.host):
            return ["*"]
        names = {"localhost", "127.0.0.1", "::1", self.host, urlsplit(self.base_url).hostname}
        return [bracketed(name) for name in names if name]

    @property
    def reachable_by_phones(self) -> bool:
        return not is_loopback(urlsplit(self.base_url).hostname or "")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def bracketed(host: str) -> str:
    """A host as a URL writes it."""
    return f"[{host}]" if ":" in host else host


def network_address() -> str:
    """This machine's likeliest address on the local network, or loopback's if it has none."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.startswith(_VIRTUAL_INTERFACES), not address.is_private, name, str(address))
        for name, entries in psutil.net_if_addrs().items()
        for address in [
            ipaddress.ip_address(e.address) for e in entries if e.family == socket.AF_INET
        ]
        if name in up and not (address.is_loopback or address.is_link_local)
    ]
    return min(found)[-1] if found else "127.0.0.1"
