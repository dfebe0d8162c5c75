import random

import pytest

from verification.engine.document import Span
from verification.exports.fixes.edits import applied, differences, edits_for


def changed(draft, fix, claim=""):
    edits = edits_for(draft, Span(0, len(draft)), fix, starting_points=[draft, claim])
    return edits and [(edit.span.of(draft), edit.text) for edit in edits]


@pytest.mark.parametrize(
    ("draft", "fix", "expected"),
    [
        ("The roof cost $7 million.", "The roof cost $4 million", [("$7", "$4")]),
        ("It lent 52,000 books in 2019.", "It lent 25,000 books in 2018.", [("52,000", "25,000"), ("2019", "2018")]),
        ("It never opened.", "It opened.", [("never ", "")]),
        ("It lent 900 books.", "It lent about 900 books.", [("", "about ")]),
        ("Ann, Bo left.", "Ann and Bo left.", [(",", " and")]),
        ("“It’s 9 – at most,” he said.", '"It\'s 8 - at most," he said.', [("9", "8")]),
        ("rents rose 4%", "Rents rose 5%.", [("4%", "5%")]),
        ("It took\ntwo days.", "It took two weeks.", [("days", "weeks")]),
    ],
)
def test_only_the_words_that_differ_change(draft, fix, expected):
    assert changed(draft, fix) == expected


@pytest.mark.parametrize(
    ("draft", "claim", "fix", "expected"),
    [
        ("She said it cost $7m.", "Ann Lee said it cost $7m.", "Ann Lee said it cost $4m.", [("$7m", "$4m")]),
        ("She said it cost $7m.", "Ann Lee said it cost $7m.", "Ann Li said it cost $7m.", [("She", "Ann Li")]),
        ("It rose 4% (http://a.example/4).", "It rose 4%.", "It rose 5%.", [("4%", "5%")]),
        ("North | 431", "Route: North; Trips: 431", "Route: North; Trips: 413", [("431", "413")]),
        ("North | 431", "Route: North; Trips: 431", "Route: North; Fares: 431", None),
        ("It opened in 1931 and lent 900 books.", "It lent 900 books.", "It lent 800 books.", [("900", "800")]),
        ("It opened in 1931 and lent 900 books.", "It opened in 1931.", "It opened in 1913.", [("1931", "1913")]),
    ],
)
def test_a_fix_to_the_claims_own_wording_carries_only_its_change_into_the_draft(draft, claim, fix, expected):
    assert changed(draft, fix, claim) == expected


def test_the_differences_always_make_the_new_text_and_never_touch():
    chance, pieces = random.Random(1), ["a", " b", " c", " 1,200", " $4", ",", " (d)", "-e", " é"]
    for _ in range(1000):
        old, new = ("".join(chance.choices(pieces, k=chance.randint(0, 8))).strip() for _ in range(2))
        edits = differences(old, new)
        assert applied(old, edits).replace(" ", "") == new.replace(" ", "")
        assert not any(one.clashes_with(other) for one in edits for other in edits)
        assert differences(applied(old, edits), new) == []
