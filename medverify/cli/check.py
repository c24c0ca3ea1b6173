"""`medverify check`."""

import gc
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from medverify.cli.app import (
    DEFAULT_READER,
    AsJson,
    Layers,
    NoCore,
    PolicyFile,
    ReaderName,
    app,
    console,
    print_json,
    printable,
)
from medverify.cli.audit import AuditFile, AuditText, Shadow, open_audit
from medverify.errors import MedverifyError, did_you_mean

if TYPE_CHECKING:
    from medverify.verifier.audit import AuditLog
    from medverify.verifier.rows import CheckRow
    from medverify.verifier.verifier import Verifier

FAILED = 1
_DECISIONS = ("block", "review", "pass", "unchecked")


def load_verifier(
    layers: list[str] | None,
    no_core: bool,
    policy: Path | None,
    audit: "AuditLog | None" = None,
    reader: str = DEFAULT_READER,
) -> "Verifier":
    """From the options that several commands share. `--policy strict` names the preset."""
    from medverify import Graph, Verifier
    from medverify.kg.loading import without_collecting
    from medverify.verifier.policy import policy_named

    rules = policy_named(policy)
    with without_collecting():
        verifier = Verifier(graph=Graph.load(*layers or (), core=not no_core), policy=rules, audit=audit, reader=reader)
        gc.freeze()  # it stays until the command ends
    return verifier


def listed_choices(fail_on: str, kind: str, choices: Sequence[str]) -> set[str]:
    names = set(fail_on.lower().replace(",", " ").split())
    for name in sorted(names.difference(choices)):
        raise MedverifyError(f"--fail-on: unknown {kind} {name!r}{did_you_mean(name, choices)}")
    return names


def warn_of_file_names(*texts: str) -> None:
    for text in filter(os.path.isfile, texts):
        print(printable(f"medverify: {text} is taken as the text; to read that file, use --file"), file=sys.stderr)


@app.command()
def check(
    text: Annotated[str | None, typer.Argument(help="The answer to check, or - to read standard input.")] = None,
    file: Annotated[Path | None, typer.Option(metavar="F", help="A file that holds the answer.")] = None,
    batch: Annotated[
        Path | None, typer.Option(metavar="F", help="JSON Lines: {id, text, question?, passages?, patient?}.")
    ] = None,
    question: Annotated[str | None, typer.Option(metavar="Q", help="What was asked.")] = None,
    passages: Annotated[
        Path | None, typer.Option(metavar="F", help="What it was written from, in JSON Lines: {id, text, source?}.")
    ] = None,
    patient: Annotated[Path | None, typer.Option(metavar="F", help="The patient, in JSON.")] = None,
    layers: Layers = None,
    no_core: NoCore = False,
    policy: PolicyFile = None,
    reader: ReaderName = DEFAULT_READER,
    audit: AuditFile = None,
    audit_text: AuditText = False,
    shadow: Shadow = False,
    fail_on: Annotated[str, typer.Option(metavar="D,...", help="Exit with 1 on these decisions.")] = "",
    as_json: AsJson = False,
) -> None:
    """Check the claims of an answer, and decide: block, review, pass or unchecked."""
    from medverify import Patient
    from medverify.cli.batch import run_batch
    from medverify.cli.passages import read_passages
    from medverify.cli.report_view import report_view
    from medverify.verifier.audit import ShadowReport
    from medverify.verifier.rows import CheckRow

    if sum(given is not None for given in (text, file, batch)) != 1:
        raise MedverifyError("give one of TEXT, --file F, --batch F, or - for standard input")
    if passages and batch:
        raise MedverifyError('in a batch, each row has its own "passages"; leave out --passages')
    failing = listed_choices(fail_on, "decision", _DECISIONS)
    warn_of_file_names(text or "")
    person = Patient.load(patient) if patient else None
    verifier = load_verifier(layers, no_core, policy, open_audit(audit, audit_text, shadow), reader)
    reached = set()

    def check_row(row: "CheckRow") -> dict[str, Any]:
        row.question, row.patient = row.question or question, row.patient or person
        report = row.checked_by(verifier)
        reached.add(report.decision)
        return report.to_dict()

    if batch:
        run_batch(batch, CheckRow, check_row, summary=None if as_json else _summary)
    else:
        answer = _answer(text, file, verifier.policy.max_characters)
        sources = read_passages(passages) if passages else None
        report = verifier.check(answer, question=question, passages=sources, patient=person)
        reached.add(report.decision)
        if as_json:
            print_json(report.to_dict())
        elif isinstance(report, ShadowReport):
            shown = report_view(answer, replace(report, decision=report.shadow_decision))
            console().print("In shadow mode, this is only recorded:", shown)
        else:
            console().print(report_view(answer, report))
    if reached & failing:
        raise typer.Exit(FAILED)


def _answer(text: str | None, file: Path | None, limit: int) -> str:
    from medverify.cli.batch import STANDARD_INPUT, open_input
    from medverify.files import naming_errors

    if text is not None and text != STANDARD_INPUT:
        return text
    name = file or "standard input"
    with naming_errors(name), open_input(file or Path(STANDARD_INPUT)) as source:
        answer = source.read(limit + 1)
    if len(answer) > limit:
        raise MedverifyError(f"{name}: longer than the limit of {limit:,} characters")
    return answer


def _summary(report: dict[str, Any]) -> str:
    findings = (each for each in report["claims"] + report["concerns"] if each["decision"] == report["decision"])
    first = next(findings, None) if report["decision"] in ("block", "review") else None
    return f"{report['decision']}. {first['explanation']}" if first else str(report["decision"])
