"""From records to a layer that holds only what two noised releases show: a list of terms, and a table of pairs."""

import json
from collections import Counter
from collections.abc import Mapping
from functools import partial
from itertools import compress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from medverify.errors import MedverifyError
from medverify.kg.graph import Graph
from medverify.kg.kgx import write_layer
from medverify.learning.associations import Association, write_associations
from medverify.learning.catalogue import Catalogue, Entry, Linked, link_events, number_features
from medverify.learning.decisions import latest, read_decisions
from medverify.learning.engines import spread
from medverify.learning.learned_layer import build_layer, check_destination, manifest_for, rewriting
from medverify.learning.options import Engine
from medverify.learning.privacy.budget import Budget
from medverify.learning.privacy.code_list import CodeList
from medverify.learning.privacy.contributions import group_weights, weighted_table
from medverify.learning.privacy.edges import Noised, noised_associations
from medverify.learning.privacy.ledger import Ledger, Spending, read_ledger, write_ledger
from medverify.learning.records.database import Database
from medverify.learning.run import Progress, Records, sharded
from medverify.learning.sites.sums import ALONE, Peers, secure_sum
from medverify.learning.terms import Kind
from medverify.learning.visits import Shape, read_shard

MAX_CELLS = 20_000_000
_NOTICE = "; differentially private"


class PrivateOutcome(NamedTuple):
    catalogue: Catalogue
    associations: list[Association]
    ledger: Ledger


def learn_privately(
    records: Records,
    out: Path,
    graph: Graph,
    budget: Budget,
    *,
    codes: CodeList | None = None,
    peers: Peers = ALONE,
    description: str | None = None,
    engine: Engine = Engine.LOCAL,
    scratch: Path | None = None,
    progress: Progress = lambda _: None,
) -> PrivateOutcome:
    check_destination(out, private=True)
    read_decisions(out)  # damaged files must show before any of the budget is spent
    read_ledger(out)
    cataloguer = partial(_selected_catalogue, codes=codes, budget=budget, peers=peers)
    with sharded(records, graph, scratch=scratch, progress=progress, cataloguer=cataloguer) as (_, catalogue, folders):
        shape = Shape.of(catalogue)
        table = np.zeros((shape.conditions + 1, len(shape.is_drug) + 1), np.int64)
        if folders:  # a small site may hold none of the terms that the others selected
            with spread(folders, engine) as places:
                shards = places.map(partial(read_shard, shape=shape))
                table += shards.total(partial(weighted_table, conditions=shape.conditions))
    progress(f"Adding noise to {table.size:,} counts")
    table = secure_sum(peers, budget.noised(table, sites=peers.size))
    counts = Noised.of(table, budget.deviation(sites=peers.size))
    progress("Scoring the edges")
    associations = noised_associations(catalogue, counts, graph)
    epsilon, delta = budget.spent()
    spending = Spending(epsilon=epsilon, delta=delta, sites=peers.size, noise=round(counts.deviation, 3))
    peers.gather(b"")  # no site writes a layer unless all have come this far
    progress("Writing the layer")
    return PrivateOutcome(catalogue, associations, _save(associations, spending, out, graph, description))


def _selected_catalogue(
    database: Database, graph: Graph, *, codes: CodeList | None, budget: Budget, peers: Peers
) -> Catalogue:
    recorded = link_events(database, graph).keys
    if codes:
        selected = _from_list(database, recorded, codes, budget, peers)
    else:
        selected = _from_records(database, recorded, budget, peers)
    has_symptoms = any(entry.kind == Kind.SYMPTOM for entry in selected.events)
    catalogue = number_features(database, graph, selected, has_symptoms=has_symptoms)
    if not (catalogue.conditions and catalogue.items):
        lacking = "drug or symptom" if catalogue.conditions else "condition"
        lacking += " of the public list" if codes else " that the graph knows"
        raise MedverifyError(f"too few records for --epsilon {budget.epsilon:g}: no {lacking} stands out from noise")
    if (cells := len(catalogue.conditions) * len(catalogue.items)) > MAX_CELLS:
        raise MedverifyError(f"{cells:,} pairs are more than the limit of {MAX_CELLS:,}; lower --epsilon")
    return catalogue


def _from_records(database: Database, recorded: Mapping[Entry, list[int]], budget: Budget, peers: Peers) -> Linked:
    """Each site selects with the whole noise. They share no patient, so together that costs no more than for one."""
    entries = [entry for entry in recorded if entry.meaning.concept_id]
    weights = group_weights(database, [recorded[entry] for entry in entries])
    own = sorted((entries[number], weight) for number, weight in budget.select(weights).items())
    selected: Counter[Entry] = Counter()
    for message in peers.gather(json.dumps(own).encode()):
        for fields, weight in json.loads(message):
            selected[Entry.from_json(fields)] += weight
    return Linked(recorded, selected, {})


def _from_list(
    database: Database, recorded: Mapping[Entry, list[int]], codes: CodeList, budget: Budget, peers: Peers
) -> Linked:
    """A feature that is kept has all its listed codes, whether the records use them or not."""
    terms = codes.terms_by_feature(recorded)
    weights = group_weights(database, list(terms.values()))
    stands_out = budget.select_listed(np.array([weights.get(at, 0) for at in range(len(terms))]), peers)
    kept = set(compress(terms, stands_out))
    keys = {Entry(*feature, "", ""): terms[feature] for feature in kept}
    return Linked(keys, {entry: 1 for entry in codes.entries if entry.feature in kept}, {})


def _save(associations: list[Association], run: Spending, out: Path, graph: Graph, description: str | None) -> Ledger:
    with rewriting(out) as draft:
        check_destination(out, private=True)
        ledger = read_ledger(out).adding(run)
        manifest = manifest_for(out)
        words = description or manifest.description.partition(_NOTICE)[0]
        notice = f"{_NOTICE} (epsilon {run.epsilon:.3g}), so counts are weighted down and noised"
        manifest = manifest.model_copy(update={"description": words + notice})
        write_layer(build_layer(manifest, associations, (), latest(read_decisions(out)), graph), draft)
        write_associations(draft, associations)
        write_ledger(draft, ledger)
    return ledger
