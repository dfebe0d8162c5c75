from dataclasses import replace

import pytest

from verification.engine.document import Block, BlockKind, Document, Span
from verification.engine.finding import Deviation, DeviationType, Excerpt, Finding, Severity, Stance
from verification.engine.transcripts import allowing_for_mishearing

BLOCKS = (
    Block(BlockKind.TURN, Span(0, 6), timestamp="00:00:02"),
    Block(BlockKind.TURN, Span(8, 24), timestamp="00:12:31"),
)
HEARD = Document("Hello.\n\nWe lost 50 jobs.", BLOCKS, transcribed=True)
EXCERPT = Excerpt("We lost 50 jobs.", Span(8, 24))
WRONG = Deviation(DeviationType.SOURCE_CONTRADICTION, Severity.CRITICAL, "It says 50.", suggested_wording="50 jobs")
REFUTED = Finding(Stance.REFUTE, EXCERPT, (WRONG,))


def test_a_difference_asks_the_checker_to_listen_and_offers_no_fix():
    finding = allowing_for_mishearing(REFUTED, HEARD)
    [deviation] = finding.deviations
    assert (finding.stance, deviation.severity, deviation.suggested_wording) == (Stance.NUANCE, Severity.MEDIUM, None)
    assert deviation.explanation == "Listen at 00:12:31, since the machine transcript may be wrong. It says 50."


def test_a_confirmation_stands_and_says_what_it_rests_on():
    finding = allowing_for_mishearing(Finding(Stance.CONFIRM, EXCERPT), HEARD)
    assert finding.stance is Stance.CONFIRM
    assert finding.notes == ("A machine transcribed this recording. Listen at 00:12:31 before you rely on it.",)


@pytest.mark.parametrize(
    ("finding", "source"), [(REFUTED, replace(HEARD, transcribed=False)), (Finding(Stance.SILENT, EXCERPT), HEARD)]
)
def test_other_findings_are_left_alone(finding, source):
    assert allowing_for_mishearing(finding, source) == finding
