"""The file that lists the sites of a run."""

import re
import ssl
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from medverify.errors import MedverifyError
from medverify.files import read_text, read_toml
from medverify.validation import validated

FORMAT_VERSION = 1
MIN_SITES, MAX_SITES = 3, 100

_ADDRESS = re.compile(r"(?:\[(?P<bracketed>[^\]\s]+)\]|(?P<host>[^:/\s]+)):(?P<port>\d{1,5})")
_PEM = re.compile(rf"{ssl.PEM_HEADER}.+?{ssl.PEM_FOOTER}", re.DOTALL)


class _Site(BaseModel):
    model_config = ConfigDict(extra="forbid")

    address: str
    listen: str | None = None
    certificate: str


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format_version: int = FORMAT_VERSION
    timeout: float = Field(600, gt=0, le=86_400)
    sites: dict[str, _Site]


class Site(NamedTuple):
    name: str
    address: tuple[str, int]
    listen: tuple[str, int]
    certificate_file: Path
    certificate: bytes  # DER


class Roster(NamedTuple):
    sites: list[Site]  # by name, so that the order in the file does not matter
    timeout: float  # seconds to wait for a site


def read_roster(path: Path) -> Roster:
    given = validated(_File, read_toml(path, version=FORMAT_VERSION), where=str(path))
    if not MIN_SITES <= len(given.sites) <= MAX_SITES:
        why = "; of two, each could work out the other's counts from the sum" if len(given.sites) < MIN_SITES else ""
        raise MedverifyError(f"{path}: expected {MIN_SITES} to {MAX_SITES} sites, not {len(given.sites)}{why}")
    sites = [_site(name, site, path) for name, site in sorted(given.sites.items())]
    for field in ("address", "certificate"):
        owners: dict[object, str] = {}
        for site in sites:
            if (owner := owners.setdefault(getattr(site, field), site.name)) != site.name:
                raise MedverifyError(f"{path}: {owner} and {site.name} have the same {field}")
    return Roster(sites, given.timeout)


def _site(name: str, site: _Site, path: Path) -> Site:
    address, listen = (_address(text, f"{path}: {name}") for text in (site.address, site.listen or site.address))
    file = path.parent / site.certificate
    return Site(name, address, listen, file, _certificate(file))


def _address(text: str, where: str) -> tuple[str, int]:
    parts = _ADDRESS.fullmatch(text.strip())
    if not (parts and 0 < int(parts["port"]) < 1 << 16):
        raise MedverifyError(f"{where}: {text!r} is not HOST:PORT")
    return parts["bracketed"] or parts["host"], int(parts["port"])


def _certificate(file: Path) -> bytes:
    found = _PEM.search(read_text(file, limit=1_000_000))
    try:
        certificate = ssl.PEM_cert_to_DER_cert(found[0] if found else "")
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_verify_locations(cadata=certificate)
    except (ValueError, ssl.SSLError):
        raise MedverifyError(f"{file}: not a certificate in PEM form") from None
    return certificate
