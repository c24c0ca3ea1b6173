"""An index on disk: a folder with `index.json`, `documents.jsonl` and `arrays.npz` (docs/retrieval.md)."""

import hashlib
import json
import sys
from collections.abc import Iterator
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel
from scipy.sparse import csr_array

from medverify.errors import MedverifyError
from medverify.files import StrPath, naming_errors, read_text, refuse_newer, replacing_folder
from medverify.retrieval.chunking import Chunk
from medverify.retrieval.documents import Document
from medverify.retrieval.entries import Entry
from medverify.retrieval.hits import Release
from medverify.retrieval.postings import Postings
from medverify.validation import validated
from medverify.verifier.policy import Policy

FORMAT_VERSION = 1
MANIFEST, _DOCUMENTS, _ARRAYS = "index.json", "documents.jsonl", "arrays.npz"
_POSTINGS = ("words", "concepts")

Vectors = NDArray[np.float32]


class Manifest(BaseModel):
    format_version: Literal[1] = 1
    medverify: str  # the version that read the passages
    graph: list[tuple[str, str]]  # each layer's name and content hash
    layer_paths: list[str]  # where the user's own were, if that is known
    policy: Policy
    reader: str = "rules"
    terms: int = 1
    chunk_size: int
    model: str | None
    releases: dict[str, Release]
    sha256: dict[str, str] = {}

    @property
    def screened_with(self) -> tuple[object, ...]:
        return self.medverify, self.graph, self.policy, self.reader


class Contents(NamedTuple):
    entries: list[Entry]
    postings: tuple[Postings, Postings]
    vectors: Vectors | None  # one for each entry, and last that of the probe sentence


def read_manifest(path: StrPath) -> Manifest:
    file = Path(path) / MANIFEST
    if not file.is_file():
        if (Path(path) / "shard.json").is_file():
            raise MedverifyError(f"{path}: a private index, which only `search`, `host` and PrivateRetriever open")
        raise MedverifyError(f"{path}: not an index; make one with `medverify index CORPUS --out {path}`")
    try:
        fields = json.loads(read_text(file))
    except (ValueError, RecursionError):
        raise _damaged(path, MANIFEST) from None
    refuse_newer(path, fields, version=FORMAT_VERSION)
    return validated(Manifest, fields, where=str(file))


def read_contents(path: StrPath, manifest: Manifest) -> Contents:
    def checked(name: str) -> BytesIO:
        with naming_errors(Path(path) / name):
            content = (Path(path) / name).read_bytes()
        if hashlib.sha256(content).hexdigest() != manifest.sha256.get(name):
            raise _damaged(path, name)
        return BytesIO(content)

    entries = [entry for line in checked(_DOCUMENTS) for entry in _entries(json.loads(line))]
    with np.load(checked(_ARRAYS), allow_pickle=False) as arrays:
        words, concepts = (_postings(arrays, name, len(entries)) for name in _POSTINGS)
        return Contents(entries, (words, concepts), arrays["vectors"] if manifest.model else None)


def write(path: StrPath, manifest: Manifest, contents: Contents) -> Manifest:
    arrays: dict[str, Any] = {} if contents.vectors is None else {"vectors": contents.vectors}
    for name, postings in zip(_POSTINGS, contents.postings, strict=True):
        arrays[f"{name}_terms"] = np.frombuffer(json.dumps(list(postings.rows)).encode(), np.uint8)
        arrays |= {f"{name}_{part}": getattr(postings.weights, part) for part in ("data", "indices", "indptr")}
    with replacing_folder(path, marker=MANIFEST, what="an index") as draft:
        np.savez(draft / _ARRAYS, **arrays)
        with (draft / _DOCUMENTS).open("w", encoding="ascii", newline="\n") as file:
            for document, entries in groupby(contents.entries, key=lambda entry: entry.document):
                file.write(json.dumps(document._asdict() | {"passages": list(map(_fields, entries))}) + "\n")
        written = manifest.model_copy(
            update={"sha256": {name: _sha256(draft / name) for name in (_DOCUMENTS, _ARRAYS)}}
        )
        (draft / MANIFEST).write_text(json.dumps(written.model_dump(), indent=2) + "\n", encoding="ascii")
    return written


def _fields(entry: Entry) -> dict[str, Any]:
    return entry.chunk._asdict() | {key: getattr(entry, key) for key in ("concepts", "relations", "gist", "reasons")}


def _entries(row: dict[str, Any]) -> Iterator[Entry]:
    document = Document(row["id"], row["text"], row["title"], row["source"])
    for number, each in enumerate(row["passages"], start=1):
        concepts, relations = (tuple(map(sys.intern, each[key])) for key in ("concepts", "relations"))
        chunk = Chunk(each["start"], each["end"], each["headings"])
        yield Entry(document, number, chunk, concepts, relations, each["gist"], tuple(each["reasons"]))


def _postings(arrays: Any, name: str, count: int) -> Postings:
    terms = json.loads(arrays[f"{name}_terms"].tobytes())
    parts = arrays[f"{name}_data"], arrays[f"{name}_indices"], arrays[f"{name}_indptr"]
    return Postings(terms, csr_array(parts, shape=(len(terms), count)))


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _damaged(path: StrPath, name: str) -> MedverifyError:
    return MedverifyError(f"{path}: {name} is damaged, or was changed while it was read; try again, or index anew")
