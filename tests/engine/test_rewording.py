import pytest

from verification.engine.rewording import unchecked_words

TERMINAL = "The new terminal will cost $68 million."
CALLS = "Ship calls fell to 362 from 447 in March 2024."


def unchecked(drafted, *wordings):
    return unchecked_words(drafted, drafted, wordings)


@pytest.mark.parametrize(
    ("drafted", "old", "new", "words"),
    [
        (TERMINAL, "68", "86", ("$68 million",)),
        (TERMINAL, "million", "billion", ("$68 million",)),
        (TERMINAL, "$", "£", ("$68 million",)),
        (TERMINAL, "$68", "more than $68", ("$68 million",)),
        (TERMINAL, "$68 million", "a lot", ("$68 million",)),
        (TERMINAL, "will", "will not", (TERMINAL,)),
        (TERMINAL, "will", "may", (TERMINAL,)),
        (TERMINAL, "terminal", "bridge", ("terminal",)),
        (CALLS, "fell", "rose", ("fell",)),
        (CALLS, "to 362 from 447", "from 362 to 447", ("362", "447")),
        (CALLS, "March", "May", ("March 2024",)),
        (CALLS, " in March 2024", "", ("March 2024",)),
        ("The vote was held on Friday.", "Friday", "Monday", ("Friday",)),
        ("The mill was not sold.", "not ", "", ("not",)),
        ("The plan was signed by Priya Ragunath.", "Ragunath", "Raghunath", ("Priya Ragunath",)),
        ("Ragunath signed the plan.", "Ragunath", "Okafor", ("Ragunath",)),
        ("The mayor was convicted of fraud.", "convicted of", "charged with", ("convicted",)),
        ("The mayor voted against the plan.", "against", "for", ("against",)),
        ("The mayor secretly and illegally sold the land.", "secretly and illegally ", "", ("secretly", "illegally")),
        (
            "The mayor took bribes and misled the council.",
            "took bribes and misled",
            "met",
            ("took", "bribes", "misled"),
        ),
        (
            "Guards beat and starved inmates.",
            "beat and starved inmates",
            "work long night shifts",
            ("beat", "starved", "inmates"),
        ),
        ('"We never really tried at all," Lee said.', "really ", "", ("really",)),
    ],
)
def test_a_fact_that_is_changed_or_left_out_is_named(drafted, old, new, words):
    assert unchecked(drafted, drafted.replace(old, new)) == words


@pytest.mark.parametrize(
    ("drafted", "wordings"),
    [
        (TERMINAL, ["The port's new terminal in Tarrow Bay will cost $68 million."]),
        (TERMINAL, ["The cost of the new terminal will be $68 million."]),
        (TERMINAL, ["The new terminal will cost $68,000,000."]),
        (TERMINAL, ["The port expects to spend $68 million on its planned terminal."]),
        ("The hideous roof cost $4 million.", ["The roof cost $4 million."]),
        ("The senator voted against it last year.", ["Jane Doe voted against the bill in 2024."]),
        ("The company employs 400 people.", ["Acme employs 400 people."]),
        (CALLS, ["Ship calls fell in March 2024.", "There were 447 calls before.", "There are now 362 calls."]),
    ],
)
def test_the_same_facts_in_other_words_pass(drafted, wordings):
    assert unchecked(drafted, *wordings) == ()


def test_a_name_that_the_machine_put_for_a_pronoun_can_be_corrected():
    assert unchecked_words("Ada Lund was born in 1971.", "She was born in 1971.", ("Eva Roy was born in 1971.",)) == ()
