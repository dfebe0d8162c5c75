import pytest

from tests.engine.judging import NO, UNKNOWN, claim_of, index, judge_with
from verification.engine.judge import gather
from verification.engine.seams import Inference

REPORT = """Boat owners have withheld their mooring fees from the Tarrow harbour board after a bitter summer.

The inner basin silts up every winter. Dredging is late. Nobody has painted the light. The pilots want a new launch.

The slipway was mended in spring. A seal lives under it. Visitors throw it fish. The café has changed hands.

{}"""
CLAIM = "Boat owners have withheld mooring fees from the harbour board, leaving its reserve fund exhausted in 2029."
IN_ITS_PLACE = "The reserve fund will be exhausted in 2036."


class Distracted:
    """Only suspects the number while it has the rest of the story before it."""

    name = "distracted"

    def infer(self, premise, hypothesis):
        reading, odds = (UNKNOWN, -1.0) if "mooring" in premise else (NO, 3.0)
        is_wrong = [word[0].isdigit() for word in hypothesis.split()]
        doubts = [tuple(worst if each else -6.0 for each in is_wrong) for worst in (3.0, odds)]
        return Inference(reading.entailment, reading.neutral, reading.contradiction, *doubts)


def finding_for(last_paragraph, claim=CLAIM):
    return judge_with(Distracted()).read(gather(claim_of(claim), {"": index(REPORT.format(last_paragraph))}, cited=()))[
        ""
    ]


def test_a_suspect_word_is_read_against_its_own_passage():
    finding = finding_for(IN_ITS_PLACE)
    assert (finding.stance, finding.excerpt.text) == ("refute", IN_ITS_PLACE)
    assert finding.deviations[0].span.of(CLAIM) == "2029"


def test_the_rest_of_the_claim_stays_found():
    assert [span.of(CLAIM) for span in finding_for(IN_ITS_PLACE).found] == [CLAIM.removesuffix(" in 2029.")]


@pytest.mark.parametrize(
    "last_paragraph",
    [
        "The reserve fund will be exhausted before long.",
        "The reserve fund will be exhausted in 2029.",
        "It opens in 2036.",
    ],
)
def test_a_passage_with_nothing_else_in_the_words_place_refutes_nothing(last_paragraph):
    assert finding_for(last_paragraph).stance == "nuance"


@pytest.mark.parametrize(
    ("last_paragraph", "stance"),
    [
        ("The lifeboat station employs 12 crew.", "refute"),
        ("The lifeboat station employed 12 crew in 2015.", "nuance"),
        ("The lifeboat station employs 12 crew.\n\nIt has a shop.\n\nRescuers now number 20.", "nuance"),
    ],
)
def test_a_figure_that_may_be_out_of_date_refutes_nothing(last_paragraph, stance):
    claim = "Boat owners have withheld mooring fees from the harbour board, whose lifeboat station employs 20 crew."
    assert finding_for(last_paragraph, claim).stance == stance
