import pytest

from tests.engine.judging import (
    NO,
    YES,
    LiteralEntailer,
    claim_of,
    contradicted,
    finding_for,
    index,
    misquoted,
    outcome,
    unaddressed,
)
from verification.engine.compare.case import Case
from verification.engine.judge.reader import ModelReader


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        ("Asthma admissions rose last winter.", "Asthma admissions fell last winter.", contradicted("rose", "fell")),
        ("The jury found the driver guilty.", "The jury found the driver not guilty.", contradicted()),
        ("The prize went to a marble statue.", "The prize went to a bronze statue.", misquoted("marble", "bronze")),
        ("Obesity among girls reached 22%.", "Obesity among boys reached 22%.", unaddressed("girls", "boys")),
        ("Delays on the buses reached 22%.", "Delays on the trams reached 22%.", unaddressed("buses", "trams")),
        ("Girls reached a pass rate of 82%.", "Boys reached a pass rate of 82%.", unaddressed("Girls", "Boys")),
    ],
)
def test_a_contradiction_is_pinned_on_a_word_where_it_can_be(claim, source, expected):
    assert outcome(claim, source) == expected


def test_a_denial_is_not_refuted_by_a_passage_on_something_else():
    claim = "The brewery has never paid a dividend to its founders."
    source = " ".join(
        ["The brewery opened a shop.", *(f"Lorries {n} carry grain daily." for n in "ABCDEFGHIJKLMNOPQRSTUVWX")]
    )
    assert outcome(claim, source, believes={claim: NO})[0] == "silent"


def test_a_place_in_a_series_is_not_swapped_for_an_ordinary_word():
    assert outcome("Air fares rose on the last routes.", "Air fares rose on coastal routes.") == contradicted("last")
    assert outcome("Air fares rose on the last routes.", "Air fares rose on the first routes.")[2:] == ("last", "first")


def test_the_words_that_join_a_rows_cells_are_not_quoted_as_the_sources():
    claim, source = "Bo Carr waited 11 hours.", "Patient,Hours waited\nAnn Bell,6\nBo Carr,9\n"
    [deviation] = finding_for(claim, source, name="waits.csv").deviations
    assert (deviation.source_value, deviation.suggested_wording) == (None, None)


def test_a_figure_elsewhere_in_the_claim_does_not_make_a_wrong_word_another_subject():
    claim, source = "The prize went to a marble statue of 40 kg.", "The prize went to a bronze statue."
    believes = {claim: NO, claim.replace("marble", "bronze"): YES}
    assert finding_for(claim, source, believes=believes).stance == "refute"


@pytest.mark.parametrize(
    ("source", "is_refuted"),
    [("The port wants cargo recruits.", False), ("The port fills a gap with earnings from cargo terminals.", True)],
)
def test_backup_that_is_hardly_on_the_subject_refutes_nothing_by_the_model_alone(source, is_refuted):
    claim, passages = "The port plugs the deep hole with earnings from its busy cargo terminals.", index(source)
    case = Case(claim_of(claim), passages, tuple(passages), ModelReader(LiteralEntailer({claim: NO})), is_cited=False)
    assert case.refutable == is_refuted
