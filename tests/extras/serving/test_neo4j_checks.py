"""Checks against the shipped graph in Neo4j."""

import json
import os
from pathlib import Path

import pytest

from medverify import Graph, MedverifyError, Verifier
from medverify.kg.server.connection import Connection

ROOT = Path(__file__).parents[3]
RIGHT = {"text": "Metformin treats type 2 diabetes."}


@pytest.fixture
def pushed(neo4j_uri, cli):
    assert "holds the layers vocabulary, core" in cli("graph", "push", neo4j_uri).stdout
    return neo4j_uri


def test_both_stores_give_equal_reports_with_few_queries(pushed, verifier, monkeypatch):
    # The public set is kept beside the checkout, and counts where it is there.
    files = [ROOT / "benchmarks/statements/batch1.jsonl", *ROOT.parent.glob("shared/data/checks/statements.jsonl")]
    rows = [json.loads(line) for file in files for line in file.read_text().splitlines()]
    remote, queries, read = Verifier(graph=Graph.load(pushed)), [], Connection.read
    monkeypatch.setattr(
        Connection, "read", lambda self, query, **given: queries.append(query) or read(self, query, **given)
    )
    for row in rows:
        here, there = (each.check(row["text"], question=row.get("question")) for each in (verifier, remote))
        assert here.to_dict() == there.to_dict()
    assert len(set(queries)) == 1  # so no text is ever part of a query
    assert len(queries) < 3 * len(rows)


def test_no_more_is_kept_than_one_copy_of_each_fact(pushed, graph):
    remote = Verifier(graph=Graph.load(pushed))
    store = remote.graph._store
    remote.check(RIGHT["text"])
    assert 0 < len(store._by_position) < len(remote.graph.facts()) == len(graph.facts())
    concepts = len(store._fetched)
    remote.check("Zorvex treats gout, and so does ibuprofen.")
    assert len(store._fetched) == concepts
    assert len({id(fact) for facts in store._fetched.values() for fact in facts}) == len(graph.facts())


def test_the_cypher_examples_find_something(pushed):
    examples = (ROOT / "docs" / "neo4j.md").read_text().split("```cypher")[1:]
    assert examples
    assert all(Connection(pushed).read(example.partition("```")[0]) for example in examples)


def test_a_server_that_is_down_is_never_a_pass_and_a_new_push_is_taken_up(pushed, relay, serve, cli, until, tmp_path):
    remote = Verifier(graph=Graph.load(relay.uri))
    with serve("--graph", relay.uri, NEO4J_PASSWORD=os.environ["NEO4J_PASSWORD"]) as client:
        assert client.post("/v1/check", json=RIGHT).json()["decision"] == "pass"
        relay.cut = True
        with pytest.raises(MedverifyError, match="cannot reach Neo4j"):
            remote.check(RIGHT["text"])
        until(lambda: client.get("/healthz").status_code == 503)
        assert [client.post("/v1/check", json=body).status_code for body in (RIGHT, [RIGHT])] == [503, 503]
        relay.cut = False
        until(lambda: client.get("/healthz").is_success)
        assert cli("graph", "push", pushed, "--no-core").returncode == 0
        until(lambda: client.post("/v1/check", json=RIGHT).json()["decision"] != "pass")
