import pytest

from tests.engine.judging import CONFIRMED, YES, contradicted, finding_for, fooled, outcome

CLAIM = "Orr resigned after the loss emerged."


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Orr resigned in May 2023. The loss emerged in August.", contradicted("after", "before")),
        ("The loss emerged in 2024. Orr resigned in 2021.", contradicted("after", "before")),
        ("The loss emerged on 9 May. Orr resigned on 3 May.", contradicted("after", "before")),
        ("Orr resigned at 2pm. The loss emerged at 5pm.", contradicted("after", "before")),
        ("The loss emerged in May 2023. Orr resigned that August.", CONFIRMED),
        ("The loss emerged in November 2023. Orr resigned in February.", CONFIRMED),
        ("Orr resigned in February 2024. The loss had emerged in November.", CONFIRMED),
        ("Orr resigned at 2pm on Tuesday. The loss emerged at 5pm on Monday.", CONFIRMED),
        ("Orr resigned in February 2024. The loss emerged in November.", CONFIRMED),
        ("Orr resigned in June, after the loss emerged in December.", CONFIRMED),
        ("Orr resigned at 6am. The loss emerged at 9pm.", CONFIRMED),
        ("The loss emerged on 03/11/2024. Orr resigned on 04/02/2024.", CONFIRMED),
        ("The loss emerged at 11pm. Orr resigned at 2am.", CONFIRMED),
        ("The loss emerged in May 2023. Orr resigned in May 2023.", CONFIRMED),
        ("Orr resigned in 2019. The loss emerged in 2021. Back in office, Orr resigned in 2022.", CONFIRMED),
    ],
)
def test_the_order_of_two_events_follows_from_their_dates(source, expected):
    assert fooled(CLAIM, source) == expected


def test_both_dates_are_given_in_the_explanation():
    finding = finding_for("The loss emerged before Orr resigned.", "Orr resigned in 2021. The loss emerged in 2024.")
    assert "“Orr resigned” in 2021, and “The loss emerged” in 2024" in finding.deviations[0].explanation


@pytest.mark.parametrize(
    ("source", "stance"),
    [
        ("The goal came moments after Orr was sent off.", "refute"),
        ("The goal came moments before Orr was sent off.", "confirm"),
        ("Orr was sent off shortly after the goal.", "confirm"),
    ],
)
def test_undated_events_keep_the_sources_order(source, stance):
    assert fooled("Orr was sent off after the goal.", source)[0] == stance


def test_an_order_that_the_model_passes_either_way_is_left_to_a_person():
    claim = "Orr resigned before the audit."
    believes = {claim: YES, claim.replace("before", "after"): YES}
    assert outcome(claim, "Orr resigned, and there was an audit.", believes=believes)[::2] == ("silent", "before")


@pytest.mark.parametrize(
    ("claim", "stance"),
    [("Bell was fined and later resigned.", "refute"), ("Bell resigned and then was fined.", "confirm")],
)
def test_and_then_says_which_came_first(claim, stance):
    assert fooled(claim, "Bell resigned in January 2025. Bell was fined in March 2025.")[0] == stance
