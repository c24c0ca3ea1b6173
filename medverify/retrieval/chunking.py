"""Cutting a long document into passages, at the strongest break that there is."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from medverify.errors import MedverifyError

DEFAULT_CHUNK_SIZE = 3_000
MIN_CHUNK_SIZE = 100
_MAX_HEADING_LENGTH = 200

_HEADING = re.compile(r"^(#{1,6})[ \t]+\S[^\r\n]*", re.MULTILINE)
_BREAKS = [re.compile(pattern) for pattern in (r"(?<![:\s])\s*?\n[ \t\r]*\n", r"[.!?][\"')\]”]?\s", r"\n", r"\s")]


class Chunk(NamedTuple):
    start: int
    end: int
    headings: str = ""  # those that it stands under and does not itself hold


def check_chunk_size(size: object) -> None:
    if not isinstance(size, int) or size < MIN_CHUNK_SIZE:
        raise MedverifyError(f"the chunk size should be at least {MIN_CHUNK_SIZE} characters")


def chunks(text: str, size: int) -> Iterator[Chunk]:
    """They do not overlap, and only white space lies outside them and their headings."""
    if len(text) <= size or text.isspace():
        yield Chunk(*_trimmed(text, 0, len(text)))
        return
    headings = {found.start(): found for found in _HEADING.finditer(text)}
    trail: dict[int, str] = {}
    for start, end in pairwise(sorted({0, *headings, len(text)})):
        heading = headings.get(start)
        if heading:
            trail = {depth: line for depth, line in trail.items() if depth < len(heading[1])}
        above = "\n".join(trail.values())
        if heading:
            trail[len(heading[1])] = heading[0][:_MAX_HEADING_LENGTH]
            has_subsection = end in headings and len(headings[end][1]) > len(heading[1])
            if has_subsection and len(heading[0]) <= _MAX_HEADING_LENGTH and text[heading.end() : end].isspace():
                continue
        for first, stop in _parts(text, start, end, size):
            yield Chunk(first, stop, above if first == start else "\n".join(trail.values()))


def _parts(text: str, start: int, end: int, size: int) -> Iterator[tuple[int, int]]:
    while start < end:
        # Parts of like length, so that the last is no scrap.
        left = end - start
        stop = end if left <= size else _break(text, start + min(size, left) // 2 - 1, start + min(size, left * 2 // 3))
        first, last = _trimmed(text, start, stop)
        if first < last:
            yield first, last
        start = stop


def _break(text: str, earliest: int, latest: int) -> int:
    for pattern in _BREAKS:
        if ends := [found.end() for found in pattern.finditer(text, earliest, latest)]:
            return ends[-1]
    return latest


def _trimmed(text: str, start: int, end: int) -> tuple[int, int]:
    part = text[start:end]
    start += len(part) - len(part.lstrip())
    return start, start + len(part.strip())
