"""medverify beside an entailment checker and the method of Alber et al., on the same texts (docs/comparison.md).

python benchmarks/comparison.py DATA [--plot FILE.png] [--statements N] [--scenarios N] [--answers N]

DATA holds the real answers, in text/answers.jsonl.gz. The first run downloads two models, and keeps an ONNX copy of
one and the graph's embeddings in --cache.
"""

import argparse
import json
import os
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

from peers.cases import draw_cases
from peers.running import CHECKERS, Run, run

Result = TypeVar("Result")


def in_fresh_process(work: Callable[..., Result], *arguments: object) -> Result:
    """A child starts with its parent's peak of memory, so this process imports little until all have run."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def prepare(cache: Path) -> None:
    from peers import preparing

    sys.stdout = sys.stderr  # the exporter reports its progress
    preparing.prepare(cache)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--plot", type=Path)
    parser.add_argument("--statements", type=int, help="the size of a sample; by default all")
    parser.add_argument("--scenarios", type=int, help="the size of a sample; by default all")
    parser.add_argument("--answers", type=int, default=150, help="the size of the sample of real answers")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cache", type=Path, default=Path.home() / ".cache" / "medverify-benchmarks")
    parser.add_argument("--keep", nargs="+", default=[], choices=CHECKERS, help="take these from the last such run")
    options = parser.parse_args()
    sizes = {name: getattr(options, name) for name in ("statements", "scenarios", "answers", "seed")}
    cases = draw_cases(options.data, **sizes)

    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    in_fresh_process(prepare, options.cache)
    runs = {}
    for checker in CHECKERS:
        saved = options.cache / f"{'-'.join(map(str, (checker, *sizes.values())))}.json"
        if checker not in options.keep or not saved.exists():
            print(f"{checker}: {len(cases):,} texts", file=sys.stderr)
            saved.write_text(json.dumps(in_fresh_process(run, checker, cases, options.cache)))
        runs[checker] = Run(*json.loads(saved.read_text()))

    from peers.reporting import Comparison

    comparison = Comparison(cases, runs)
    comparison.print_tables()
    if options.plot:
        comparison.plot(options.plot)


if __name__ == "__main__":
    main()
