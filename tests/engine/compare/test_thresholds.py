import pytest

from tests.engine.judging import CONFIRMED, contradicted, finding_for, fooled

WITHIN = "Lead was within the legal limit."


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        (WITHIN, "Lead was 14 micrograms per litre. The legal limit is 10.", contradicted("within", "over")),
        (WITHIN, "Lead was 8 micrograms per litre. The legal limit is 10.", CONFIRMED),
        (WITHIN, "Lead was 2 g, against a limit of 900 mg.", contradicted("within", "over")),
        ("Lead exceeded the limit.", "Lead was 8 mg, against a limit of 10 mg.", contradicted("exceeded", "within")),
        ("The pier came in under budget.", "The pier cost £5m. Its budget was £4m.", contradicted("under", "over")),
    ],
)
def test_a_figure_is_set_against_its_limit(claim, source, expected):
    assert fooled(claim, source) == expected


def test_the_working_is_shown():
    [deviation] = finding_for(WITHIN, "Lead was 14 mg. The legal limit is 10 mg.").deviations
    assert deviation.explanation.endswith("14 mg is over a limit of 10 mg.")


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        (WITHIN, "Lead was found in 14 schools. The legal limit is 10."),
        (WITHIN, "Lead was 14 mg in May and 8 mg in June. The legal limit is 10 mg."),
        (WITHIN, "Lead fell by 14 mg. The legal limit is 10 mg."),
        (WITHIN, "Lead was found. Copper was 14 mg, against a limit of 10 mg."),
        (WITHIN, "Lead was 14 ppb. The legal limit is 1 ppm."),
        ("The pier went over budget.", "The pier was overspent to the tune of £2m. Its budget was £4m."),
        ("The pier went over budget.", "The pier had a budget of £4m. The pier needed an extra £2m."),
        ("The film stayed within budget.", "The film had a budget of $50m and took $120m."),
        ("Lead is now within the limit.", "Lead was 14 mg but has since halved. The limit is 10 mg."),
        ("Orr was over the limit.", "Orr was stopped 2 miles from home. The limit is 35."),
        ("Ministers argued over the budget.", "Ministers said it cost £3m, against a budget of £8m."),
        ("The pier went over budget.", "The pier cost £5m. The council has a budget of £400m."),
    ],
)
def test_figures_that_are_not_a_measurement_and_its_limit_show_nothing(claim, source):
    assert fooled(claim, source) == CONFIRMED
