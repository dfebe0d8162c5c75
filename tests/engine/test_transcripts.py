from dataclasses import replace

import pytest

from verification.engine.claim import Claim
from verification.engine.document import Block, BlockKind, Document, Span
from verification.engine.evidence import Evidence, SourceProfile, Verdict
from verification.engine.finding import Deviation, DeviationType, Excerpt, Finding, Severity, Stance
from verification.engine.transcripts import allowing_for_mishearing
from verification.engine.verdict import conclude

BLOCKS = (
    Block(BlockKind.TURN, Span(0, 6), timestamp="00:00:02"),
    Block(BlockKind.TURN, Span(8, 24), timestamp="00:12:31"),
)
HEARD = Document("Hello.\n\nWe lost 50 jobs.", BLOCKS, transcribed=True)
EXCERPT = Excerpt("We lost 50 jobs.", Span(8, 24))
CLAIM = "The port lost 50 jobs."
WRONG = Deviation(DeviationType.SOURCE_CONTRADICTION, Severity.CRITICAL, "It says 50.", suggested_wording="50 jobs")
REFUTED = Finding(Stance.REFUTE, EXCERPT, (WRONG,))


def test_a_difference_asks_the_checker_to_listen_and_offers_no_fix():
    finding = allowing_for_mishearing(REFUTED, HEARD, CLAIM)
    [deviation] = finding.deviations
    assert (finding.stance, deviation.severity, deviation.suggested_wording) == (Stance.NUANCE, Severity.MEDIUM, None)
    assert deviation.explanation == "Listen at 00:12:31, since the machine transcript may be wrong. It says 50."


def test_a_confirmation_stands_and_says_what_it_rests_on():
    finding = allowing_for_mishearing(Finding(Stance.CONFIRM, EXCERPT), HEARD, CLAIM)
    assert finding.stance is Stance.CONFIRM
    assert finding.notes == ("A machine transcribed this recording. Listen at 00:12:31 before you rely on it.",)


@pytest.mark.parametrize(
    ("finding", "source"), [(REFUTED, replace(HEARD, transcribed=False)), (Finding(Stance.SILENT, EXCERPT), HEARD)]
)
def test_other_findings_are_left_alone(finding, source):
    assert allowing_for_mishearing(finding, source, CLAIM) == finding


@pytest.mark.parametrize(
    ("claim", "heard", "found"),
    [
        ("“We lost 50 jobs,” Mayor Dana Holt said.", "We lost 50 jobs.", ["We lost 50 jobs"]),
        ("The mayor said that the port lost 50 jobs.", "We lost 50 jobs.", []),
        ("Last week Dana Holt cut 50 jobs.", "I cut 50 jobs.", []),
    ],
)
def test_a_transcript_never_confirms_who_spoke(claim, heard, found):
    finding = allowing_for_mishearing(Finding(Stance.CONFIRM, replace(EXCERPT, text=heard)), HEARD, claim)
    assert (finding.stance, [span.of(claim).strip("“”,") for span in finding.found]) == (Stance.NUANCE, found)
    assert finding.deviations[0].explanation.startswith("Listen at 00:12:31 to hear who says it")
    evidence = Evidence(SourceProfile("call", "call.wav"), cited=True, finding=finding)
    assert conclude(Claim(claim, Span(0, len(claim))), [evidence]).verdict is Verdict.UNVERIFIED
