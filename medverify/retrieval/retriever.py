"""An index of screened passages."""

import threading
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any

from medverify.errors import MedverifyError
from medverify.files import StrPath
from medverify.kg.graph import Graph
from medverify.retrieval import storage
from medverify.retrieval.chunking import DEFAULT_CHUNK_SIZE, check_chunk_size, chunks
from medverify.retrieval.documents import Document, as_document
from medverify.retrieval.entries import Entry
from medverify.retrieval.hits import Hit, IndexedPassage, Release
from medverify.retrieval.postings import TERMS_VERSION, Postings
from medverify.retrieval.prompt_facts import facts_for
from medverify.retrieval.queries import read_query
from medverify.retrieval.ranking import Ranker
from medverify.verifier.screening.passages import Passage
from medverify.verifier.verifier import Verifier

if TYPE_CHECKING:
    from medverify.retrieval.dense import Embeddings

MAX_TOP = 10_000
INDEX_READER = "rules"  # the learned readers reject no more, and take several times as long
_CHECK_READER = "student"

Progress = Callable[[list[Entry]], Iterable[Entry]]


class Retriever:
    """Finds passages by their words, through the graph and, if `dense` is true or names a model, by their embeddings.

    Passages are screened by `reader`; if none is named, by that of the verifier given, or else by the rules.
    Threads may share one. A change is held in memory until `save`.
    """

    def __init__(
        self,
        *,
        verifier: Verifier | None = None,
        dense: bool | str = False,
        chunk_size: int = DEFAULT_CHUNK_SIZE,
        reader: str | None = None,
    ) -> None:
        check_chunk_size(chunk_size)
        self.verifier, self.chunk_size = verifier or Verifier(), chunk_size
        self.was_rescreened = False
        reader = reader or (verifier.reader if verifier else INDEX_READER)
        own = self.verifier
        self._screener = (
            copy(own) if reader == own.reader else Verifier(graph=own.graph, policy=own.policy, reader=reader)
        )
        self._screener.audit = None  # a passage is no answer, and its screening is kept in the index
        self._documents: dict[str, list[Entry]] = {}
        self._releases: dict[str, Release] = {}
        self._layer_paths: list[str] = []
        self._on_disk: dict[Path, storage.Manifest] = {}
        self._lock = threading.RLock()
        self._postings: tuple[Postings, Postings] | None = None
        self._ranker: Ranker | None = None
        self._embeddings: Embeddings | None = None
        if dense:
            from medverify.retrieval import dense as leg

            self._embeddings = leg.Embeddings(leg.DEFAULT_MODEL if dense is True else str(dense))

    @classmethod
    def load(cls, path: StrPath, *, verifier: Verifier | None = None, reader: str | None = None) -> "Retriever":
        """With the graph and policy that it was made with, or the verifier's. If these differ, it is screened again.

        It keeps its reader unless another is named, here or by a verifier that does not have the default one.
        """
        manifest = storage.read_manifest(path)
        contents = storage.read_contents(path, manifest)
        own = verifier or Verifier(
            graph=graph_of(path, manifest),
            policy=manifest.policy,
            reader=_CHECK_READER if manifest.reader == INDEX_READER else manifest.reader,
        )
        reader = reader or (manifest.reader if own.reader == _CHECK_READER else own.reader)
        self = cls(verifier=own, dense=manifest.model or False, chunk_size=manifest.chunk_size, reader=reader)
        self._releases, self._layer_paths = dict(manifest.releases), manifest.layer_paths
        self._on_disk[Path(path).resolve()] = manifest
        self.was_rescreened = self._manifest().screened_with != manifest.screened_with
        for entry in contents.entries:
            current = entry.read_by(self._screener) if self.was_rescreened else entry
            self._documents.setdefault(str(entry.document.id), []).append(current)
        self._postings = None if self.was_rescreened or manifest.terms != TERMS_VERSION else contents.postings
        if self._embeddings and contents.vectors is not None:
            self._embeddings.restore(contents.entries, contents.vectors)
        return self

    def save(self, path: StrPath) -> None:
        """The folder holds the old index or the new one, never a mixture."""
        with self._lock:
            folder = Path(path).resolve()
            if folder in self._on_disk and folder.exists() and storage.read_manifest(path) != self._on_disk[folder]:
                raise MedverifyError(f"{path}: the index has changed since it was loaded; load it again")
            entries = self._entries()
            vectors = self._embeddings.stored(entries) if self._embeddings else None
            manifest = self._manifest()
            self._on_disk[folder] = storage.write(path, manifest, storage.Contents(entries, self._indexed(), vectors))

    def __len__(self) -> int:
        """The number of documents."""
        return len(self._documents)

    def add(
        self,
        documents: Iterable[Passage | Mapping[str, Any] | Document],
        *,
        replace: bool = False,
        progress: Progress = iter,
    ) -> None:
        """Chunk, screen and index documents `{id, text, title?, source?}`: all of them or, on an error, none.

        `progress` wraps the list of passages as it is worked through, as `tqdm` does.
        """
        if isinstance(documents, str | Mapping | Passage):
            raise MedverifyError("the documents should be a list")
        with self._lock:
            fresh: dict[str, list[Entry]] = {}
            unread: list[Entry] = []
            for position, given in enumerate(documents, start=1):
                document = as_document(given, f"document {position}")
                key = str(document.id)
                if key in fresh:
                    raise MedverifyError(f"two documents have the id {document.id!r}")
                if key in self._documents and not replace:
                    raise MedverifyError(f"the index already has a document with the id {document.id!r}")
                fresh[key] = []
                parts = list(chunks(document.text, self.chunk_size))
                unread += (Entry(document, number, chunk) for number, chunk in enumerate(parts, start=1))
            for entry in progress(unread):
                fresh[str(entry.document.id)].append(entry.read_by(self._screener))
                if self._embeddings:
                    self._embeddings.include(entry)
            self._documents |= fresh
            self._postings = self._ranker = None

    def delete(self, *ids: str | int) -> None:
        with self._lock:
            for key in (each for each in ids if str(each) not in self._documents):
                raise MedverifyError(f"the index has no document with the id {key!r}")
            for key in set(map(str, ids)):
                del self._documents[key]
            self._postings = self._ranker = None

    def search(self, query: str, *, top: int = 5) -> list[Hit]:
        """The best passages. None is in quarantine."""
        if not isinstance(top, int) or not 1 <= top <= MAX_TOP:
            raise MedverifyError(f"top should be a whole number from 1 to {MAX_TOP:,}")
        return self._ready().search(read_query(query, self._screener), top)

    def facts(self, query: str, *, limit: int = 12) -> str:
        """What the graph holds on a query, as lines for a prompt; empty if it holds nothing."""
        return facts_for(read_query(query, self._screener), self.verifier.graph, max(0, limit))

    def quarantine(self) -> list[IndexedPassage]:
        """The passages that screening rejected. Those with a `release` are served all the same."""
        with self._lock:
            releases = self._releases_in_force()
            return [IndexedPassage.of(entry, releases.get(entry.id)) for entry in self._entries() if entry.is_rejected]

    def release(self, passage_id: str, *, reason: str) -> None:
        """Serve a rejected passage, until its text or the grounds for rejecting it change."""
        if not isinstance(reason, str) or not reason.strip():
            raise MedverifyError("a release needs a reason")
        with self._lock:
            entry = self._rejected(passage_id)
            now = datetime.now(UTC).isoformat(timespec="seconds")
            self._releases[entry.id] = Release(reason.strip(), now, entry.charge)
            self._ranker = None

    def revoke(self, passage_id: str) -> None:
        """Put a released passage back in quarantine."""
        with self._lock:
            if self._releases.pop(self._rejected(passage_id).id, None) is None:
                raise MedverifyError(f"{passage_id!r} has not been released")
            self._ranker = None

    # What follows serves the rest of the package, and is not public.

    def note_layers(self, layers: Iterable[str]) -> None:
        """Remember where the graph's own layers are. A server's address is not kept: an index must not choose one."""
        self._layer_paths = [str(Path(layer).resolve()) for layer in layers if Path(layer).exists()]

    def inherit_releases(self, path: StrPath) -> None:
        """From the index that this one is to replace."""
        self._releases = storage.read_manifest(path).releases | self._releases
        self._ranker = None

    def _rejected(self, passage_id: str) -> Entry:
        """A document's id will do where only one of its passages is rejected."""
        name = str(passage_id)
        entries = [entry for entry in self._documents.get(name.rpartition("#")[0], ()) if entry.id == name]
        found = [entry for entry in entries or self._documents.get(name, []) if entry.is_rejected]
        if len(found) > 1:
            raise MedverifyError(f"{name!r} has {len(found)} rejected passages; name one, such as {found[0].id!r}")
        if not found:
            raise MedverifyError(f"{name!r} is not in quarantine")
        return found[0]

    def _entries(self) -> list[Entry]:
        """In the order of their ids, so that no result depends on the order in which they came."""
        return [entry for key in sorted(self._documents) for entry in self._documents[key]]

    def _releases_in_force(self) -> dict[str, Release]:
        held = (entry for name in self._releases for entry in self._documents.get(name.rpartition("#")[0], ()))
        return {e.id: release for e in held if (release := self._releases.get(e.id)) and release.charge == e.charge}

    def _indexed(self) -> tuple[Postings, Postings]:
        if self._postings is None:
            entries = self._entries()
            words = Postings.of_texts(entry.text for entry in entries)
            self._postings = words, Postings.of(entry.concepts + entry.relations for entry in entries)
        return self._postings

    def _ready(self) -> Ranker:
        if ranker := self._ranker:
            return ranker
        with self._lock:
            if self._ranker is None:
                entries = self._entries()
                ranker = Ranker(self.verifier.graph, entries, self._indexed(), self._releases_in_force())
                ranker.dense = self._embeddings.leg(entries, ranker.weights) if self._embeddings else None
                self._ranker = ranker
            return self._ranker

    def _manifest(self) -> storage.Manifest:
        return storage.Manifest(
            medverify=version("medverify"),
            graph=[(name, content_hash) for name, content_hash in self.verifier.graph.layers],
            layer_paths=self._layer_paths,
            policy=self.verifier.policy,
            reader=self._screener.reader,
            terms=TERMS_VERSION,
            chunk_size=self.chunk_size,
            model=self._embeddings.model if self._embeddings else None,
            releases=self._releases_in_force(),
        )


def graph_of(path: StrPath, manifest: storage.Manifest) -> Graph:
    """The graph that an index was screened with, as it now is. To go on without a layer would empty the quarantine."""
    names = [name for name, _ in manifest.graph]
    graph = Graph.load(*(layer for layer in manifest.layer_paths if Path(layer).exists()), core="core" in names)
    for name in (name for name in names if name not in dict(graph.layers)):
        raise MedverifyError(
            f"{path}: it was screened with the layer {name!r}, which was not found; "
            "name it with --graph, or pass a verifier"
        )
    return graph
