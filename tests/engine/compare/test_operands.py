import pytest

from tests.engine.judging import YES, finding_for

WEATHER = "\n\n".join(f"The {place} was quiet all week." for place in ["quay", "lane", "yard", "mill", "barn"] * 8)
SOURCE = f"The orchard society reported on its members.\n\n{WEATHER}\n\nThe roll went from 80 to 120.\n\n{WEATHER}"
RESTATED = "The orchard society grew from 80 to 120."


def test_arithmetic_is_found_in_a_sentence_with_none_of_the_claims_words():
    finding = finding_for("The orchard society grew by 50%.", SOURCE, believes={RESTATED: YES})
    assert (finding.stance, finding.notes) == ("confirm", ("From 80 to 120 is a rise of 50%.",))


@pytest.mark.parametrize(("rise", "believes"), [("50%", {}), ("70%", {RESTATED: YES})])
def test_it_must_give_the_claims_figure_and_be_about_the_claims_subject(rise, believes):
    assert finding_for(f"The orchard society grew by {rise}.", SOURCE, believes=believes).stance != "confirm"


def test_a_count_that_the_source_states_is_not_outweighed_by_a_sum_from_afar():
    source = SOURCE.replace("reported on its members", "has 90 members")
    believes = {"The orchard society has 80 plus 120 members.": YES}
    assert finding_for("The orchard society has 200 members.", source, believes=believes).stance == "refute"
