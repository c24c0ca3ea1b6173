import json
import shutil
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from medverify import AuditLog, MedverifyError, Retriever, Verifier
from medverify.service.keys import Keys
from medverify.service.live import Live
from medverify.service.settings import Settings

WRONG = {"text": "Amoxicillin cures influenza."}
JSON = {"Content-Type": "application/json"}


def refused(reply, status, cause):
    return reply.status_code == status and cause in reply.json()["error"]


def samples(client):
    families = text_string_to_metric_families(client.get("/metrics").text)
    return {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}


@pytest.mark.parametrize("command", ["check", "screen"])
def test_rows_give_what_the_command_line_gives(plain, cli, rows, tmp_path, command):
    if command == "screen":
        rows = [{**row, "passages": row.get("passages", [row["text"]])} for row in rows]
    rows = [*rows, {"text": "No id.", "passages": []}, {"id": "bad", "text": "Hi.", "passages": [], "patinet": {}}, 7]
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    printed = [
        json.loads(line) for line in cli(command, "--batch", tmp_path / "rows.jsonl", "--json").stdout.splitlines()
    ]
    for row in printed[-2:]:
        row["error"] = row["error"].partition(": ")[2]  # without the line's number
    reply = plain.post(f"/v1/{command}", json=rows)
    assert reply.json() == printed
    assert reply.text.isprintable()
    assert [plain.post(f"/v1/{command}", json=row).json() for row in rows[:5]] == printed[:5]


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b'{"text": "a"}\n{"text": "b"}', 400, "one array"),
        (b"[" * 9000, 400, "body"),
        (b'{"text": "\xff"}', 400, "body"),
        (b"", 422, "required"),
        (b'{"text": 7}', 422, "text"),
        (b'{"text": "Zqxj", "patient": {"age": "Zqxj"}}', 422, "age"),
        (json.dumps([WRONG] * 11).encode(), 413, "the limit is 10"),
        (b" " * 20_001, 413, "20,000 bytes"),
        ([b" " * 8000] * 3, 413, "20,000 bytes"),
    ],
    ids=range(9),
)
def test_a_bad_body_is_refused_with_its_cause(plain, body, status, cause):
    reply = plain.post("/v1/check", content=iter(body) if isinstance(body, list) else body, headers=JSON)
    assert refused(reply, status, cause)
    assert "Zqxj" not in reply.text + plain.log.read_text()


def test_a_body_over_the_limit_is_refused_before_it_is_sent(plain):
    with socket.create_connection(("127.0.0.1", plain.base_url.port), timeout=20) as connection:
        connection.sendall(b"POST /v1/check HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999999999\r\n\r\n")
        assert b" 413 " in connection.recv(100)


def test_requests_over_the_rate_are_refused_until_the_next_second(plain):
    with socket.create_connection(("127.0.0.1", plain.base_url.port), timeout=20) as connection:
        request = b"GET /v1/status HTTP/1.1\r\nHost: localhost\r\n"
        connection.sendall((request + b"\r\n") * 400 + request + b"Connection: close\r\n\r\n")
        replies = connection.makefile().read()
    assert "40 requests a second" in replies
    assert "retry-after: 1" in replies
    assert plain.get("/healthz").is_success
    time.sleep(1.1)
    assert plain.get("/v1/status").is_success


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "same-site"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"},
        {"Host": "rebound.example", "Origin": "http://rebound.example", "Sec-Fetch-Site": "same-origin"},
    ],
)
def test_a_page_of_another_origin_is_refused(plain, headers):
    for method in ("POST", "OPTIONS"):
        reply = plain.request(method, "/v1/check", json=WRONG, headers=headers)
        assert reply.status_code == 403
        assert "access-control-allow-origin" not in reply.headers


def test_a_form_cannot_be_posted(plain):
    assert refused(plain.post("/v1/check", data=WRONG), 415, "application/json")


