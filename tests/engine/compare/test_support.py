import pytest

from verification.engine.compare.pointing import Doubt
from verification.engine.compare.support import ENOUGH, SHORT_SOURCE, is_enough, support
from verification.engine.document import Span
from verification.engine.seams import Inference

SURE = Inference(entailment=0.9999, neutral=0.0001, contradiction=0)


@pytest.mark.parametrize(
    ("doubt", "source_size", "expected"),
    [(0.3, SHORT_SOURCE + 1, False), (-0.3, SHORT_SOURCE + 1, True), (0.3, SHORT_SOURCE, True)],
)
def test_of_a_longer_source_each_word_must_pass_as_well_as_the_whole(doubt, source_size, expected):
    doubts = [Doubt(Span(0, 1), doubt, -6)]
    assert support(SURE, doubts, source_size) > ENOUGH
    assert is_enough(SURE, doubts, source_size, ENOUGH) is expected
