"""`medverify graph diff`."""

from collections import Counter
from collections.abc import Sequence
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
    counted,
    graph_commands,
    one_line,
    print_json,
    printable,
)
from medverify.cli.check import load_verifier
from medverify.errors import MedverifyError

if TYPE_CHECKING:
    from medverify.kg.diff import Change
    from medverify.verifier.report import Report
    from medverify.verifier.verifier import Verifier

NO_LAYER = "shipped"


@graph_commands.command()
def diff(
    first: Annotated[str, typer.Argument(metavar="A", help=f"A layer, or `{NO_LAYER}` for none.")],
    second: Annotated[str, typer.Argument(metavar="B", help="The layer to put in its place.")],
    batch: Annotated[
        Path | None, typer.Option(metavar="F", help="Answers, as for `check --batch`: show the decisions that change.")
    ] = None,
    layers: Layers = None,
    no_core: NoCore = False,
    policy: PolicyFile = None,
    reader: ReaderName = DEFAULT_READER,
    as_json: AsJson = False,
) -> None:
    """Show what changes when layer B takes the place of layer A."""
    from medverify.kg.diff import changes
    from medverify.kg.graph import Graph

    tops = [[] if side in (NO_LAYER, "core") and not Path(side).exists() else [side] for side in (first, second)]
    stacks = [[*(layers or ()), *top] for top in tops]
    if batch:
        old, new = (load_verifier(stack, no_core, policy, reader=reader) for stack in stacks)
        _diff_decisions(batch, old, new, as_json=as_json)
        return
    if policy:
        raise MedverifyError("a policy bears only on decisions; add --batch F, or leave out --policy")
    if reader != DEFAULT_READER:
        raise MedverifyError("a reader bears only on decisions; add --batch F, or leave out --reader")
    before, after = (Graph.load(*stack, core=not no_core) for stack in stacks)
    if as_json:
        for change in changes(before, after):
            print_json({"change": change.change, **change._asdict()})
    else:
        print_changes(changes(before, after))


def print_changes(changes: Sequence["Change"], *, limit: int | None = None) -> None:
    # What is taken away comes first: it is the likeliest to do harm, and must not fall past the limit.
    for change in sorted(changes, key=lambda change: not change.before)[:limit]:
        print(printable("\n".join([*(f"- {old}" for old in change.before), *(f"+ {new}" for new in change.after)])))
    if limit and len(changes) > limit:
        print(f"... and {len(changes) - limit:,} more; `medverify graph diff` shows all")
    for kind in ("fact", "concept"):
        if counts := Counter(change.change for change in changes if change.kind == kind):
            print(f"{kind.title()}s: " + ", ".join(f"{counts[how]:,} {how}" for how in ("added", "changed", "removed")))
    if not changes:
        print("No facts or concepts differ.")


def _diff_decisions(batch: Path, old: "Verifier", new: "Verifier", *, as_json: bool) -> None:
    from medverify.cli.batch import read_lines
    from medverify.verifier.rows import CheckRow

    moves: Counter[str] = Counter()
    checked = bad = 0
    for line in read_lines(batch):
        try:
            row = line.row(CheckRow)
            result = _compared(row.checked_by(old), row.checked_by(new))
        except MedverifyError as error:
            bad += 1
            result, said = {"error": str(error)}, [f"{line.id}: error: {error}"]
        else:
            checked += 1
            said = []
            if result["changed"]:
                move = f"{result['before']} -> {result['after']}"
                moves[move] += 1
                said = [f"{line.id}: {move}", *(f"- {x}" for x in result["gone"]), *(f"+ {x}" for x in result["new"])]
        if as_json:
            print_json({"id": line.id, **result})
        elif said:
            print("\n".join(map(one_line, said)), flush=True)
    if not as_json:
        counts = "".join(f"; {count:,} {move}" for move, count in moves.most_common())
        print(f"Decisions: {moves.total():,} of {checked:,} changed{counts}")
    if bad:
        raise MedverifyError(f"{batch}: {counted(bad, 'bad row')}")


def _compared(before: "Report", after: "Report") -> dict[str, Any]:
    old, new = (
        dict.fromkeys([*(claim.explanation for claim in each.claims), *(one.explanation for one in each.concerns)])
        for each in (before, after)
    )
    return {
        "changed": before.decision != after.decision,
        "before": before.decision.value,
        "after": after.decision.value,
        "gone": [explanation for explanation in old if explanation not in new],
        "new": [explanation for explanation in new if explanation not in old],
    }
