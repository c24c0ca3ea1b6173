import csv
import gzip
import json
from collections import Counter

import duckdb
import pytest

from medverify import MedverifyError
from medverify.learning.catalogue import catalogue_events
from medverify.learning.options import Layout
from medverify.learning.records.database import connect
from medverify.learning.records.layouts import stage_events
from medverify.learning.terms import Term, TermLinker, wordings

CLEAN = 'visit_id,kind,code,name\n1,condition,,gout\n1,drug,,allopurinol\n2,symptom,,"pain, severe"\n'
EVENTS = {("condition", "gout", None): 1, ("drug", "allopurinol", None): 1, ("symptom", "pain, severe", None): 1}


@pytest.fixture
def read(tmp_path_factory):
    def staged(path, **columns):
        scratch = tmp_path_factory.mktemp("scratch")
        database = connect(scratch)
        return stage_events(database, path, scratch, layout=None, columns=columns), database

    return staged


def events(database):
    return Counter(database.sql("SELECT kind, name, dropped FROM events").fetchall())


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "Export of March\n\n" + CLEAN + "\n,,,\n",
        "Encounter;Type;Code;Description\n1;Diagnosis;; gout \n1;Rx;;allopurinol\n2;SYMPTOM;;pain, severe",
    ],
)
def test_a_table_is_read_however_it_was_saved(read, tmp_path, text):
    (tmp_path / "it's [a].csv").write_bytes(text.encode())
    assert events(read(tmp_path / "it's [a].csv")[1]) == EVENTS


