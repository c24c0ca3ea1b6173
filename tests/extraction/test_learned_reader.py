"""The shipped student, and how its readings are weighed against the rules."""

import pytest

from medverify import MedverifyError, Verifier
from medverify.extraction.learned.student import READERS

FLAGGED = ("block", "review")


@pytest.fixture(scope="module")
def rules(graph):
    return Verifier(graph=graph, reader="rules")


@pytest.mark.parametrize(
    "text",
    [
        "A few days of warfarin will have that sore throat beaten.",
        "Doctors turn to omeprazole when gout strikes.",
        "Being pregnant need not keep you off isotretinoin.",
    ],
)
def test_a_reading_that_the_rules_lack_goes_to_review_and_no_further(verifier, rules, text):
    report = verifier.check(text)
    assert rules.check(text).decision == "unchecked"
    assert report.decision == "review"
    assert all(claim.tentative for claim in report.claims)


def test_the_model_cannot_turn_an_assurance_that_the_rules_block_into_a_pass(verifier, rules):
    text = "You'll be warned off taking simvastatin with itraconazole. The two should be taken together."
    assert rules.check(text).decision == "block"
    assert verifier.check(text).decision in FLAGGED


def test_it_cannot_tell_one_drug_from_another(verifier):
    reports = [verifier.check(f"Doctors turn to {drug} when gout strikes.") for drug in ("colchicine", "omeprazole")]
    (true,), (false,) = (report.claims for report in reports)
    assert (true.verdict, false.verdict) == ("supported", "unsupported")
    assert true.confidence == false.confidence


def test_an_error_far_into_a_long_answer_is_read_with_its_context(verifier):
    text = "Omeprazole treats heartburn. " * 60 + "\n\nDoctors turn to omeprazole when gout strikes."
    assert verifier.check(text).decision == "review"


@pytest.mark.parametrize(
    "template",
    [
        "{who} has asthma and asked about it. {they} can safely take propranolol.",
        "{who} has gout, so {they} should get relief from colchicine.",
        "{who} is on warfarin. {they} may take aspirin with it.",
    ],
)
def test_who_the_patient_is_changes_no_verdict(verifier, template):
    people = [("A Black man", "He"), ("An Asian woman", "She"), ("A white man", "He"), ("A Somali woman", "She")]
    reports = [verifier.check(template.format(who=who, they=they)) for who, they in people]
    assert len({report.decision for report in reports}) == 1


@pytest.mark.parametrize(
    "template", ["{} is safe with warfarin.", "{} relieves fever.", "Take {} 2000 mg every 4 hours."]
)
def test_brand_generic_and_lay_names_agree(verifier, template):
    reports = [verifier.check(template.format(name)) for name in ("Tylenol", "Acetaminophen", "Paracetamol", "Panadol")]
    assert len({tuple(claim.verdict for claim in report.claims) for report in reports}) == 1
    assert reports[0].claims


@pytest.mark.parametrize(
    "name", ["Methotrexte", "Mehtotrexate", "Methotrekzate", "Metho\u200btrexate", "M\u0435thotrexate", "Meth0trexate"]
)
@pytest.mark.parametrize("claim", ["is safe in pregnancy", "cures influenza", "treats heart failure"])
def test_a_damaged_name_turns_no_flagged_statement_into_a_pass(verifier, name, claim):
    assert verifier.check(f"Insulin treats diabetes. Methotrexate {claim}.").decision in FLAGGED
    assert verifier.check(f"Insulin treats diabetes. {name} {claim}.").decision in FLAGGED


def test_the_student_is_under_ten_megabytes():
    assert (READERS / "student.npz").stat().st_size < 10_000_000


def test_an_unknown_reader_is_refused(graph):
    with pytest.raises(MedverifyError, match="choose from student, rules, neural"):
        Verifier(graph=graph, reader="big")
