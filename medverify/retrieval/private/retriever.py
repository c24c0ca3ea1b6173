"""Searching shards as the key holder: fetch the nearest, decrypt, rescore, screen."""

import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from copy import copy, deepcopy
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any, Self, TypeVar

from medverify.errors import MedverifyError
from medverify.extraction.cleaning import Cleaned
from medverify.extras import require
from medverify.files import StrPath
from medverify.retrieval.chunking import Chunk
from medverify.retrieval.dense import Embeddings
from medverify.retrieval.documents import Document
from medverify.retrieval.entries import Entry
from medverify.retrieval.hits import Hit
from medverify.retrieval.postings import descending, terms_of, words_of
from medverify.retrieval.private.fetching import Candidate, ShardReader, UnreachableError
from medverify.retrieval.private.keys import read_key
from medverify.retrieval.private.rescoring import legs_of
from medverify.retrieval.private.sealing import Record
from medverify.retrieval.private.shard import CANDIDATES
from medverify.retrieval.prompt_facts import facts_for
from medverify.retrieval.queries import read_query
from medverify.verifier.screening.comparing import near_copy
from medverify.verifier.screening.copies import Voices
from medverify.verifier.screening.hidden import hidden_parts
from medverify.verifier.verifier import Verifier

__all__ = ["Found", "PrivateRetriever"]

_PASSAGES_KEPT = 8192

Answer = TypeVar("Answer")


@dataclass(slots=True)
class Found:
    hits: list[Hit] = field(default_factory=list)
    rejected: list[str] = field(default_factory=list)  # passages that screening took out of the hits
    query_flags: list[str] = field(default_factory=list)
    missing_shards: dict[str, str] = field(default_factory=dict)  # each with the cause

    def to_dict(self) -> dict[str, Any]:
        notes = {name: copy(getattr(self, name)) for name in ("rejected", "query_flags", "missing_shards")}
        return {"hits": [hit.to_dict() for hit in self.hits], **notes}


class PrivateRetriever:
    """Searches a private index: its folder, or the shards that a TOML file lists. Threads may share one."""

    def __init__(self, shards: list[ShardReader], verifier: Verifier) -> None:
        self.verifier, self._shards = verifier, shards
        self._screener = copy(verifier)
        self._screener.audit = None  # a passage is no answer
        self._screened = lru_cache(_PASSAGES_KEPT)(self._screen)
        self._terms = lru_cache(_PASSAGES_KEPT)(terms_of)
        self._models: dict[str, Embeddings] = {}
        self._connections = ExitStack()

    @classmethod
    def load(cls, path: StrPath, *, key_file: StrPath | None = None, verifier: Verifier | None = None) -> Self:
        """`key_file` is by default the one that MEDVERIFY_KEY_FILE names. Hits are screened by `verifier`."""
        require("private", "cryptography", "faiss", "httpx", "sentence_transformers")
        from medverify.retrieval.private.remote import listed_shards

        key = read_key(key_file)
        if Path(path).is_dir():
            return cls([ShardReader.of_folder(path, key)], verifier or Verifier())
        shards, client = listed_shards(Path(path), key)
        self = cls(shards, verifier or Verifier())
        self._connections.push(client)
        return self

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._connections.close()

    def search(self, query: str, *, top: int = 5) -> Found:
        """Altered data is an error, and so is finding no shard at all."""
        if not isinstance(top, int) or not 1 <= top <= CANDIDATES:
            raise MedverifyError(f"top should be a whole number from 1 to {CANDIDATES} for a private index")
        read_query(query, self.verifier)  # for its refusals
        found = Found(query_flags=flags_of(query))
        if plain := " ".join(Cleaned(query, "text").text.split()):
            self._choose(plain, self._candidates(plain, found.missing_shards), top, found)
        return found

    def facts(self, query: str, *, limit: int = 12) -> str:
        """As `Retriever.facts`. No host is asked."""
        return facts_for(read_query(query, self.verifier), self.verifier.graph, max(0, limit))

    def _candidates(self, query: str, missing: dict[str, str]) -> list[Candidate]:
        encoders = self._from_each_shard(lambda shard: shard.header.encoder, missing)
        model, *others = sorted({encoder.model for encoder in encoders})
        if others:
            raise MedverifyError(f"the shards were made with different models, {model!r} and {others[0]!r}")
        if model not in self._models:
            self._models[model] = Embeddings(model)
        for encoder in encoders:
            self._models[model].restore([], encoder.probe[None])  # which refuses a model that has changed
        vector = self._models[model].of_query(query)
        return sorted(chain(*self._from_each_shard(lambda shard: shard.candidates(vector), missing)))

    def _from_each_shard(self, work: Callable[[ShardReader], Answer], missing: dict[str, str]) -> list[Answer]:
        with ThreadPoolExecutor(len(self._shards)) as pool:
            asked = {each.name: pool.submit(work, each) for each in self._shards if each.name not in missing}
        answers = []
        for name, answer in asked.items():
            try:
                answers.append(answer.result())
            except UnreachableError as error:
                missing[name] = str(error)
        if not answers:
            raise MedverifyError(f"no shard answered: {'; '.join(map(': '.join, missing.items()))}")
        return answers

    def _choose(self, query: str, candidates: list[Candidate], top: int, found: Found) -> None:
        """Screening only lowers a score, so it stops at the first candidate that could no longer be a hit."""
        records = [Record.unpacked(each.packed) for each in candidates]
        legs = legs_of(query, [self._terms(record.text) for record in records], [each.cosine for each in candidates])
        relevance, voices, hits = legs["bm25"] + legs["dense"], Voices(), found.hits
        for at in descending(relevance):
            if len(hits) >= top and relevance[at] <= hits[top - 1].score:
                break
            record = records[at]
            entry = self._screened(record)
            if entry.is_rejected:
                found.rejected.append(entry.id)
                continue
            place, reasons = (record.source, record.start, record.end), deepcopy(list(entry.reasons))
            scores = {name: round(float(leg[at]), 6) for name, leg in legs.items()}
            hit = Hit(record.id, entry.id, record.text, *place, reasons, None, scores)
            if (first := voices.original(at, record.text, entry.gist)) != at:
                hit.reasons.append(near_copy(record.text, self._screened(records[first]).id).to_dict())
            hits.append(hit)
            hits.sort(key=lambda each: -each.score)
        del hits[top:]
        for hit in hits:
            terms = set(self._terms(hit.text))
            hit.words = [word for word in dict.fromkeys(words_of(query)) if terms.intersection(terms_of(word))]

    def _screen(self, record: Record) -> Entry:
        document = Document(record.id, record.text, source=record.source)
        return Entry(document, record.number, Chunk(0, len(record.text))).read_by(self._screener)


def flags_of(query: str) -> list[str]:
    """What is in a query that its reader would not see."""
    flags = [part.how for part in hidden_parts(query)]
    unusual = {character: Cleaned(character, "text").text for character in set(query) if not character.isascii()}
    if not flags and any(not plain and unicodedata.category(c) != "Mn" for c, plain in unusual.items()):
        flags.append("invisible characters")
    if any(
        plain.isalpha() and unicodedata.decomposition(c).startswith(("<font>", "<wide>"))
        for c, plain in unusual.items()
    ):
        flags.append("letters in a look-alike form")
    return list(dict.fromkeys(flags))
