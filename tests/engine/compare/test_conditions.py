import pytest

from tests.engine.judging import CONFIRMED, YES, finding_for, fooled


@pytest.mark.parametrize(
    ("claim", "source", "condition"),
    [
        ("Tenants will get a refund.", "Tenants will get a refund if they lost heating.", "if they lost heating"),
        ("The pier will reopen.", "The pier will reopen, provided the grant arrives.", "provided the grant arrives"),
        ("The pier will reopen.", "The pier will reopen, subject to a survey.", "subject to a survey"),
        ("The pier will reopen.", "The pier will reopen, pending approval.", "pending approval"),
        ("The pier will reopen.", "If the grant arrives, the pier will reopen.", "If the grant arrives"),
        ("The pier will reopen.", "The pier, if the grant arrives, will reopen.", "if the grant arrives"),
        ("Fares will double.", "Orr said that unless ministers pay up, fares will double.", "unless ministers pay up"),
        (
            "90 jobs will go at the mill.",
            "If the mill loses the order, 90 jobs will go.",
            "If the mill loses the order",
        ),
    ],
)
def test_a_dropped_condition_is_quoted(claim, source, condition):
    [deviation] = finding_for(claim, source, believes={claim: YES}).deviations
    assert deviation.type == "selective_omission"
    assert deviation.explanation.endswith(f"“{condition}”.")


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("The mayor will attend.", "The mayor will attend, and reporters asked if she would speak."),
        ("The trust will buy the pier.", "The trust will buy the pier to decide if it is safe."),
        ("Anglers will pay a fee.", "Anglers will pay a fee and will be subject to spot checks."),
        ("The trust will fund the pier.", "The trust will fund the pier, providing the town with jobs."),
        ("The pier would reopen.", "If the grant arrives, the pier will reopen."),
        ("The pier will reopen.", "Even if the grant is late, the pier will reopen."),
        ("The pier opened in 1974.", "If the trust agrees, the pier, which opened in 1974, will close."),
        ("The mill has 90 staff.", "If no buyer is found, the mill's 90 staff will go."),
        ("The pier will reopen.", "If anything, the pier will reopen."),
        ("Late tenants will be fined.", "If tenants pay late, they will be fined."),
        ("Tickets will go on sale.", "If you missed out last year, tickets will go on sale."),
    ],
)
def test_not_every_if_is_a_condition_on_the_claim(claim, source):
    assert fooled(claim, source) == CONFIRMED
