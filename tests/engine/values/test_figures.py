from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from verification.engine.lexicon.numbers import CARDINALS
from verification.engine.values.dates import find_dates, find_times
from verification.engine.values.figure import Bound
from verification.engine.values.figures import find_figures
from verification.engine.values.names import find_names, find_titles
from verification.engine.values.quotations import find_quotations

seeded = settings(derandomize=True, deadline=None, max_examples=200)
WORDS = {value: word for word, value in CARDINALS.items()}


@pytest.mark.parametrize(
    ("text", "value", "measure"),
    [
        ("$4.7bn", "4.7e9", "dollar"),
        ("£5m", "5e6", "pound"),
        ("Rs 45 crore", "45e7", "rupee"),
        ("3,50,000", "35e4", "count"),
        ("5m people", "5e6", "count"),
        ("5m tall", "5", "length"),
        ("12 km2", "12", "area"),
        ("-3C", "-3", "temperature"),
        ("half a million pounds", "5e5", "pound"),
        ("it weighed 10 pounds", "10", "mass"),
        ("a dozen eggs", "12", "count"),
        ("two hundred and fifty", "250", "count"),
        ("an hour and a half", "1.5", "duration"),
        ("a 10-minute recess", "10", "duration"),
        ("three-quarters of them", "75", "percent"),
        ("one employee in five", "20", "percent"),
        ("nine out of ten", "90", "percent"),
        ("a f\u0131fth of them", "20", "percent"),
        ("three of every four", "75", "percent"),
        ("2 percentage points", "2", "points"),
        ("38 deaths per 100,000", "38", "rate"),
        ("2000 people", "2000", "count"),
        ("it halved", "0.5", "multiple"),
        ("three times as many", "3", "multiple"),
        ("twice the size", "2", "multiple"),
        ("2 hours 30 minutes", "150", "duration"),
        ("half of one percent", "0.5", "percent"),
        ("16'157 cars", "16157", "count"),
        ("CHF 1’250’000.50", "1250000.5", "franc"),
        ("4,7%", "4.7", "percent"),
        ("0,125 kg", "0.125", "mass"),
        ("€1.234.567", "1234567", "euro"),
        ("1.234,5 km", "1234.5", "length"),
        ("1.234 km", "1.234", "length"),
        ("48 000 people", "48000", "count"),
        ("1 250 000,75 euros", "1250000.75", "euro"),
        ("3·8%", "3.8", "percent"),
        ("5 1/2 years", "5.5", "duration"),
        ("a 2-1/2-hour wait", "2.5", "duration"),
        ("4½ feet", "4.5", "length"),
        ("3 1⁄4 inches", "3.25", "length"),
        ("¾ mile", "0.75", "length"),
        ("1/2 inch", "0.5", "length"),
        ("12 µg", "12", "mass"),
        ("12 μg", "12", "mass"),
        ("SEK 5bn", "5e9", "krona"),
        ("5 billion Danish kroner", "5e9", "danish krone"),
        ("40 tons", "40", "ton"),
        ("12 yrs", "12", "duration"),
        ("it took 1200 hours", "1200", "duration"),
        ("plus or minus 3 percentage points", "3", "points"),
        ("40 short tons", "40", "mass"),
    ],
)
def test_a_figure_is_read_with_its_scale_and_unit(text, value, measure):
    [figure] = find_figures(text)
    assert (figure.value, figure.unit.measure) == (Decimal(value), measure)


@pytest.mark.parametrize(
    "text",
    [
        "one of them",
        "a third term",
        "a six-figure sum",
        "it gave Derby a third goal",
        "the first half of 2020",
        "a double room",
        "a quarter in which sales fell",
        "twice a year",
        "COVID-19",
        "in his 30's",
        "the 21st",
        "the 1990s",
        "on 2 May 2019 at 6.15pm",
    ],
)
def test_not_every_number_is_a_figure(text):
    assert find_figures(text) == []


@pytest.mark.parametrize(
    ("text", "bound"),
    [
        ("nearly 40", Bound.NEARLY),
        ("just over half", Bound.JUST_OVER),
        ("as many as 400", Bound.UP_TO),
        ("for over 30 years", Bound.OVER),
        ("repaid over 30 years", Bound.EXACT),
        ("it is spread over 40 fields", Bound.EXACT),
        ("it extends over 40 acres", Bound.EXACT),
    ],
)
def test_the_direction_of_rounding_is_kept(text, bound):
    assert [figure.bound for figure in find_figures(text)] == [bound]


@pytest.mark.parametrize(
    ("text", "ranges"),
    [
        ("10-15%", [(10, 15)]),
        ("between $2 and $3 million", [(2e6, 3e6)]),
        ("from 10 to 15", [(10, None), (15, None)]),
        ("a group 10 to 15 strong", [(10, 15)]),
        ("pupils aged 10 to 15", [(10, 15)]),
        ("they voted 10 to 15", [(10, None), (15, None)]),
        ("voted 4-1", [(4, 1)]),
    ],
)
def test_a_range_is_one_figure(text, ranges):
    assert [(figure.value, figure.upper) for figure in find_figures(text)] == ranges


@pytest.mark.parametrize(
    ("text", "value", "written"),
    [("about $2.4 million", 3_100_000, "$3.1 million"), ("five miles", 7, "7 miles"), ("a third of them", 41, "41%")],
)
def test_another_value_is_written_in_a_figures_own_terms(text, value, written):
    assert find_figures(text)[0].with_value(Decimal(value)).text == written


