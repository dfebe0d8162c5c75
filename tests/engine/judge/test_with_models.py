import pytest

from tests.engine.judging import claim_of, index
from verification.config import Config
from verification.engine.judge import Judge, gather
from verification.inference import load_models

pytestmark = pytest.mark.model

REPORT = """# Kelby transport review

The Kelby tram carried 1,184,300 riders in 2024, up from 990,000 in 2023. Its depot staff shrank from 80 to 40.
Fares met 58 percent of costs, against 71 percent five years before.

A faulty signal may have caused the derailment in March. The authority plans to buy six trams; none has been ordered.

"We are running on goodwill," said its director, Priya Raghunath. Councillor Tom Weir disagreed.

Boardings by line, in thousands

| Line | 2023 | 2024 |
|---|---|---|
| Harbour | 610 | 752 |
| Hill | 380 | 432 |

Correction: an earlier version said the depot cost $58 million. The correct figure is $38 million.
"""


@pytest.fixture(scope="module")
def judge():
    return Judge(load_models(Config.from_environment()))


@pytest.mark.parametrize(
    ("claim", "stance", "deviation"),
    [
        ("Roughly 1.2 million people rode the Kelby tram in 2024.", "confirm", None),
        ("Tram ridership in Kelby rose by a fifth in 2024.", "confirm", None),
        ("The Hill line had 432,000 boardings in 2024.", "confirm", None),
        ("The depot cost $38 million.", "confirm", None),
        ("The Hill line had 752,000 boardings in 2024.", "refute", "misquotation"),
        ("The number of tram riders in Kelby doubled in 2024.", "refute", "misquotation"),
        ("The share of costs met by fares fell 13 percent.", "refute", "misquotation"),
        ('"We are running on goodwill," Tom Weir said.', "refute", "misquotation"),
        ("The authority has bought six trams.", "refute", "source_contradiction"),
        ("The depot cost $58 million.", "refute", "data_staleness"),
        ("A faulty signal caused the derailment.", "nuance", "selective_omission"),
        ("The Kelby tram opened in 1911.", "silent", "unsupported_conclusion"),
    ],
)
def test_the_real_models_judge_a_report(judge, claim, stance, deviation):
    finding = judge.judge(claim_of(claim), index(REPORT))
    assert (finding.stance, finding.deviations[0].type if finding.deviations else None) == (stance, deviation)


def test_a_contradiction_shows_the_passage_with_the_word_at_fault(judge):
    source = index(
        "Orla Penhale, the chairwoman of the Tarrow harbour board, has lost the backing of most boat owners after a "
        "bitter summer of disputes over mooring fees.\n\nThe fees rose by a fifth in April. Owners have withheld "
        "payment since June. The dredging of the inner basin is also late.\n\nHer deputy declined to comment. He sits "
        "on the dredging panel.\n\nThe accounts were last audited in 2019, and the reserve fund will be exhausted in "
        "2036."
    )
    claim = claim_of(
        "Boat owners have withheld mooring fees from the Tarrow harbour board after a bitter summer of angry meetings, "
        "which will leave its reserve fund exhausted in 2029, according to a leaked report."
    )
    finding = judge.read(gather(claim, {"": source}, cited=()))[""]
    assert finding.stance == "refute"
    assert "exhausted in 2036" in finding.excerpt.text
