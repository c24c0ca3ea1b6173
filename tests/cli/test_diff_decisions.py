import json
from pathlib import Path

import pytest

ROWS = [
    {"id": "same", "text": "Metformin treats type 2 diabetes."},
    {"id": "moved", "text": "Ibuprofen treats fever."},
    {"id": "misspelt", "text": "Take ibuprofen.", "patinet": {"age": 70}},
]


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("old.yaml").write_text("metformin: {treats: [type 2 diabetes]}\nibuprofen: {treats: [fever]}\n")
    Path("new.yaml").write_text("metformin: {treats: [type 2 diabetes]}\nibuprofen: {not_treats: [fever]}\n")
    Path("rows.jsonl").write_text("\n".join(map(json.dumps, ROWS)))


def test_only_changed_decisions_and_bad_rows_are_shown(cli):
    result = cli("graph", "diff", "old.yaml", "new.yaml", "--no-core", "--batch", "rows.jsonl")
    move, gone, new, error, total = result.stdout.splitlines()
    assert move == "moved: pass -> block"
    assert (gone[0], new[0]) == ("-", "+")
    assert "does not treat" in new
    assert error.startswith("misspelt: error: line 3: unknown key 'patinet'")
    assert total == "Decisions: 1 of 2 changed; 1 pass -> block"
    assert result.returncode == 2


def test_json_gives_every_row_in_order(cli):
    result = cli("graph", "diff", "new.yaml", "old.yaml", "--no-core", "--batch", "rows.jsonl", "--json")
    same, moved, bad = map(json.loads, result.stdout.splitlines())
    assert same == {"id": "same", "changed": False, "before": "pass", "after": "pass", "gone": [], "new": []}
    assert (moved["changed"], moved["before"], moved["after"]) == (True, "block", "pass")
    assert bad.keys() == {"id", "error"}


def test_both_sides_are_read_by_the_reader_that_is_named(cli, monkeypatch):
    command = "graph", "diff", "old.yaml", "new.yaml", "--no-core", "--batch", "rows.jsonl", "--reader"
    monkeypatch.delattr("medverify.extraction.extractor.shipped_student")  # so that the default cannot stand in
    assert cli(*command, "rules").stdout.startswith("moved: pass -> block")
    assert "unknown reader 'rule'" in cli(*command, "rule").stderr


@pytest.mark.parametrize("option", [("--policy", "strict"), ("--reader", "rules")])
def test_a_policy_or_a_reader_needs_a_batch(cli, option):
    assert f"add --batch F, or leave out {option[0]}" in cli("graph", "diff", "old.yaml", "new.yaml", *option).stderr