def in_words(number):
    for size, word in ((10**6, "million"), (1000, "thousand"), (100, "hundred")):
        if number >= size:
            return f"{in_words(number // size)} {word}" + (f" {in_words(number % size)}" if number % size else "")
    return WORDS.get(number) or f"{WORDS[number - number % 10]}-{WORDS[number % 10]}"


@seeded
@given(st.integers(2, 999_999))
def test_a_number_has_one_value_in_digits_and_in_words(number):
    for written in (f"{number:,}", in_words(number)):
        assert [figure.value for figure in find_figures(f"They counted {written} birds.")] == [number]


@seeded
@given(st.decimals("0.01", "999.99", places=2), st.sampled_from([("k", 3), (" million", 6), ("bn", 9), (" crore", 7)]))
def test_a_scale_multiplies(number, scale):
    suffix, power = scale
    assert [figure.value for figure in find_figures(f"${number}{suffix}")] == [number.scaleb(power)]


PIECES = """
    0 1 12 1999 2,000 3.5 ٣ ² - – / . , : $ £ % m bn ſ İ half a in of per to and between May pm times one hundred over
    Mayor " ' [ ] …
"""


@seeded
@given(st.lists(st.sampled_from([*PIECES.split(), " ", " ", " ", "\n"]) | st.characters(), max_size=25).map("".join))
def test_any_text_is_read_and_every_value_slices_back(text):
    for find in (find_figures, find_dates, find_times, find_names, find_titles, find_quotations):
        assert all(value.span.of(text) == value.text for value in find(text))


@pytest.mark.parametrize(
    ("text", "measure"),
    [
        ("Waits fell from 11 weeks to five.", "duration"),
        ("Waits were five weeks, down from 11.", "duration"),
        ("Waits were five weeks in May, compared with 11.", "duration"),
        ("Complaints fell 5%, down from 40.", "count"),
    ],
)
def test_a_number_takes_the_unit_of_the_figure_that_it_is_set_against(text, measure):
    assert find_figures(text)[1].unit.measure == measure


@pytest.mark.parametrize("text", ["seven extra weeks", "three more years", "40 full days"])
def test_a_word_may_stand_before_a_unit_of_time(text):
    assert [(figure.text, figure.unit.measure) for figure in find_figures(text)] == [(text, "duration")]


def test_ages_from_one_to_another_are_a_range():
    assert [(figure.value, figure.upper) for figure in find_figures("workers aged 18 to 20")] == [(18, 20)]


@pytest.mark.parametrize(
    ("text", "values"),
    [("In week 12 450 people came", [12, 450]), ("She ran 3 100-metre races", [3, 100]), ("On 5 May 300 came", [300])],
)
def test_a_space_may_part_two_numbers(text, values):
    assert [figure.value for figure in find_figures(text)] == values


@seeded
@given(st.integers(1000, 10**12), st.integers(0, 99), st.sampled_from([",.", ",·", "'.", "’,", " ,", " .", ".,"]))
def test_any_countrys_marks_give_the_same_value(whole, cents, marks):
    written = f"{whole:,}.{cents:02}".translate(str.maketrans(",.", marks))
    assert [figure.value for figure in find_figures(f"It cost €{written} in all")] == [whole + Decimal(cents) / 100]


def test_kroner_may_be_danish_and_are_never_swedish():
    plain, danish, norwegian, swedish = (
        find_figures(text)[0].unit for text in ("5 kroner", "DKK 5", "5 Norwegian kroner", "5 kronor")
    )
    assert [danish.may_measure_as(unit) for unit in (plain, norwegian, swedish)] == [True, False, False]
    assert [plain.may_measure_as(unit) for unit in (norwegian, swedish)] == [True, False]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("three or more cups", [("three or more", Bound.AT_LEAST)]),
        ("slept six hours or less", [("six hours or less", Bound.UP_TO)]),
        ("aged 12 or over 40", [("12", Bound.EXACT), ("over 40", Bound.OVER)]),
        ("nine days longer than a year ago", [("nine days", Bound.EXACT)]),
        ("it closed more than a year ago", [("more than a year", Bound.OVER)]),
    ],
)
def test_the_words_on_either_side_give_the_bound(text, expected):
    assert [(figure.text, figure.bound) for figure in find_figures(text)] == expected


@pytest.mark.parametrize(("short", "full"), [("$400/wk", "$400 a week"), ("$9 per mo", "$9 a month")])
def test_a_period_may_be_shortened(short, full):
    assert find_figures(short)[0].per.what == find_figures(full)[0].per.what


def test_another_value_keeps_no_piece_of_a_figure_in_two_units():
    assert "30" not in find_figures("2 hours 30 minutes")[0].with_value(Decimal(200)).text


@pytest.mark.parametrize("text", ["five years, 18 months suspended", "six months, seven days a week"])
def test_a_comma_parts_two_longer_times(text):
    assert len(find_figures(text)) == 2


@pytest.mark.parametrize(("sequel", "values"), [("flat", [139]), ("behind Okoth", [2, 19]), ("longer", [2, 19])])
def test_a_comma_may_part_the_pieces_of_a_time(sequel, values):
    assert [figure.value for figure in find_figures(f"She ran 2 hours, 19 minutes {sequel}.")] == values
