"""From records to a layer."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from medverify.errors import MedverifyError
from medverify.files import naming_errors
from medverify.kg.facts import Fact
from medverify.kg.graph import Graph
from medverify.kg.kgx import write_layer
from medverify.kg.layer import Layer
from medverify.learning.absences import absences_of
from medverify.learning.associations import Absence, Association, Support, write_associations
from medverify.learning.catalogue import Catalogue, catalogue_events
from medverify.learning.comparison import compare
from medverify.learning.decisions import latest, read_decisions
from medverify.learning.engines import spread
from medverify.learning.learned_layer import build_layer, check_destination, manifest_for, rewriting
from medverify.learning.options import Engine, Layout, Settings
from medverify.learning.records.database import Database, connect, naming_failures
from medverify.learning.records.layouts import Staged, stage_events
from medverify.learning.report import REPORT, render_report
from medverify.learning.scoring import associations_of
from medverify.learning.study import Study
from medverify.learning.visits import Shape, read_shard, write_shards

Progress = Callable[[str], None]  # is told of each stage as it begins


@dataclass(frozen=True)
class Records:
    path: Path
    layout: Layout | None = None
    columns: Mapping[str, str] = field(default_factory=dict)  # the file's heading for each of our columns


class Outcome(NamedTuple):
    staged: Staged
    study: Study
    associations: list[Association]
    absences: list[Absence]
    findings: list[tuple[Association, Fact]]  # strong edges that a curated fact forbids or denies
    layer: Layer


def learn(
    records: Records,
    out: Path,
    graph: Graph,
    settings: Settings,
    *,
    description: str | None = None,
    engine: Engine = Engine.LOCAL,
    scratch: Path | None = None,
    progress: Progress = lambda _: None,
) -> Outcome:
    check_destination(out)
    read_decisions(out)  # a damaged log must not show only at the end of a long run
    with studying(records, graph, settings, engine=engine, scratch=scratch, progress=progress) as (staged, study):
        progress("Scoring the edges")
        associations = associations_of(study, settings, graph)
    progress("Writing the layer")
    return save(staged, study, associations, out, graph, settings, description)


@contextmanager
def studying(
    records: Records,
    graph: Graph,
    settings: Settings,
    *,
    engine: Engine = Engine.LOCAL,
    scratch: Path | None = None,
    progress: Progress = lambda _: None,
) -> Iterator[tuple[Staged, Study]]:
    with sharded(records, graph, scratch=scratch, progress=progress) as (staged, catalogue, folders):
        progress("Counting and fitting")
        with spread(folders, engine) as places:
            shards = places.map(partial(read_shard, shape=Shape.of(catalogue)))
            yield staged, Study.of(catalogue, shards, settings)


@contextmanager
def sharded(
    records: Records,
    graph: Graph,
    *,
    scratch: Path | None = None,
    progress: Progress = lambda _: None,
    cataloguer: Callable[[Database, Graph], Catalogue] = catalogue_events,
) -> Iterator[tuple[Staged, Catalogue, list[Path]]]:
    """The linked records, as shards in a private folder that is removed afterwards."""
    with naming_errors(scratch or "the scratch folder"), TemporaryDirectory(prefix="medverify-", dir=scratch) as name:
        with connect(Path(name)) as database, naming_failures(records.path):
            progress("Reading the records")
            staged = stage_events(database, records.path, Path(name), layout=records.layout, columns=records.columns)
            progress(f"Linking {staged.events:,} events")
            catalogue = cataloguer(database, graph)
            if not (catalogue.conditions and catalogue.items):
                raise MedverifyError(f"{records.path}: too few records to learn from: {catalogue.lack}")
            folders = write_shards(database, staged.events, Path(name))
        yield staged, catalogue, folders


def save(
    staged: Staged,
    study: Study,
    associations: list[Association],
    out: Path,
    graph: Graph,
    settings: Settings,
    description: str | None = None,
) -> Outcome:
    absences = absences_of(study, associations, settings, graph)
    findings = [
        (each, conflict)
        for each in associations
        if each.support == Support.STRONG and each.edge
        if (conflict := compare(each.edge, each.predicate, graph).conflict)
    ]
    with rewriting(out) as draft:
        manifest = manifest_for(out)
        manifest = manifest.model_copy(update={"description": description or manifest.description})
        layer = build_layer(manifest, associations, absences, latest(read_decisions(out)), graph)
        write_layer(layer, draft)
        write_associations(draft, associations)
        page = render_report(manifest, staged, study, associations, findings, settings, graph)
        (draft / REPORT).write_text(page, encoding="utf-8")
    return Outcome(staged, study, associations, absences, findings, layer)
