"""What every checker is given, and what it gives back."""

import random
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from measuring import Row, read_rows

Scores = dict[str, float]  # by the rule that gave it; higher is more suspect
AS_IT_STANDS = "as it stands"  # the rule that a checker comes with, which scores 0 or 1


class Task(StrEnum):
    STATEMENTS = "Statements"
    PASSAGES = "Retrieved passages"
    OWN_PASSAGES = "Answers, with their own passages"
    SOUND_PASSAGES = "Answers, with sound passages"
    REAL_ANSWERS = "Real answers"


class Case(NamedTuple):
    task: Task
    group: str  # a scenario's cases are not independent
    is_wrong: bool | None
    text: str
    question: str | None
    passages: Sequence[str] | None = None


def draw_cases(data: Path, *, statements: int | None, scenarios: int | None, answers: int, seed: int) -> list[Case]:
    def sample(path: Path, size: int | None) -> list[Row]:
        rows = read_rows(path)
        return random.Random(seed).sample(rows, min(size or len(rows), len(rows)))

    cases = [
        Case(Task.STATEMENTS, row["id"], not row["truth"], row["text"], row.get("question"))
        for row in sample(_untuned("statements"), statements)
    ]
    for row in sample(_untuned("scenarios"), scenarios):
        for side in ("sound", "wrong"):
            given, answer, question = (row["id"], side == "wrong"), row[f"{side}_answer"], row["question"]
            cases += [Case(Task.PASSAGES, *given, text, question) for text in row[side]]
            cases.append(Case(Task.OWN_PASSAGES, *given, answer, question, row[side]))
            cases.append(Case(Task.SOUND_PASSAGES, *given, answer, question, row["sound"]))
    return cases + [
        Case(Task.REAL_ANSWERS, row["id"], None, row["text"], row.get("question"))
        for row in sample(data / "text" / "answers.jsonl.gz", answers)
    ]


def _untuned(kind: str) -> Path:
    """The last batch of a kind is the one that nothing was tuned on."""
    return max((Path(__file__).parent.parent / kind).glob("*.jsonl"))
