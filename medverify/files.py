"""Reading and writing files, with errors that name the file and the cause."""

import ctypes
import gzip
import os
import shutil
import sys
import tomllib
import uuid
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from medverify.errors import MedverifyError

StrPath = str | os.PathLike[str]

MAX_FILE_CHARACTERS = 200_000_000
MAX_LINE_CHARACTERS = 10_000_000
_MAX_TOML_CHARACTERS = 1_000_000
_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


@contextmanager
def naming_errors(path: StrPath) -> Iterator[None]:
    """Turn a failure to read or write `path` into one line."""
    try:
        yield
    except UnicodeDecodeError:
        raise MedverifyError(f"{path}: not UTF-8 text; save it as UTF-8") from None
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise MedverifyError(f"{path}: the gzip file is damaged") from None
    except OSError as error:
        raise MedverifyError(f"{path}: {error.strerror or error}") from None


@contextmanager
def open_text(path: StrPath) -> Iterator[TextIO]:
    """Open a UTF-8 file, gzipped if it is named so. Line ends stay as they are, so that offsets hold."""
    opener = gzip.open if Path(path).suffix.lower() == ".gz" else open
    with naming_errors(path), opener(path, "rt", encoding="utf-8-sig", newline="") as file:
        yield file


def read_text(path: StrPath, *, limit: int = MAX_FILE_CHARACTERS) -> str:
    return "".join(read_parts(path, limit=limit, line_limit=limit))


def read_toml(path: StrPath, *, version: int) -> dict[str, Any]:
    """A file of settings, whose `format_version`, if it gives one, is `version`."""
    try:
        tables = tomllib.loads(read_text(path, limit=_MAX_TOML_CHARACTERS))
    except (ValueError, RecursionError) as error:
        raise MedverifyError(f"{path}: not TOML ({error})") from None
    refuse_newer(path, tables, version=version)
    return tables


def refuse_newer(path: StrPath, fields: object, *, version: int) -> None:
    """Before the fields are validated, since a later format's would only look faulty."""
    if isinstance(fields, dict) and (given := fields.get("format_version", version)) != version:
        raise MedverifyError(f"{path}: format_version {given!r} needs a newer medverify")


def read_parts(path: StrPath, *, limit: int, line_limit: int = MAX_LINE_CHARACTERS) -> list[str]:
    """A file in runs of whole lines, so that a caller never has to hold all its lines apart."""
    parts, size = [], 0
    with open_text(path) as file:
        while part := file.read(1 << 20):
            parts.append(part := part + file.readline(line_limit))
            size += len(part)
            if size > limit:
                raise MedverifyError(f"{path}: longer than the limit of {limit:,} characters")
            if len(part) - part.rfind("\n", 0, -1) - 1 > line_limit:
                raise MedverifyError(f"{path}: a line is longer than the limit of {line_limit:,} characters")
    return parts


def numbered_lines(file: TextIO, name: StrPath, *, limit: int = MAX_LINE_CHARACTERS) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, one at a time."""
    for number, line in enumerate(iter(lambda: file.readline(limit + 1), ""), start=1):
        if len(line) > limit:
            raise MedverifyError(f"{name}: line {number} is longer than the limit of {limit:,} characters")
        if not line.isspace():
            yield number, line


@contextmanager
def replacing_file(path: StrPath) -> Iterator[Path]:
    """Yield a draft that takes the place of `path`, and its permissions, only once it is whole."""
    with naming_errors(path):
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise MedverifyError(f"{path}: not a file; choose another name")
        draft = target.with_name(f".{uuid.uuid4().hex}.{Path(path).name}")
        try:
            yield draft
            _settle(draft, target)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def refuse_other_folder(path: StrPath, *, marker: str, what: str) -> None:
    """A folder that has files but no `marker` is somebody else's. Ask before long work, and not only at its end."""
    with naming_errors(path):
        folder = Path(os.path.realpath(path))
        if folder.exists() and not (folder / marker).exists() and any(folder.iterdir()):
            raise MedverifyError(f"{path}: the folder is not empty and is not {what}; choose another")


@contextmanager
def replacing_folder(path: StrPath, *, marker: str, what: str) -> Iterator[Path]:
    """Yield a draft folder that takes the place of `path` only once it is whole.

    Files of the old folder that the draft lacks are carried over, so that nothing a user put there is lost.
    """
    with naming_errors(path):
        target = Path(os.path.realpath(path))
        refuse_other_folder(path, marker=marker, what=what)
        draft = target.with_name(f".{target.name}.{uuid.uuid4().hex}")
        draft.mkdir(parents=True)
        try:
            if target.exists():
                shutil.copymode(target, draft)  # now, so that a private folder's draft is private too
            yield draft
            if target.exists():
                _carry_over(target, draft)
            for file in draft.rglob("*"):
                if file.is_file() and not file.is_symlink():
                    _settle(file, target / file.relative_to(draft))
            if target.exists():
                _exchange(draft, target)
            else:
                draft.rename(target)
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def _carry_over(old: Path, draft: Path) -> None:
    written = [entry.name for entry in draft.iterdir()]
    try:
        shutil.copytree(
            old, draft, symlinks=True, dirs_exist_ok=True, ignore=lambda at, _: written if Path(at) == old else []
        )
    except shutil.Error as failures:
        file, _, cause = failures.args[0][0]
        raise MedverifyError(f"{file} could not be kept, so nothing was written: {cause}") from None


def _settle(draft: Path, old: Path) -> None:
    with draft.open("rb+" if os.name == "nt" else "rb") as file:  # a file that was carried over may be read-only
        os.fsync(file.fileno())
    if old.is_file():
        shutil.copymode(old, draft)


def _exchange(draft: Path, target: Path) -> None:
    """Linux swaps two folders in one step. Elsewhere a kill between two steps leaves the old one in plain sight."""
    swap = getattr(ctypes.CDLL(None), "renameat2", None) if sys.platform == "linux" else None
    if swap and swap(_AT_FDCWD, bytes(draft), _AT_FDCWD, bytes(target), _RENAME_EXCHANGE) == 0:
        return
    previous = target.with_name(f"{target.name}.previous{draft.suffix}")
    try:
        target.rename(previous)
        draft.rename(target)
    finally:
        if previous.exists():
            previous.rename(draft if target.exists() else target)
