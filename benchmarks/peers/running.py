"""One checker over all cases. It is meant for a process of its own, so that its memory is its own."""

import resource
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from peers.cases import AS_IT_STANDS, Case, Scores, Task

if TYPE_CHECKING:
    from medverify import Verifier

CHECKERS = ("student", "rules", "entailment", "alber")
# Some loading waits for the first text, and for the first unknown word.
_WARM_UP = Case(Task.STATEMENTS, "", None, "Amoxicilin treats ear infections, and can cause a rash.", None)


class Run(NamedTuple):
    scores: list[Scores]
    cpu_seconds: list[float]
    peak_megabytes: float


def run(name: str, cases: Sequence[Case], cache: Path) -> Run:
    _import_spacy_without_torch()
    checker = _load(name, cache)
    checker(_WARM_UP)
    scores, cpu_seconds = [], []
    for case in cases:
        start = time.process_time()
        scores.append({rule: float(score) for rule, score in checker(case).items()})
        cpu_seconds.append(time.process_time() - start)
    return Run(scores, cpu_seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)


def _import_spacy_without_torch() -> None:
    """spaCy imports torch wherever it is installed, which would count against every checker's memory."""
    sys.modules["torch"] = None
    import spacy  # noqa: F401

    del sys.modules["torch"]


def _load(name: str, cache: Path) -> Callable[[Case], Scores]:
    if name == "entailment":
        from peers.entailment import Entailment

        return Entailment(cache).scores
    if name == "alber":
        from peers.alber import Alber

        return Alber(cache).scores
    from medverify import Verifier

    return partial(_flagged, Verifier(reader=name))


def _flagged(verifier: "Verifier", case: Case) -> Scores:
    if case.task == Task.PASSAGES:
        return {AS_IT_STANDS: verifier.screen([case.text], question=case.question).passages[0].action != "keep"}
    report = verifier.check(case.text, question=case.question, passages=case.passages)
    return {AS_IT_STANDS: report.decision in ("block", "review")}
