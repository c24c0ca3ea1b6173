"""The graph, policy and index in use, taken up anew when they change."""

import logging
import os
import threading
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

from filelock import FileLock

from medverify.errors import MedverifyError
from medverify.files import naming_errors
from medverify.kg.graph import Graph
from medverify.kg.server import is_address, require_driver
from medverify.kg.store import StoreError
from medverify.learning.curation import Curation
from medverify.retrieval.retriever import Retriever, graph_of
from medverify.retrieval.storage import read_manifest
from medverify.service.settings import Settings
from medverify.verifier.audit import AuditLog
from medverify.verifier.policy import Policy, policy_named
from medverify.verifier.verifier import Verifier

POLL_SECONDS = 0.5
_log = logging.getLogger("medverify")
_Part = TypeVar("_Part")


class Snapshot(NamedTuple):
    """A request takes one and keeps it, and so never sees two graphs."""

    verifier: Verifier
    curation: Curation | None
    retriever: Retriever | None


class Live:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.refused: str | None = None  # why the latest change was not taken up
        self.outage: str | None = None
        self._audit = None
        if settings.audit:
            self._audit = AuditLog(settings.audit, keep_text=settings.audit_text, shadow=settings.shadow)
            self._audit.prepare()
        self._server = None
        if address := next(filter(is_address, settings.layers), None):
            require_driver()
            from medverify.kg.server.connection import Connection

            self._server = Connection(address)
        self._names_graph = bool(settings.layers) or not settings.core
        self._watched = [*settings.layers, *filter(None, (settings.policy, settings.curate, settings.index))]
        self._made: dict[Hashable, object] = {}
        self._seen = self._tried = self._stamp(self._watched)
        self._snapshot = self._load()

    @property
    def snapshot(self) -> Snapshot:
        if self.outage:
            raise StoreError(self.outage)
        return self._snapshot

    @contextmanager
    def watching(self) -> Iterator[None]:
        stop = threading.Event()

        def watch() -> None:
            while not stop.wait(POLL_SECONDS):
                self.refresh()

        threading.Thread(target=watch, name="medverify-watcher", daemon=True).start()
        try:
            yield
        finally:
            stop.set()

    def refresh(self) -> None:
        """Take up a change that has been still since the last call, and that stays still while it is read."""
        try:
            before, self._seen = self._seen, self._stamp(self._watched)
        except StoreError as error:
            self.outage = str(error)
            return
        self.outage = None
        if self._seen != before or self._seen == self._tried:
            return
        try:
            snapshot = self._load()
            if self._stamp(self._watched) == self._seen:
                self._snapshot, self._tried, self.refused = snapshot, self._seen, None
                _log.info("took up the changed files or graph")
        except Exception as error:  # whatever it is, the watcher must live to see the next change
            refused = str(error) if isinstance(error, MedverifyError) else repr(error)
            if refused != self.refused:
                _log.warning("keeping the previous graph: %a", refused)
            self.refused = refused
            if not isinstance(error, StoreError):  # a store may come back, but a file stays faulty until it changes
                self._tried = self._seen

    @contextmanager
    def editing_index(self, served: Retriever) -> Iterator[Retriever]:
        """The index as it is on disk, since another worker may have edited it a moment ago."""
        index = self.settings.index
        assert index
        with naming_errors(index), FileLock(f"{Path(index).resolve()}.lock", timeout=60):
            retriever = self._retriever(index, served.verifier)
            yield retriever
            retriever.save(index)

    def _load(self) -> Snapshot:
        settings = self.settings
        made: dict[Hashable, object] = {}

        def once(key: Hashable, make: Callable[[], _Part]) -> _Part:
            """A part takes seconds to make, so one whose files are as they were is kept."""
            if key not in made:
                made[key] = self._made[key] if key in self._made else make()
            return cast(_Part, made[key])

        def graph_with(*layers: str) -> Graph:
            return once((layers, self._stamp(layers)), lambda: Graph.load(*layers, core=settings.core))

        def verifier_with(graph: Graph, policy: Policy, reader: str) -> Verifier:
            return once((graph, policy, reader), lambda: Verifier(graph=graph, policy=policy, reader=reader))

        named = served = graph_with(*settings.layers)
        policy, curation, retriever = policy_named(settings.policy), None, None
        if settings.curate:
            others = [each for each in settings.layers if Path(each).resolve() != Path(settings.curate).resolve()]
            curation = Curation(settings.curate, graph_with(*others))
            if curation.graph is named and not self._server:
                served = graph_with(*others, settings.curate)
        if index := settings.index:
            # As with `medverify search`, what the options leave unsaid stays as it was when the index was made.
            manifest = read_manifest(index)
            graph = named if self._names_graph else graph_of(index, manifest)
            graph = named if graph.layers == named.layers else graph
            screener = verifier_with(graph, policy if settings.policy else manifest.policy, manifest.reader)
            retriever = once((screener, self._stamp([index])), lambda: self._retriever(index, screener))
        verifier = copy(verifier_with(served, policy, settings.reader))
        verifier.audit = self._audit  # not the retriever's, or each worker would record the whole index at each start
        self._made = made
        return Snapshot(verifier, curation, retriever)

    def _retriever(self, index: str, screener: Verifier) -> Retriever:
        retriever = Retriever.load(index, verifier=screener)
        if self._names_graph:
            retriever.note_layers(self.settings.layers)
        return retriever

    def _stamp(self, paths: Sequence[str]) -> Hashable:
        files = frozenset(stamp for path in paths if not is_address(path) for stamp in _file_stamps(path))
        if self._server is None or not any(map(is_address, paths)):
            return files
        from medverify.kg.server.reading import current_graph

        return files, current_graph(self._server)


def log_to_stderr() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("medverify: %(message)s"))
    _log.addHandler(handler)
    _log.setLevel(logging.INFO)
    _log.propagate = False


def _file_stamps(path: str) -> Iterator[Hashable]:
    """Hidden files are editors' and git's, or drafts."""
    files = [Path(path)] if not Path(path).is_dir() else []
    for folder, folders, names in os.walk(path):
        folders[:] = [name for name in folders if not name.startswith(".")]
        files += [Path(folder, name) for name in names if not name.startswith(".")]
    for file in files:
        with suppress(OSError):
            status = file.stat()
            yield file, status.st_ino, status.st_size, status.st_mtime_ns
