"""Where the servers listen."""

import ipaddress
import socket

from medverify.errors import MedverifyError


def is_loopback(host: str) -> bool:
    try:
        return host.lower() == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def listening(host: str, port: int, *, name: str | None = None) -> socket.socket:
    """`name` stands for the address in an error."""
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise MedverifyError(f"cannot listen on {name or f'{host}:{port}'}: {cause}") from None
