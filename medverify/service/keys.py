"""API keys, and what each may do."""

import hashlib
import re
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from medverify.errors import MedverifyError
from medverify.files import StrPath, read_toml
from medverify.validation import validated

FORMAT_VERSION = 1
_KEY = re.compile(r"[!-~]{24,}")


class Caller(NamedTuple):
    name: str
    right: Literal["read", "curate"]  # who may curate may also read


ANYONE = Caller("", "read")  # on a server without keys


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format_version: int = FORMAT_VERSION
    read: dict[str, str] = {}
    curate: dict[str, str] = {}


class Keys:
    def __init__(self, callers: dict[bytes, Caller]) -> None:
        self._callers = callers  # by the key's hash, so that the time of a look-up says nothing of a key

    @classmethod
    def load(cls, path: StrPath) -> "Keys":
        given = validated(_File, read_toml(path, version=FORMAT_VERSION), where=str(path))
        listed = [(Caller(name, "read"), key) for name, key in given.read.items()]
        listed += [(Caller(name, "curate"), key) for name, key in given.curate.items()]
        callers: dict[bytes, Caller] = {}
        for caller, key in listed:
            if not (caller.name.strip() and _KEY.fullmatch(key)):
                raise MedverifyError(f"{path}: {caller.name!r} needs a key of 24 or more ASCII characters, no spaces")
            if other := callers.get(_hashed(key)):
                raise MedverifyError(f"{path}: {other.name!r} and {caller.name!r} have the same key")
            callers[_hashed(key)] = caller
        if not callers:
            raise MedverifyError(f"{path}: holds no keys; list them under [read] or [curate]")
        return cls(callers)

    def holder(self, key: str) -> Caller | None:
        return self._callers.get(_hashed(key))


def _hashed(key: str) -> bytes:
    return hashlib.sha256(key.encode()).digest()