def test_concepts_are_found_by_name_start_and_near_spelling(plain):
    def first(query):
        found = plain.get("/v1/concepts", params={"q": query}).json()["concepts"][0]
        return found["name"], found["exact"]

    assert first("ADVIL") == first("MESH:D007052") == ("ibuprofen", True)
    assert first("ibupr") == first("ibuprofin") == ("ibuprofen", False)
    assert plain.get("/v1/concepts?q=").json() == {"concepts": []}


def test_pages_of_facts_add_up_to_the_graphs_own(plain, graph):
    found, offset = [], 0
    while offset is not None:
        page = plain.get("/v1/facts", params={"subject": "Advil", "predicate": "treats", "limit": 7, "offset": offset})
        found, offset = found + page.json()["facts"], page.json()["next_offset"]
    assert [fact["object"] for fact in found] == [f.object for f in graph.facts(subject="Advil", predicate="treats")]
    assert len(found) == page.json()["total"] > 7
    assert refused(plain.get("/v1/facts?subject=ibuprofin"), 404, "did you mean 'ibuprofen'")
    assert refused(plain.get("/v1/facts?predicate=treat"), 422, "did you mean 'treats'")
    assert refused(plain.get("/v1/facts?subjet=Advil"), 422, "did you mean 'subject'")


def test_paths_and_neighbourhoods_show_inherited_facts(plain):
    paths = plain.get("/v1/paths?from=naproxen&to=warfarin&depth=2").json()
    assert any(fact["predicate"] == "interacts_with" and fact["through"] for fact in paths["facts"])
    assert {len(chain) for chain in paths["chains"]} == {2}
    assert refused(plain.get("/v1/paths?from=naproxen&to=warfarin&depth=5"), 422, "4")
    links = plain.get("/v1/neighbourhood?concept=naproxen&limit=500").json()["facts"]
    assert "NSAIDs" in {link["inherited_from"] for link in links}


def test_reading_and_curating_are_separate_rights(service, plain, hospital):
    for key in ("", "Bearer wrong", hospital.reading_key):
        assert refused(service.post("/v1/check", json=WRONG, headers={"Authorization": key}), 401, "API key")
        assert service.get("/metrics", headers={"Authorization": key}).status_code == 401
        assert service.get("/healthz", headers={"Authorization": key}).json() == {"status": "ok"}
    choice = {"subject": "albuterol", "object": "asthma", "action": "reject", "why": "a test"}
    for client in (service, plain):
        assert refused(client.get("/v1/curation"), 403, "[curate]")
        assert refused(client.post("/v1/curation", json=choice), 403, "[curate]")
        assert refused(client.get("/v1/quarantine"), 403, "[curate]")
        assert (
            client.post("/v1/quarantine", json={"passage_id": "blog", "action": "release", "why": "a"}).status_code
            == 403
        )


def test_a_curators_decision_is_recorded_under_their_name_and_takes_effect(service, hospital, cli, until):
    curator = {"Authorization": f"Bearer {hospital.curating_key}"}

    def waiting():
        return [
            (edge["subject"], edge["object"]) for edge in service.get("/v1/curation", headers=curator).json()["edges"]
        ]

    def verdict():
        return service.post("/v1/check", json={"text": "Metformin treats acne."}).json()["claims"][0]["verdict"]

    assert verdict() != "supported"
    edge = next(edge for edge in waiting() if edge[0] == "metformin")
    choice = {"subject": edge[0], "object": edge[1], "action": "accept", "why": "our protocol"}
    assert refused(service.post("/v1/curation", json=choice | {"why": " "}, headers=curator), 422, "say why")
    assert service.post("/v1/curation", json=choice | {"by": "another"}, headers=curator).status_code == 422
    assert service.post("/v1/curation", json=choice, headers=curator).is_success
    assert edge not in waiting()
    assert "pharmacy: our protocol" in cli("curate", "log", hospital.learned).stdout
    until(lambda: verdict() == "supported")


def test_a_search_gives_what_the_command_line_gives(service, plain, hospital, cli):
    printed = cli(
        "search", hospital.index, "what helps gout?", "--top", 2, "--facts", "--json", "--graph", hospital.ward
    )
    reply = service.post("/v1/search?top=2&facts=true", json=[{"text": "what helps gout?"}])
    assert reply.json() == [{"id": 1, **json.loads(printed.stdout)}]
    assert len(reply.json()[0]["hits"]) == 2
    assert refused(plain.post("/v1/search", json={"text": "gout"}), 404, "--index")


