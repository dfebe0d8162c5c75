import random
from dataclasses import replace

import pytest

from tests.engine.claims.drafts import claims_of
from verification.engine.claim import Change
from verification.engine.document import Span
from verification.engine.revisions import Match, match_claims

SAME, CHANGED, NEW = Change


def matched(old, new):
    return match_claims(claims_of(old), claims_of(new))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("The Heron, a tug, was sold in May.", "The Heron (a tug) was sold in May."),
        ('"It\'s late," Lee said.', "‘It’s late’, Lee said."),
        ("The U.S. sold 1,340 cars, 4-1.", "The US sold 1340 cars — 4–1."),
        ("Fares rose 5%, and wages fell 2%.", "Fares rose 5%. And wages fell 2%."),
        ("Fares rose 5%, and wages fell 2%.", "Fares rose 5% and wages fell 2%."),
        ("Acme, which employs 400 people, was sold in May.", "Acme (which employs 400 people) was sold in May."),
        ("Lee said fares rose 5%; wages fell 2%.", "Lee said fares rose 5%: wages fell 2%."),
        ("Twelve people died; 30 were injured.", "Twelve people died. 30 were injured."),
    ],
)
def test_punctuation_changes_nothing(old, new):
    assert {match.change for match in matched(old, new) + matched(new, old)} == {SAME}


def test_claims_joined_or_parted_by_punctuation_name_all_their_forebears():
    parted, joined = "Fares rose 5%, and wages fell 2%.", "Fares rose 5% and wages fell 2%."
    assert matched(parted, joined) == [Match(SAME, 0, merged=(0, 1))]
    assert matched(joined, parted) == [Match(SAME, 0), Match(SAME, 0)]


def test_a_claim_on_half_a_sentence_is_not_the_whole():
    half = claims_of("Fares rose 5%, and wages fell 2%.")[:1]
    assert match_claims(half, claims_of("Fares rose 5% and wages fell 2%."))[0].change is not SAME


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        ("The fund lost $1.5 million.", "1.5", "15"),
        ("The fund lost $1.5 million.", "$", "£"),
        ("The index moved by 3 points.", "3", "-3"),
        ("The index moved by .5 points.", ".5", "5"),
        ("The rate was 5% in Leeds.", "%", ""),
        ("Ann McKay signed the deal in May.", "McKay", "Mckay"),
        ("Ann McKay signed the deal in May.", "May", "June"),
        ("Ann McKay resigned on Monday.", "resigned", "re-signed"),
        ("The mill was sold in May.", "was", "was not"),
        ("The mill was sold in May.", "was", "was reportedly"),
        ("Lee called it a total failure in May.", "a total failure", '"a total failure"'),
        ('"We tried and we failed," Lee said.', "tried", "tried ..."),
        ("Mayor Tom Lee spoke on Monday. He promised a park for 2026.", "Tom Lee", "Sam Roy"),
        ("Mayor Tom Lee spoke on Monday. He promised a park for 2026.", "Tom", "Sam"),
        ("The ferries lost $23 million. That was double the loss of 2019.", "23", "32"),
        ("Fares rose in 2023. The pier shut. Sales fell 5% that year.", "2023", "2024"),
        ("Fares rose from 2019 to 2023. Sales fell 5% over those years.", "2019", "2018"),
        ("The line cancelled 90 trains. Ice stopped half of them.", "trains", "buses"),
        ("Acme bought a mill. The council objected. It lost $5 million.", "council", "union"),
        ("Acme opened a mill in Leeds. The company employs 400 people.", "Acme", "Apex"),
        ("A nurse was arrested on Monday. She had stolen $400.", "nurse", "doctor"),
        ("Mayor Tom Lee spoke on Monday. He promised a park for 2026.", "Mayor Tom Lee", "A protester"),
        ("The fine was $400. Half of that sum went to the city.", "400", "500"),
        ("The ferries lost $23 million. That compares with $2 million in 2019.", "23", "32"),
        ("The bridge opened in 1932 and cost $4 million.", "1932", "1952"),
    ],
)
def test_an_edit_to_a_claim_or_to_what_it_refers_to_reopens_it(text, old, new):
    matches = matched(text, text.replace(old, new))
    assert matches[-1] == Match(CHANGED, len(matches) - 1)


