"""Shards on other machines: the file that lists them, and requests over HTTP."""

import ssl
import time
from functools import partial
from pathlib import Path

import httpx
from pydantic import BaseModel, ConfigDict, Field

from medverify.addresses import is_loopback
from medverify.errors import MedverifyError
from medverify.files import naming_errors, read_toml
from medverify.retrieval.private.fetching import ShardReader, UnreachableError
from medverify.retrieval.private.keys import ShardKeys
from medverify.retrieval.private.shard import Request, ShardId
from medverify.validation import validated

FORMAT_VERSION = 1
_CONNECT_SECONDS = 5


class _Listed(BaseModel):
    model_config = ConfigDict(extra="forbid")
    id: ShardId
    hosts: list[str] = Field(min_length=1, max_length=2)


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")
    format_version: int = FORMAT_VERSION
    ca: str | None = None
    timeout: float = Field(60, gt=0, le=3600)
    shards: dict[str, _Listed] = Field(min_length=1, max_length=256)


def listed_shards(path: Path, key: bytes) -> tuple[list[ShardReader], httpx.Client]:
    listing = validated(_File, read_toml(path, version=FORMAT_VERSION), where=str(path))
    addresses = {name: _addresses(each.hosts, f"{path}: {name}") for name, each in listing.shards.items()}
    if len({each.id for each in listing.shards.values()}) < len(listing.shards):
        raise MedverifyError(f"{path}: two shards have the same id; for the two-host mode, give one shard two hosts")
    authorities = path.parent / listing.ca if listing.ca else None
    with naming_errors(authorities or path):
        trust = ssl.create_default_context(cafile=authorities)
    # No proxy is taken from the environment: it could be handed both shares of a query.
    timeout = httpx.Timeout(listing.timeout, connect=min(listing.timeout, _CONNECT_SECONDS))
    client = httpx.Client(verify=trust, trust_env=False, timeout=timeout)
    readers = []
    for name, each in listing.shards.items():
        keys = ShardKeys(key, each.id)
        hosts = [partial(_ask, client, address, keys.token, listing.timeout) for address in addresses[name]]
        readers.append(ShardReader(name, keys, hosts))
    return readers, client


def _addresses(hosts: list[str], where: str) -> list[str]:
    try:
        urls = [httpx.URL(host.strip()) for host in hosts]
    except httpx.InvalidURL as error:
        raise MedverifyError(f"{where}: {error}") from None
    for url in urls:
        if url.scheme not in ("http", "https") or not url.host or url.userinfo or url.query or url.fragment:
            raise MedverifyError(f"{where}: a host should be an address such as https://search.example:8100")
        if url.scheme == "http" and not is_loopback(url.host):
            raise MedverifyError(f"{where}: {url.host} is not this machine, so its address should begin with https://")
    if len({(url.host, url.port) for url in urls}) < len(urls):
        raise MedverifyError(f"{where}: the two hosts are one, which would learn the query from its two shares")
    return [str(url).rstrip("/") for url in urls]


def _ask(
    client: httpx.Client, address: str, token: str, seconds: float, request: Request, body: bytes, limit: int
) -> bytes:
    """Reading stops once past `limit` or the deadline, and nothing is decompressed: the host is not trusted."""
    headers = {"Authorization": f"Bearer {token}", "Accept-Encoding": "identity"}
    deadline, answer = time.monotonic() + seconds, bytearray()
    try:
        with client.stream("POST", f"{address}/v1/shard/{request}", content=body, headers=headers) as response:
            if response.status_code == httpx.codes.UNAUTHORIZED:
                raise UnreachableError(f"{address} holds no shard with this id and key")
            if response.status_code != httpx.codes.OK:
                raise UnreachableError(f"{address} answered with status {response.status_code}")
            for part in response.iter_raw():
                answer += part
                if len(answer) > limit:
                    break
                if time.monotonic() > deadline:
                    raise UnreachableError(f"{address}: timed out")
    except httpx.HTTPError as error:
        raise UnreachableError(f"{address}: {str(error) or type(error).__name__}") from None
    return bytes(answer)