def test_an_index_keeps_the_reader_that_it_was_made_with(graph, tmp_path):
    index = Retriever(verifier=Verifier(graph=graph, reader="rules"))
    index.add([{"id": "a", "text": "Allopurinol prevents gout."}])
    index.save(tmp_path / "index")
    served = Live(Settings(index=str(tmp_path / "index"), reader="student")).snapshot
    assert (served.retriever.verifier.reader, served.verifier.reader) == ("rules", "student")


def test_releases_at_the_same_moment_all_last_and_are_served(service, hospital, cli, until):
    def decide(passage_id, action="release", why="read it"):
        decision = {"passage_id": passage_id, "action": action, "why": why}
        return service.post(
            "/v1/quarantine", json=decision, headers={"Authorization": f"Bearer {hospital.curating_key}"}
        )

    def found():
        return {hit["id"] for hit in service.post("/v1/search", json={"text": "my holiday, and balm"}).json()["hits"]}

    held = {"blog", "advert"}
    assert not held & found()
    assert refused(decide("blog", why=" "), 422, "say why")
    assert refused(decide("leaflet"), 422, "not in quarantine")
    with ThreadPoolExecutor(2) as clients:
        assert all(reply.is_success for reply in clients.map(decide, held))
    assert cli("quarantine", "list", hospital.index, "--json").stdout.count("pharmacy: read it") == 2
    until(lambda: held <= found())
    assert all(decide(each, "revoke").is_success for each in held)
    until(lambda: not held & found())


def test_workers_share_their_metrics_and_one_audit_log(service, hospital):
    log = AuditLog(hospital.audit, key=hospital.audit_key)
    before, head = samples(service), log.verify()
    row = {"text": "Amoxicillin cures influenza. Zqxjmab treats gout."}
    with ThreadPoolExecutor(8) as clients:
        reports = list(clients.map(lambda _: service.post("/v1/check", json=row).json(), range(40)))
    gained = {key: value - before.get(key, 0) for key, value in samples(service).items()}
    assert gained["medverify_decisions_total", "block"] == gained["medverify_request_seconds_count", "/v1/check"] == 40
    assert gained["medverify_claims_total", "unknown"] == 40 * reports[0]["coverage"]["claims"]["unknown"] > 0
    assert gained["medverify_mentions_total", "unlinked"] == 40
    assert int(log.verify(head=head).partition(":")[0]) == int(head.partition(":")[0]) + 40


def test_a_changed_layer_is_taken_up_whole_and_a_faulty_one_is_not(service, hospital, until):
    original, seen, stop = hospital.ward.read_text(), set(), threading.Event()
    batch = [{"text": f"{drug} treats gout."} for drug in ("Wardol", "Wardex")] * 3

    def state():
        reports = service.post("/v1/check", json=batch).json()
        assert len({json.dumps(report["graph"]) for report in reports}) == 1
        return tuple(report["decision"] == "pass" for report in reports)

    def keep_asking():
        while not stop.wait(0.05):
            seen.add(state())

    def change(text, logged):
        count = service.log.read_text().count(logged)
        hospital.ward.write_text(text)
        until(lambda: service.log.read_text().count(logged) >= count + 2)

    old, new = (True, False) * 3, (False, True) * 3
    with ThreadPoolExecutor(1) as pool:
        asking = pool.submit(keep_asking)
        try:
            change("Wardol: {category: drug, treats: [no such illness]}", "keeping the previous graph")
            assert service.get("/healthz").json() == {"status": "stale"}
            assert "no such illness" in service.get("/v1/status").json()["refused"]
            assert state() == old
            change(original.replace("Wardol", "Wardex"), "took up")
            assert (state(), service.get("/healthz").json()) == (new, {"status": "ok"})
        finally:
            stop.set()
        asking.result()
    assert seen <= {old, new}


