"""Code length and ε against quality and latency, beside faiss ITQ and exact float search, in one run.

python benchmarks/private.py FOLDER [--plot FILE]     # FOLDER holds corpus.jsonl.gz, queries.jsonl and qrels.tsv

It needs the private extra, and matplotlib for the plot.
"""

import argparse
from pathlib import Path
from random import Random

import faiss
import numpy as np
from private_speed import timings
from retrieval import judged_queries, ndcg

from medverify import Verifier
from medverify.retrieval.chunking import DEFAULT_CHUNK_SIZE
from medverify.retrieval.dense import DEFAULT_MODEL, Embeddings
from medverify.retrieval.documents import read_corpus
from medverify.retrieval.private.building import embedded_passages, embedded_views, one_for_each_document, records_of
from medverify.retrieval.private.noisy_training import train_privately
from medverify.retrieval.private.shard import CANDIDATES
from medverify.retrieval.private.training import train
from medverify.retrieval.private.views import with_synonyms, with_typos

BITS = (64, 128, 256, 512)
EPSILONS = (4, 1)


class Task:
    def __init__(self, folder):
        embeddings, verifier = Embeddings(DEFAULT_MODEL), Verifier()
        self.records = records_of(list(read_corpus(folder / "corpus.jsonl.gz")), DEFAULT_CHUNK_SIZE)
        self.passages = embedded_passages(self.records, embeddings)
        self.views = embedded_views(self.records, embeddings, verifier)
        queries, self.gains = judged_queries(folder)
        wordings = {
            "clean": queries,
            "typos": [with_typos(query, Random(query)) for query in queries],
            "synonyms": [with_synonyms(query, verifier, Random(query)) for query in queries],
        }
        self.queries = {name: embeddings.of_queries(texts) for name, texts in wordings.items()}

    def quality(self, rankings):
        return np.array(
            [
                ndcg([self.records[at].id for at in row[:10]], gains)
                for row, gains in zip(rankings, self.gains, strict=True)
            ]
        )

    def by_floats(self):
        found = {
            name: faiss.knn(q, self.passages, 10, faiss.METRIC_INNER_PRODUCT)[1] for name, q in self.queries.items()
        }
        return {name: self.quality(rankings) for name, rankings in found.items()} | {
            "rescored": self.quality(found["clean"])
        }

    def by_codes(self, of_passages, of_queries):
        codes = np.packbits(of_passages(self.passages), axis=1)
        found = {
            name: faiss.knn_hamming(np.packbits(of_queries(vectors), axis=1), codes, CANDIDATES)[1]
            for name, vectors in self.queries.items()
        }
        pairs = zip(found["clean"], self.queries["clean"], strict=True)
        found["rescored"] = [row[np.argsort(-self.passages[row] @ vector)] for row, vector in pairs]
        return {name: self.quality(rankings) for name, rankings in found.items()}

    def methods(self, bits):
        if bits <= (width := self.passages.shape[1]):
            itq = faiss.ITQTransform(width, bits, True)
            itq.train(self.passages)
            yield "faiss ITQ", self.by_codes(*[lambda vectors: itq.apply(vectors) > 0] * 2)
        head = train(self.passages, self.views, bits)
        yield "learned", self.by_codes(head.of_passages, head.of_queries)
        chosen = one_for_each_document(self.records)
        for epsilon in EPSILONS:
            head, _ = train_privately(self.passages[chosen], self.views[chosen], bits, epsilon)
            yield f"learned, ε = {epsilon}", self.by_codes(head.of_passages, head.of_queries)


def report(name, figures):
    def mean(values, sign=""):
        return f"{values.mean():{sign}.3f} ± {values.std() / len(values) ** 0.5:.3f}"

    changes = (mean(figures[kind] - figures["clean"], "+") for kind in ("typos", "synonyms"))
    cells = (name, mean(figures["clean"]), *changes, f"{figures['rescored'].mean():.3f}")
    print(f"| {' | '.join(cells)} |", flush=True)


def plot(path, exact, results, seconds):
    from matplotlib.figure import Figure

    figure = Figure((12, 3.6), layout="constrained")
    alone, rescored, speed = figure.subplots(1, 3)
    for axes, kind, title in (
        (alone, "clean", "Hamming distance alone"),
        (rescored, "rescored", "100 candidates rescored"),
    ):
        for name, by_bits in results.items():
            axes.plot(list(by_bits), [each[kind].mean() for each in by_bits.values()], "o-", label=name)
        axes.axhline(exact["clean"].mean(), color="black", linestyle=":", label="exact float")
        axes.set(title=title, ylabel="nDCG@10")
    for name, style in (("one host", "ko-"), ("two hosts", "ks--"), ("exact float", "k:")):
        speed.plot(BITS, [1000 * seconds[bits][name] for bits in BITS], style, label=name)
    speed.set(title="A query of 200,000 codes, at any ε", ylabel="milliseconds", yscale="log")
    for axes in figure.axes:
        axes.set_xscale("log", base=2)
        axes.set_xticks(BITS, map(str, BITS))
        axes.set_xlabel("bits")
    figure.legend(handles=[*alone.lines, *speed.lines[:2]], loc="outside lower center", ncols=7, frameon=False)
    figure.savefig(path, dpi=80)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--plot", type=Path)
    options = parser.parse_args()
    task, results = Task(options.folder), {}
    print(
        "| Codes | nDCG@10 ± s.e. | Change with typos | With synonyms | 100 rescored by cosine |\n" + "| --- " * 5 + "|"
    )
    report("exact float", exact := task.by_floats())
    for bits in BITS:
        for name, figures in task.methods(bits):
            report(f"{bits} bits, {name}", figures)
            results.setdefault(name, {})[bits] = figures
    print()
    seconds = timings(BITS)
    if options.plot:
        plot(options.plot, exact, results, seconds)


if __name__ == "__main__":
    main()