@pytest.mark.parametrize(
    "text",
    [
        "Fares rose 5% in 2023. Sales fell 2% that year.",
        "The share paid by fares fell 5% in 2023. The port plugs the hole with earnings from its terminals.",
        "Mayor Tom Lee and Sheriff Sam Roy blamed a 5% cut. His office closed in May.",
        "The line cancelled 5% of its trains. They were mostly old ones.",
        "Fares rose 5% in 2023. Akin later apologised for his remarks.",
        "Lee got 5% of the fee for a speech in Rome. During that trip, Lee met the Pope.",
        "Fares rose 5% in 2023. No city has seen such a strong protest since 1990.",
    ],
)
def test_an_edit_beside_an_antecedent_reopens_nothing_else(text):
    assert matched(text, text.replace("5%", "6%")) == [Match(CHANGED, 0), Match(SAME, 1)]


MAYOR = "Mayor Tom Lee spoke on Monday. {}He promised a park for 2026."


@pytest.mark.parametrize(
    ("text", "added", "change"),
    [
        (MAYOR, "Fares rose by 5% in the spring.", SAME),
        (MAYOR, "Sheriff Sam Roy spoke next.", CHANGED),
        ("The port wants 2 new cranes. {}Those would cost $4 million.", "The vote is due in May.", SAME),
        ("The Cormorant was built in 1979. {}It carries 800 people.", "The Heron was built in 1990.", CHANGED),
        ("Fares rose in 2023. {}Sales fell 2% that year.", "The pier shut in 2021.", CHANGED),
    ],
)
def test_a_sentence_put_before_a_pronoun_reopens_it_only_if_it_names_another(text, added, change):
    assert matched(text.format(""), text.format(f"{added} "))[-1] == Match(change, 1)


@pytest.mark.parametrize(
    ("moved", "change"),
    [
        ("The governor kept his seat in 2022.", SAME),
        ("When he was asked about the vote, Ben Cole said it was lawful.", SAME),
        ("It takes two-thirds of the Senate to override a veto.", SAME),
        ("It was unclear where Cole got the figure.", SAME),
        ("By the time the polls closed, 400 people had voted.", SAME),
        ("Police searched his home in May.", CHANGED),
        ('"We will not pay the $400," he said.', CHANGED),
        ("It was believed to be worth $4 million.", CHANGED),
        ("The pier was shut at the time.", CHANGED),
    ],
)
def test_a_move_reopens_a_claim_only_if_it_now_speaks_of_another(moved, change):
    draft = "Mayor Tom Lee spoke in 2021.\n\n{}\n\nFares rose 5%.\n\nSheriff Sam Roy spoke in 2023.\n\n{}"
    assert matched(draft.format(moved, ""), draft.format("", moved))[-1] == Match(change, 1)


def test_cutting_a_first_name_further_up_reopens_nothing_else():
    kept = "Mr. Lee promised a park. He said it would cost $4 million."
    assert {match.change for match in matched(f"Mayor Tom Lee spoke on Monday. {kept}", kept)} == {SAME}


WARDS = "## North\n\nTurnout was {} percent.\n\n## South\n\nTurnout was {} percent."


def test_figures_swapped_between_look_alikes_reopen_both():
    assert matched(WARDS.format(54, 61), WARDS.format(61, 54)) == [Match(CHANGED, 0), Match(CHANGED, 1)]


def test_an_edit_that_makes_a_twin_does_not_take_its_decision():
    assert matched(WARDS.format(54, 61), WARDS.format(61, 61)) == [Match(CHANGED, 0), Match(SAME, 1)]


def test_twins_are_told_apart_by_what_precedes_them():
    assert matched(WARDS.format(54, 54), "## South\n\nTurnout was 54 percent.") == [Match(SAME, 1)]


def test_a_copy_of_a_claim_is_new():
    assert matched("## North\n\nTurnout was 54 percent.", WARDS.format(54, 54)) == [Match(SAME, 0), Match(NEW)]


def test_twins_that_cannot_be_told_apart_are_reopened():
    (claim,) = claims_of("Turnout was 54 percent.")
    assert match_claims([claim, replace(claim, span=Span(30, 53))], [claim])[0].change is CHANGED


@pytest.mark.parametrize("seed", range(20))
def test_after_random_moves_cuts_and_edits_a_claim_is_the_same_only_if_its_words_are(seed):
    chance = random.Random(seed)
    places, things = ["Leeds", "York", "Hull", "Bath", "Ely"], ["buses", "homes", "parks", "shops"]
    old = [f"{place} has {chance.randrange(10, 99)} {thing}." for place in places for thing in things]
    new = [text.replace(" has ", " has 1") if chance.random() < 0.3 else text for text in chance.sample(old, 15)]
    for text, match in zip(new, matched("\n\n".join(old), "\n\n".join(new)), strict=True):
        assert match.change is (SAME if text in old else CHANGED)
        assert old[match.previous] == text or text not in old
