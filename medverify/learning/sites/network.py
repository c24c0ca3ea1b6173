"""One TLS 1.3 connection between each two sites. Each end must hold the very certificate that the roster lists."""

import json
import socket
import ssl
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NoReturn

from medverify.addresses import listening
from medverify.errors import MedverifyError
from medverify.files import naming_errors
from medverify.learning.sites.roster import Roster, Site
from medverify.learning.sites.sums import Peers

PROTOCOL = 1

_MAX_MESSAGE = 1 << 26
_HEADER = 4  # bytes, which give a message's length
_HANDSHAKE_SECONDS = 10  # so that a stray connection does not hold up the sites behind it
_RETRY_SECONDS = 0.2


class Network(Peers):
    def __init__(self, roster: Roster, own: int, links: Mapping[int, ssl.SSLSocket]) -> None:
        self.size, self.own = len(roster.sites), own
        self._roster, self._links = roster, links

    def exchange(self, messages: Sequence[bytes]) -> list[bytes]:
        """All sites take the pairs in one order, and the earlier of a pair speaks first, so none waits in a circle."""
        received, faults = list(messages), []
        for other, link in sorted(self._links.items()):
            name = self._roster.sites[other].name
            try:
                if self.own < other:
                    _send(link, messages[other])
                received[other] = _receive(link)
                if self.own > other:
                    _send(link, messages[other])
            except TimeoutError:
                faults.append(f"{name} was silent for {self._roster.timeout:g} s")
            except OSError:  # the round goes on, so that the others blame the site that left and not this one
                faults.append(f"{name} dropped out")
        if faults:
            raise _failure(", ".join(faults))
        return received


@contextmanager
def joining(roster: Roster, key: Path, terms: Mapping[str, str], progress: Callable[[str], None]) -> Iterator[Peers]:
    """Connect as the site that `key` belongs to. All sites must come with the same `terms`."""
    own = _owner(roster, key)
    progress(f"Waiting for the other sites, as {roster.sites[own].name}")
    deadline = time.monotonic() + roster.timeout
    with ExitStack() as stack:
        with listening(*roster.sites[own].listen) as server:
            links = {other: stack.enter_context(_call(roster, own, other, key, deadline)) for other in range(own)}
            for other, link in _answer(server, roster, own, key, deadline):
                links[other] = stack.enter_context(link)
        for link in links.values():
            link.settimeout(roster.timeout)
            link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            link.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        network = Network(roster, own, links)
        _agree(network, roster, terms)
        yield network


def _agree(network: Network, roster: Roster, terms: Mapping[str, str]) -> None:
    members = " ".join(site.certificate.hex() for site in roster.sites)
    ours = {"version of the protocol": str(PROTOCOL), "list of sites": members, **terms}
    for site, message in zip(roster.sites, network.gather(json.dumps(ours).encode()), strict=True):
        theirs = json.loads(message)
        if different := next((what for what, value in ours.items() if theirs.get(what) != value), None):
            raise _failure(f"{site.name} has another {different} than this site")


def _owner(roster: Roster, key: Path) -> int:
    with naming_errors(key):
        key.open("rb").close()
    for number, site in enumerate(roster.sites):
        try:
            _context(ssl.PROTOCOL_TLS_CLIENT, site, key, [site])
        except ssl.SSLError:
            continue
        return number
    raise MedverifyError(f"{key}: not the private key, in PEM form, of any listed site's certificate")


def _context(protocol: int, own: Site, key: Path, trusted: Sequence[Site]) -> ssl.SSLContext:
    def refuse_passphrase() -> NoReturn:
        raise MedverifyError(f"{key}: the key has a passphrase; give one without")

    context = ssl.SSLContext(protocol)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False  # the certificate itself is compared, which is stricter
    context.verify_mode = ssl.CERT_REQUIRED
    context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    context.load_cert_chain(own.certificate_file, key, password=refuse_passphrase)
    for site in trusted:
        context.load_verify_locations(cadata=site.certificate)
    return context


def _call(roster: Roster, own: int, other: int, key: Path, deadline: float) -> ssl.SSLSocket:
    site = roster.sites[other]
    context = _context(ssl.PROTOCOL_TLS_CLIENT, roster.sites[own], key, [site])
    place, cause = f"{site.name} at {site.address[0]}:{site.address[1]}", "timed out"
    while (left := deadline - time.monotonic()) > 0:
        try:
            with ExitStack() as stack:
                link = stack.enter_context(context.wrap_socket(socket.create_connection(site.address, left)))
                if link.getpeercert(binary_form=True) != site.certificate:
                    raise _failure(f"{place} did not show its listed certificate")
                _receive(link)  # in TLS 1.3 a caller hears of a refusal only when it reads
                stack.pop_all()
                return link
        except ssl.SSLCertVerificationError as error:
            cause = error.verify_message
            raise _failure(f"{place} did not show its listed certificate, or that is not valid ({cause})") from None
        except (OSError, UnicodeError) as error:
            if isinstance(error, ssl.SSLError) and "ALERT" in (error.reason or ""):
                raise _failure(f"{place} refused this site's certificate") from None
            cause = getattr(error, "strerror", None) or str(error)
            time.sleep(_RETRY_SECONDS)
    raise _failure(f"{place} did not answer within {roster.timeout:g} s ({cause})")


def _answer(
    server: socket.socket, roster: Roster, own: int, key: Path, deadline: float
) -> Iterator[tuple[int, ssl.SSLSocket]]:
    """Take the calls of the later sites. Any other caller is turned away, and cannot end the run."""
    awaited = {site.certificate: number for number, site in enumerate(roster.sites) if number > own}
    context = _context(ssl.PROTOCOL_TLS_SERVER, roster.sites[own], key, roster.sites[own + 1 :])
    while awaited and (left := deadline - time.monotonic()) > 0:
        server.settimeout(left)
        try:
            with ExitStack() as stack:
                caller = stack.enter_context(server.accept()[0])
                caller.settimeout(_HANDSHAKE_SECONDS)
                link = stack.enter_context(context.wrap_socket(caller, server_side=True))
                if (certificate := link.getpeercert(binary_form=True)) not in awaited:
                    continue
                _send(link, b"")
                stack.pop_all()
        except OSError:
            continue
        yield awaited.pop(certificate), link
    if awaited:
        late = ", ".join(roster.sites[number].name for number in awaited.values())
        raise _failure(f"{late} did not join within {roster.timeout:g} s")


def _send(link: ssl.SSLSocket, message: bytes) -> None:
    link.sendall(len(message).to_bytes(_HEADER) + message)


def _receive(link: ssl.SSLSocket) -> bytes:
    size = int.from_bytes(_read(link, _HEADER))
    if size > _MAX_MESSAGE:
        raise _failure(f"a site sent {size:,} bytes at once, and the limit is {_MAX_MESSAGE:,}")
    return _read(link, size)


def _read(link: ssl.SSLSocket, size: int) -> bytes:
    parts = []
    while size:
        if not (part := link.recv(min(size, 1 << 16))):
            raise ConnectionError("the connection was closed")
        parts.append(part)
        size -= len(part)
    return b"".join(parts)


def _failure(cause: str) -> MedverifyError:
    return MedverifyError(f"{cause}; no layer was written")