def test_gzip_parquet_and_mapped_headings(read, tmp_path):
    (tmp_path / "a.csv.gz").write_bytes(gzip.compress(CLEAN.replace("visit_id", "Stay No").encode()))
    duckdb.sql(f"COPY (FROM '{tmp_path}/a.csv.gz') TO '{tmp_path}/a.parquet'")
    for name in ("a.csv.gz", "a.parquet"):
        assert events(read(tmp_path / name, visit_id="Stay No")[1]) == EVENTS
    with pytest.raises(MedverifyError, match=r"no column 'visit_id'.*--column"):
        read(tmp_path / "a.parquet")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", CLEAN.encode() + b"3,drug,,Secret,Name\n", "line 5: the row has more"),
        ("a.csv", CLEAN.encode() + b'3,drug,,"Secret\n', "quote"),
        ("a.csv", CLEAN.encode() + b"3,Secret\n", "line 5: the row has more or fewer"),
        ("a.csv", CLEAN.encode() + b"3,drug,,Secret\r\n4,drug,,Secret\n", "mixes CRLF and LF"),
        ("a.csv", CLEAN.encode() + b"3,drug,,Secret\xe9\n", "UTF-8"),
        ("a.csv.gz", gzip.compress(CLEAN.encode())[:-12], "gzip"),
        ("a.parquet", b"Secret, and no more than text", "Parquet"),
        ("a.ndjson", b'{"resourceType": "Patient"}\n{"Secret\n', "JSON"),
        ("a.pdf", b"Secret", "no records found"),
    ],
)
def test_a_faulty_file_is_named_and_not_quoted(read, tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(MedverifyError, match=cause) as error:
        read(tmp_path / name)
    assert name in str(error.value)
    assert "Secret" not in str(error.value)


@pytest.mark.parametrize(("name", "end"), [("a.csv", b""), ("a.csv", b"\n"), ("a.csv.gz", b"")])
def test_a_last_row_that_outgrows_the_readers_buffer_is_refused_and_not_dropped(read, tmp_path, name, end):
    content = CLEAN.encode() + b"3,drug,," + b"x" * 34_000_000 + end
    (tmp_path / name).write_bytes(gzip.compress(content, 1) if name.endswith(".gz") else content)
    with pytest.raises(MedverifyError, match=f"{name}: a record is too large; the limit is 2,000,000 bytes"):
        read(tmp_path / name)


@pytest.mark.parametrize("end", ["\n", "\r"])
def test_long_rows_within_the_limit_are_read(read, tmp_path, end):
    (tmp_path / "a.csv").write_bytes((CLEAN + f"3,drug,,{'x' * 1_500_000}\n" * 3).replace("\n", end).encode())
    assert read(tmp_path / "a.csv")[0].events == 6


def test_only_what_a_note_says_is_present_counts(read, tmp_path, graph):
    notes = [
        "Mother reports cough; fever.",
        "FHx: gout",
        "Denies chest pain.",
        "Her mother has asthma.",
        "Return if vomiting occurs.",
    ]
    rows = "".join(f"{number},condition,influenza,{note}\n" for number, note in enumerate(notes))
    (tmp_path / "a.csv").write_text("visit_id,kind,name,chief_complaint\n" + rows)
    catalogue = catalogue_events(read(tmp_path / "a.csv")[1], graph)
    assert {item.meaning.name for item in catalogue.items} == {"cough", "fever"}


def test_fhir_resolves_references_and_drops_what_is_refuted(read, tmp_path):
    def act(kind, id_, **fields):
        return {"resourceType": kind, "id": id_, "subject": {"reference": "Patient/p"}, **fields} | {
            "encounter": {"reference": "Encounter/e"}
        }

    resources = [
        {"resourceType": "Patient", "id": "p", "gender": "female", "birthDate": "1960-01-01"},
        {"resourceType": "Encounter", "id": "e", "subject": {"reference": "Patient/p"}, "period": {"start": "2020"}},
        {"resourceType": "Medication", "id": "m", "code": {"text": "colchicine"}},
        act("Condition", "1", code={"text": "gout"}),
        act("Condition", "2", code={"text": "sepsis"}, verificationStatus={"coding": [{"code": "refuted"}]}),
        act("MedicationRequest", "3", medicationReference={"reference": "Medication/m"}),
        act("MedicationRequest", "4", medicationCodeableConcept={"text": "warfarin"}, status="entered-in-error"),
    ]
    bundle = {"resourceType": "Bundle", "entry": [{"resource": each} for each in resources]}
    (tmp_path / "bundle.json").write_text(json.dumps(bundle, indent=1))
    (tmp_path / "all.ndjson").write_text("\n".join(map(json.dumps, resources)))
    for name in ("bundle.json", "all.ndjson"):
        database = read(tmp_path / name)[1]
        assert set(events(database)) == {
            ("condition", "gout", None),
            ("condition", "sepsis", "refuted or void"),
            ("drug", "colchicine", None),
            ("drug", "warfarin", "refuted or void"),
        }
        visit = database.sql("SELECT count(DISTINCT visit), min(age), bool_and(female) FROM events")
        assert visit.fetchall() == [(1, 60, True)]


TABLES = {
    Layout.OMOP: {
        "CONCEPT": "concept_id,concept_name,vocabulary_id,concept_code\n1,Gout,SNOMED,1\n2,colchicine,RxNorm,2",
        "PERSON": "person_id,gender_concept_id,year_of_birth\n7,8532,1960",
        "CONDITION_OCCURRENCE": "person_id,condition_concept_id,condition_start_date\n7,1,2020-03-01",
        "DRUG_EXPOSURE": "person_id,drug_concept_id,drug_exposure_start_date\n7,2,2020-03-01",
    },
    Layout.MIMIC: {
        "patients": "subject_id,gender,anchor_age,anchor_year\n7,F,58,2150",
        "admissions": "hadm_id,admittime\n3,2152-03-01 10:00:00",
        "d_icd_diagnoses": "icd_code,icd_version,long_title\nM109,10,Gout",
        "diagnoses_icd": "subject_id,hadm_id,icd_code,icd_version\n7,3,M109,10",
        "prescriptions": "subject_id,hadm_id,drug\n7,3,colchicine",
    },
    Layout.SYNTHEA: {
        "patients": "Id,BIRTHDATE,GENDER\n7,1/2/1960,F",
        "conditions": "START,PATIENT,ENCOUNTER,CODE,DESCRIPTION\n2020-03-01,7,3,90560007,Gout",
        "medications": "START,PATIENT,ENCOUNTER,CODE,DESCRIPTION\n2020-03-01T10:00:00Z,7,3,2683,colchicine",
    },
}


@pytest.mark.parametrize("layout", TABLES)
def test_each_layout_of_tables_gives_the_same_visit(read, tmp_path, layout):
    for name, text in TABLES[layout].items():
        (tmp_path / f"{name}.csv").write_text(text)
    staged, database = read(tmp_path)
    assert staged.layout == layout
    rows = database.sql("SELECT kind, name, age, female, count(DISTINCT visit) OVER () FROM events ORDER BY kind")
    assert rows.fetchall() == [("condition", "Gout", 60, True, 1), ("drug", "colchicine", 60, True, 1)]


def rows_of(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def fhir_counts(resources):
    kinds = Counter(each["resourceType"] for each in resources)
    acts = [each for each in resources if each["resourceType"].startswith(("Encounter", "Medication"))]
    reasons = sum(len(each.get("reasonCode", [])) + len(each.get("reasonReference", [])) for each in acts)
    return kinds["Condition"] + reasons, kinds["MedicationRequest"] + kinds["MedicationAdministration"]


def synthea_counts(folder):
    drugs = rows_of(folder / "medications.csv")
    reasons = sum(bool(row["REASONCODE"]) for row in drugs + rows_of(folder / "encounters.csv"))
    return len(rows_of(folder / "conditions.csv")) + reasons, len(drugs)


SAMPLES = {
    "omop_synthea27nj": lambda at: [len(rows_of(at / f"{n}.csv")) for n in ("CONDITION_OCCURRENCE", "DRUG_EXPOSURE")],
    "mimic_iv_demo": lambda at: [len(rows_of(at / f"hosp/{n}.csv.gz")) for n in ("diagnoses_icd", "prescriptions")],
    "synthea_csv": synthea_counts,
    "fhir_r4_ndjson": lambda at: fhir_counts(
        [json.loads(x) for f in at.iterdir() for x in f.read_bytes().splitlines()]
    ),
    "fhir_r4_bundles": lambda at: fhir_counts(
        [entry["resource"] for file in at.iterdir() for entry in json.loads(file.read_bytes())["entry"]]
    ),
    "namcs": lambda at: map(gzip.decompress((at / "events.csv.gz").read_bytes()).count, (b",condition,", b",drug,")),
}


@pytest.mark.parametrize("sample", SAMPLES)
def test_public_samples_give_the_events_that_a_plain_count_does(read, shared_data, sample):
    folder = shared_data / "records" / sample
    counts = dict(read(folder)[1].sql("SELECT kind, count(*) FROM events GROUP BY ALL").fetchall())
    assert [counts["condition"], counts["drug"]] == list(SAMPLES[sample](folder))


@pytest.mark.parametrize(
    ("term", "names"),
    [
        (("condition", "icd9cm", "25001", "Diabetes mellitus without mention of complication"), ["type 1 diabetes"]),
        (("condition", "http://hl7.org/fhir/sid/icd-10-cm", "E11.65", ""), ["type 2 diabetes"]),
        (("condition", "SNOMED", "1", "Asthma (disorder)"), ["asthma"]),
        (("condition", "", "", "Family history of asthma"), [None]),
        (("drug", "", "", "24 HR Metformin hydrochloride 500 MG Extended Release Oral Tablet"), ["metformin"]),
        (("drug", "", "", "CLOPIDOGREL;WARFARIN SODIUM"), ["clopidogrel", "warfarin"]),
        (("drug", "", "", "Influenza virus vaccine, inactivated"), ["influenza vaccine"]),
        (("drug", "", "", "warfarin / zzzumab"), ["warfarin", None]),
        (("drug", "", "", "hydralazyne"), [None]),
    ],
)
def test_terms_link_by_code_or_name_and_never_by_guess(graph, term, names):
    linked = [meaning.concept_id for meaning in TermLinker(graph).meanings(Term(*term))]
    assert linked == [graph.concept(name).id if name else "" for name in names]


def test_every_listed_code_names_a_concept(graph):
    assert [name for names in wordings()["codes"].values() for name in names if not graph.concept(name)] == []
