import pytest

from tests.engine.judging import fooled

FORMS = ('"{}," Feld said.', "Q: And now?\nFELD: {}.\nQ: Thank you.\nFELD: Not at all.")


@pytest.mark.parametrize("form", FORMS, ids=["report", "transcript"])
@pytest.mark.parametrize(
    ("spoken", "stance"),
    [
        ("I don't think the water in the town is safe", "nuance"),
        ("My critics say the water in the town is safe", "nuance"),
        ("She told me the water in the town is safe", "nuance"),
        ("The water in the town is safe for most adults", "nuance"),
        ("The water in the town is safe this year", "nuance"),
        ("I think the water in the town is safe", "confirm"),
        ("I am not worried. The water in the town is safe", "confirm"),
        ("There is no doubt that the water in the town is safe", "confirm"),
        ("I have always said the water in the town is safe", "confirm"),
        ("I have never said the water in the town is safe", "nuance"),
        ("We hope the water in the town is safe", "nuance"),
        ("No, the water in the town is safe", "confirm"),
        ("The water in the town is safe, and so is the air", "confirm"),
    ],
)
def test_a_sentence_in_quotation_marks_keeps_what_disowns_it_or_holds_it_in(form, spoken, stance):
    assert fooled('"The water in the town is safe," Feld said.', form.format(spoken))[0] == stance


def test_a_fragment_leaves_the_rest_to_the_writer():
    source = '"I don\'t think the water in the town is safe," Feld said.'
    assert fooled('Feld doubted that "the water in the town is safe."', source)[0] == "confirm"
