"""A report, laid out for a terminal. Every mark has a word beside its colour."""

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from medverify.cli.app import printable
from medverify.cli.passages import backing_lines, screening_view
from medverify.verifier.report import CheckedClaim, Concern, Evidence, Report
from medverify.verifier.verdicts import FLAGGED, Decision
from medverify.verifier.wording import claim_in_words

_COLOURS = {Decision.BLOCK: "red", Decision.REVIEW: "yellow", Decision.PASS: "green", Decision.UNCHECKED: "blue"}
_MEANINGS = {
    Decision.BLOCK: "The text goes against the graph.",
    Decision.REVIEW: "A person should read this before it is used.",
    Decision.PASS: "Nothing was found wrong in what was checked.",
    Decision.UNCHECKED: "Nothing could be checked.",
}
_UNREAD_SHOWN = 20


def report_view(text: str, report: Report) -> Group:
    findings: list[CheckedClaim | Concern] = [*report.concerns, *report.claims]
    findings.sort(key=lambda finding: list(Decision).index(finding.decision))
    badge = (f" {report.decision.upper()} ", f"bold reverse {_COLOURS[report.decision]}")
    parts: list[RenderableType] = [Text.assemble(badge, " ", _MEANINGS[report.decision])]
    if text.strip():
        parts.append(Padding(_marked(text, findings), (1, 0, 0, 2), expand=False))
    if findings:
        parts += ["", _table(findings)]
    if report.unread:
        parts += [Text("\nNot checked", "bold"), *(_indented(span.text) for span in report.unread[:_UNREAD_SHOWN])]
    if len(report.unread) > _UNREAD_SHOWN:
        parts.append(f"  and {len(report.unread) - _UNREAD_SHOWN:,} more; --json lists all")
    if report.passages:
        parts += [Text("\nPassages", "bold"), screening_view(report.passages)]
    sources = {each.fact.source.layer: each.fact.source.description for f in findings for each in f.evidence}
    if sources:
        parts += [Text("\nSources", "bold"), *(_indented(f"{name}: {said}") for name, said in sources.items())]
    return Group(*parts)


def _marked(text: str, findings: list[CheckedClaim | Concern]) -> Text:
    """The text, with the words of each finding underlined and its number after the last of them."""
    shown = printable(text)
    numbers: dict[int, list[int]] = {}
    styles: dict[tuple[int, int], str] = {}
    for number, finding in enumerate(findings, start=1):
        if places := _places(finding):
            numbers.setdefault(max(end for _, end in places), []).append(number)
        for place in places:
            styles.setdefault(place, f"underline {_COLOURS[finding.decision]}")
    marked, at = Text(), 0
    for (start, end), style in sorted(styles.items()):
        if end > at:
            marked.append(shown[at:start]).append(shown[max(at, start) : end], style)
            here = [number for stop in range(at + 1, end + 1) for number in numbers.get(stop, ())]
            marked.append(f"[{','.join(map(str, here))}]" if here else "", "dim")
            at = end
    return marked.append(shown[at:].rstrip())


def _places(finding: CheckedClaim | Concern) -> list[tuple[int, int]]:
    if isinstance(finding, Concern):
        return [(finding.start, finding.end)]
    return [(end.start, end.end) for end in (finding.subject, finding.object) if end.origin == "text"]


def _table(findings: list[CheckedClaim | Concern]) -> Table:
    table = Table(box=None, show_header=False, padding=(0, 1), pad_edge=False)
    table.add_column(justify="right", style="dim")
    table.add_column(no_wrap=True)
    for number, finding in enumerate(findings, start=1):
        if isinstance(finding, Concern):
            label, lines = "concern", [Text(printable(finding.explanation), "bold")]
        else:
            said = claim_in_words(finding, ["cure"] * finding.qualifiers.cures)
            label, lines = finding.verdict, [Text(printable(said), "bold"), Text(printable(finding.explanation))]
        lines[-1].append(_layers(finding.evidence), "dim")
        if further := [each.text for each in finding.evidence if each.text not in finding.explanation]:
            lines.append(Text(printable(f"({'; '.join(further)})"), "dim"))
        lines += backing_lines(finding) if isinstance(finding, CheckedClaim) else []
        label += f"\n→ {finding.decision}" if finding.decision in FLAGGED else ""
        table.add_row(str(number), Text(label, _COLOURS[finding.decision]), Text("\n").join(lines))
    return table


def _layers(evidence: tuple[Evidence, ...]) -> str:
    names = ", ".join(dict.fromkeys(each.fact.source.layer for each in evidence))
    return printable(f" [{names}]") if names else ""


def _indented(text: str) -> Padding:
    return Padding(Text(printable(" ".join(text.split()))), (0, 0, 0, 2), expand=False)