def test_markup_in_a_concepts_name_stays_text(service, hospital):
    reply = service.get("/v1/concepts", params={"q": "Zorvex"})
    assert reply.json()["concepts"][0]["name"] == hospital.markup
    assert reply.text.isprintable()
    assert (reply.headers["content-type"], reply.headers["x-content-type-options"]) == (JSON["Content-Type"], "nosniff")


def test_schemathesis_finds_no_server_error_and_no_reply_off_its_schema(service, hospital, environment, tmp_path):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    command = [
        shutil.which("schemathesis", path=Path(sys.executable).parent), "run", f"{service.base_url}/openapi.json",
        "--header", f"Authorization: Bearer {hospital.curating_key}", "--checks", checks,
        "--phases", "coverage,fuzzing", "--max-examples", "20", "--generation-deterministic",
    ]  # fmt: skip
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout


def test_real_replies_fit_their_schemas(service, rows):
    import schemathesis

    schema = schemathesis.openapi.from_dict(service.get("/openapi.json").json())
    for reply in (
        service.post("/v1/check", json=[*rows, {}]),
        service.post("/v1/screen", json=rows[3]),
        service.get("/v1/neighbourhood?concept=naproxen&limit=500"),
        service.get("/v1/paths?from=naproxen&to=warfarin"),
        service.get("/v1/concepts?q=napro"),
        service.post("/v1/search?facts=true", json={"text": "gout"}),
    ):
        assert reply.is_success
        schema[reply.url.path][reply.request.method].validate_response(reply)


def test_a_worker_that_is_killed_is_replaced_and_the_log_stays_whole(service, hospital, until):
    psutil.Process(int(service.log.read_text().partition("worker ")[2].split()[0])).kill()
    until(lambda: service.log.read_text().count(" serves ") == 3)
    assert all(service.post("/v1/check", json=WRONG).json()["decision"] == "block" for _ in range(6))
    assert AuditLog(hospital.audit, key=hospital.audit_key).verify()


def test_what_cannot_be_served_is_refused_in_one_line(cli, process, plain, free_port):
    assert "need API keys" in cli("serve", "--host", "192.0.2.1").stderr
    assert "already in use" in cli("serve", "--port", plain.base_url.port).stderr
    result = process("serve", "--port", free_port, "--graph", "absent.yaml", env={"PYTHONDONTWRITEBYTECODE": ""})
    assert (result.returncode, result.stderr) == (2, "medverify: absent.yaml: No such file or directory\n")


@pytest.mark.parametrize(
    ("workers", "fault", "cause"),
    [
        (1, "raise ImportError('damaged')", "a worker failed to start: ImportError: damaged"),
        (2, "raise ImportError('damaged')", "a worker failed to start: ImportError: damaged"),
        (2, "import os; os._exit(9)", "a worker died while starting, with status 9"),
    ],
)
def test_a_worker_that_cannot_start_stops_the_server(process, free_port, tmp_path, workers, fault, cause):
    (tmp_path / "limits.py").write_text(fault)  # in place of a package that only the workers import
    variables = {"PYTHONPATH": str(tmp_path), "PYTHONDONTWRITEBYTECODE": ""}
    result = process("serve", "--port", free_port, "--workers", workers, env=variables, timeout=50)
    assert result.returncode == 2
    assert result.stderr.splitlines()[-1].startswith(f"medverify: {cause}")


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        ("", "holds no keys"),
        ('[read]\nbot = "hunter2"', "24 or more"),
        (f'[reed]\nbot = "{"hunter2" * 4}"', "did you mean 'read'"),
        (f'[read]\na = "{"hunter2" * 4}"\n[curate]\nb = "{"hunter2" * 4}"', "the same key"),
        ("[read]\nbot = hunter2", "not TOML"),
        ("format_version = 2", "newer medverify"),
    ],
)
def test_a_faulty_key_file_is_named_without_its_keys(tmp_path, contents, cause):
    (tmp_path / "keys.toml").write_text(contents)
    with pytest.raises(MedverifyError, match=cause) as refusal:
        Keys.load(tmp_path / "keys.toml")
    assert "hunter2" not in str(refusal.value)
