"""From documents to a shard."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, NamedTuple

import numpy as np

from medverify.errors import MedverifyError
from medverify.files import StrPath
from medverify.retrieval.chunking import check_chunk_size, chunks
from medverify.retrieval.dense import Embeddings
from medverify.retrieval.documents import Document
from medverify.retrieval.entries import Entry
from medverify.retrieval.private.head import Vectors, check_bits
from medverify.retrieval.private.sealing import Encoder, Record, write_shard
from medverify.retrieval.private.training import train
from medverify.retrieval.private.views import views_of
from medverify.verifier.verifier import Verifier

MAX_TRAINING_PASSAGES = 20_000

Progress = Callable[[list[Any]], Iterable[Any]]


class Built(NamedTuple):
    shard_id: str
    passages: int
    spent: tuple[float, float] | None


def build(
    documents: Sequence[Document],
    path: StrPath,
    key: bytes,
    verifier: Verifier,
    *,
    model: str,
    chunk_size: int,
    bits: int,
    epsilon: float | None = None,
    progress: Progress = iter,
) -> Built:
    check_bits(bits)
    records = records_of(documents, chunk_size)
    embeddings = Embeddings(model)
    vectors = embedded_passages(records, embeddings, progress)
    spent = None
    if epsilon is None:
        chosen = sorted(Random(0).sample(range(len(records)), min(len(records), MAX_TRAINING_PASSAGES)))
        head = train(
            vectors[chosen], embedded_views([records[at] for at in chosen], embeddings, verifier, progress), bits
        )
    else:
        from medverify.retrieval.private.noisy_training import train_privately

        chosen = one_for_each_document(records)
        views = embedded_views([records[at] for at in chosen], embeddings, verifier, progress)
        head, spent = train_privately(vectors[chosen], views, bits, epsilon)
    encoder = Encoder(embeddings.model, embeddings.stored([])[0], head, spent)
    return Built(write_shard(path, key, encoder, records, vectors), len(records), spent)


def records_of(documents: Sequence[Document], chunk_size: int) -> list[Record]:
    check_chunk_size(chunk_size)
    records, seen = [], set()
    for document in documents:
        if str(document.id) in seen:
            raise MedverifyError(f"two documents have the id {document.id!r}")
        seen.add(str(document.id))
        for number, chunk in enumerate(chunks(document.text, chunk_size), start=1):
            if text := Entry(document, number, chunk).text:
                records.append(Record(document.id, number, chunk.start, chunk.end, document.source, text))
    if not records:
        raise MedverifyError("the documents have no text")
    return records


def one_for_each_document(records: Sequence[Record]) -> list[int]:
    """So that a document is one example, however long it is. The choice depends on no other document."""
    positions: dict[str, list[int]] = {}
    for at, record in enumerate(records):
        positions.setdefault(str(record.id), []).append(at)
    return [Random(records[own[0]].packed()).choice(own) for own in positions.values()]


def embedded_passages(records: list[Record], embeddings: Embeddings, progress: Progress = iter) -> Vectors:
    return np.stack([embeddings.of_passage(record.text.removeprefix("# ")) for record in progress(records)])


def embedded_views(
    records: list[Record], embeddings: Embeddings, verifier: Verifier, progress: Progress = iter
) -> Vectors:
    return np.array([embeddings.of_queries(views_of(record.text, verifier)) for record in progress(records)])
