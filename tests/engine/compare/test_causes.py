import pytest

from tests.engine.judging import (
    CONFIRMED,
    fooled,
    overstated,
)


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        ("Social media causes depression.", "Social media is linked to depression.", overstated("causes", "linked to")),
        (
            "Street trees reduce assaults.",
            "Streets with trees tend to have fewer assaults.",
            overstated("reduce", "tend to"),
        ),
        ("New lights drove a fall in robberies.", "New lights went up. Robberies fell.", overstated("drove", None)),
        ("Naps improve memory.", "Naps go with good memory. The study cannot show why.", overstated("improve", None)),
        ("A gas leak caused the blast.", "The blast was the result of a gas leak.", CONFIRMED),
        ("Rain led to the match being stopped.", "The match was stopped after rain.", CONFIRMED),
        ("The council cut library hours.", "The council met. Library hours are down.", CONFIRMED),
        (
            "The vaccine reduced infections.",
            "In a randomised trial, infections were lower with the vaccine.",
            CONFIRMED,
        ),
        ("An offer made during talks rose.", "There were talks. An offer rose.", CONFIRMED),
        ("Naps are linked to memory.", "Naps are associated with memory.", CONFIRMED),
    ],
)
def test_a_cause_needs_more_than_a_link(claim, source, expected):
    assert fooled(claim, source) == expected


@pytest.mark.parametrize(("link", "stance"), [(", which increases", "confirm"), (" and", "nuance")])
def test_a_source_that_gives_the_mechanism_supports_the_cause(link, stance):
    source = f"Salt was found. Tests found rust{link} leaks in old joints."
    assert fooled("Salt causes leaks in old joints.", source)[0] == stance


@pytest.mark.parametrize(
    ("claim", "source", "stance"),
    [
        ("Walking more often clears the mind.", "Walking more often is linked to a calm mind.", "nuance"),
        ("Walking more often clears the mind.", "Walking more often clears the mind, a trial found.", "confirm"),
        ("Hedges slowed the floods.", "Hedges go with late floods. We did not test whether they matter.", "nuance"),
        ("Tolls have driven the fall in traffic.", "Tolls began in May. Traffic fell.", "nuance"),
        ("Salt causes rust to increase.", "Salt was found, which increases rust. Rust rose.", "confirm"),
        ("Inflation slowed last month.", "Inflation fell last month.", "confirm"),
        ("Building a pier will take years.", "Building a pier linked to the road will take years.", "confirm"),
    ],
)
def test_a_cause_is_known_in_other_words(claim, source, stance):
    assert fooled(claim, source)[0] == stance


@pytest.mark.parametrize(
    ("source", "stance"),
    [
        ("Swimming was linked to a reduced risk of falls.", "nuance"),
        ("Swimming was linked to a lower risk of falls, a leading cause of injury.", "nuance"),
        ("Swimming was linked to a lower risk of falls. The cause of falls varies.", "nuance"),
        ("Swimming is linked to fitness and reduces the risk of falls.", "confirm"),
        ("Swimming reduces the risk of falls and is linked to fitness.", "confirm"),
    ],
)
@pytest.mark.parametrize("whom", ["", " in people who do not run"])
def test_a_word_of_cause_elsewhere_does_not_make_a_link_a_cause(source, stance, whom):
    assert fooled(f"Swimming reduces the risk of falls{whom}.", source)[0] == stance


@pytest.mark.parametrize(
    ("claim", "source", "stance"),
    [
        ("Takings fell because of wet weather.", "Takings fell due to wet weather.", "confirm"),
        ("Takings fell because of weak demand.", "Takings fell 4% on weak demand.", "confirm"),
        ("Takings fell because of wet weather.", "Takings fell on a day of wet weather.", "nuance"),
        ("Absence is down to 3%.", "Absence fell to 3%.", "confirm"),
        ("Orr came from a set down to win.", "Orr lost a set, and went on to win.", "confirm"),
        ("The fall in takings was down to the weather.", "Takings fell on a day of wet weather.", "nuance"),
        ("Orvane raised prices.", "Orvane put up its prices. Sales fell.", "confirm"),
        ("Tariffs raised prices.", "Tariffs began in May. Prices are up.", "nuance"),
    ],
)
def test_the_plain_words_of_business_news_are_no_leap_to_a_cause(claim, source, stance):
    assert fooled(claim, source)[0] == stance


@pytest.mark.parametrize(
    ("source", "stance"),
    [
        ("Crime dropped after the curfew began. The curfew is due to end in June.", "nuance"),
        ("The drop in crime, first linked to rain, was caused by the curfew.", "confirm"),
    ],
)
def test_neither_a_timetable_nor_an_aside_changes_what_is_a_cause(source, stance):
    assert fooled("The curfew led to a drop in crime.", source)[0] == stance


@pytest.mark.parametrize(
    ("claim", "source", "stance"),
    [
        (
            "Absence was lower than in other schools.",
            "Absence fell below that in other schools. It is not causal.",
            "confirm",
        ),
        ("Senate Bill 12 would make lunch free.", "Senate Bill 12 has lunch free, more than before.", "confirm"),
        ("Holiday lets are pushing up rents.", "Holiday lets are associated with higher rents.", "nuance"),
    ],
)
def test_a_comparison_and_a_law_are_not_claims_of_cause(claim, source, stance):
    assert fooled(claim, source)[0] == stance


def test_a_vote_to_raise_a_fare_is_an_act():
    assert fooled("The board voted 6-3 to raise fares.", "The board voted 6-3, and fares rose.")[0] == "confirm"


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("Music lessons boosted Lakeshore attendance.", "Music lessons are associated with Lakeshore attendance."),
        (
            "Trees protect children from asthma.",
            "Children near trees have less asthma. Because it is observational, the asthma study is weak.",
        ),
        (
            "Limits drove down injuries.",
            "Injuries fell under limits, but we do not assess the effect. Injuries rose due to the floods.",
        ),
    ],
)
def test_neither_a_name_nor_another_cause_hides_a_leap(claim, source):
    assert fooled(claim, source)[0] == "nuance"


@pytest.mark.parametrize(("cited", "stance"), [(True, "nuance"), (False, "confirm")])
def test_in_uncited_backup_the_model_settles_a_verb_that_it_has_no_doubt_of(cited, stance):
    source = "New lights went up. Robberies fell."
    assert fooled("New lights drove a fall in robberies.", source, cited=cited)[0] == stance
