import pytest

from tests.engine.judging import (
    CONFIRMED,
    UNKNOWN,
    YES,
    LiteralEntailer,
    claim_of,
    fooled,
    index,
    judge_with,
    misquoted,
    outcome,
    unaddressed,
)

TRANSCRIPT = """LORNA HASKETT, President: We will come to order.

DEVIN ORR, Commissioner: Thank you.

HASKETT: Go ahead.

ORR: We are one bad winter from ruin."""
CLAIM = '"We are one bad winter from ruin," {} said.'


@pytest.mark.parametrize(
    ("speaker", "source", "expected"),
    [
        ("Lorna Haskett", TRANSCRIPT, misquoted("Lorna Haskett", "Devin Orr")),
        ("Devin Orr", TRANSCRIPT, CONFIRMED),
        (
            "Ann Voss",
            '"We are one bad winter from ruin," said Piet Lazenby. Ann Voss disagreed.',
            misquoted("Ann Voss", "Piet Lazenby"),
        ),
        (
            "Ann Voss",
            'Ann Voss was calm. Piet Lazenby was not. "We are one bad winter from ruin," he said.',
            misquoted("Ann Voss", "Piet Lazenby"),
        ),
        ("Lazenby", '"We are one bad winter from ruin," said Piet Lazenby.', CONFIRMED),
    ],
)
def test_a_quotation_is_bound_to_its_speaker(speaker, source, expected):
    claim = CLAIM.format(speaker)
    assert outcome(claim, source, believes={claim: YES if expected == CONFIRMED else UNKNOWN}) == expected


def test_a_transcript_settles_the_speaker_even_when_the_model_is_fooled():
    assert fooled(CLAIM.format("Lorna Haskett"), TRANSCRIPT) == misquoted("Lorna Haskett", "Devin Orr")


@pytest.mark.parametrize(("speaker", "stance"), [("the mayor", "refute"), ("the treasurer", "confirm")])
@pytest.mark.parametrize(
    "source",
    [
        'Treasurer Devin Orr rose next. "We are one bad winter from ruin," Orr said.',
        "MAYOR: Go ahead.\n\nTREASURER: We are one bad winter from ruin.\n\nMAYOR: Thank you.",
    ],
)
def test_a_speaker_may_be_known_only_by_a_title(source, speaker, stance):
    claim = CLAIM.format(speaker)
    assert outcome(claim, source, believes={claim: YES if stance == "confirm" else UNKNOWN})[0] == stance


@pytest.mark.parametrize("label", ["Treasurer", "The Witness"])
@pytest.mark.parametrize(("other", "is_refuted"), [("ANN VOSS", True), ("MAYOR", False)])
def test_a_named_person_may_be_behind_a_label_unless_they_have_turns_of_their_own(label, other, is_refuted):
    source = f"{other}: Go ahead.\n\n{label.upper()}: We are one bad winter from ruin.\n\n{other}: Thank you."
    assert fooled(CLAIM.format("Ann Voss"), source) == (misquoted("Ann Voss", label) if is_refuted else CONFIRMED)


def test_a_quotation_that_runs_on_keeps_its_speaker():
    source = 'Ann Voss led.\n\nPiet Lazenby urged care. "It is one town," he said. "We are one bad winter from ruin."'
    believes = {CLAIM.format(name): YES for name in ("Ann Voss", "Piet Lazenby")}
    assert outcome(CLAIM.format("Ann Voss"), source, believes=believes) == misquoted("Ann Voss", "Piet Lazenby")


@pytest.mark.parametrize(
    ("opening", "stance"),
    [
        ("Ann Voss farms the hill. She keeps goats.", "confirm"),
        ("Ann Voss interviewed Ida Roe.", "nuance"),
        ("Ann Voss won. Her coach was glad.", "nuance"),
        ('"Well?" Ann Voss asked.', "nuance"),
        ("A lawyer for Ann Voss came out. She wept.", "nuance"),
        ("The door was opened, and Ann Voss's sister came out.", "nuance"),
    ],
)
def test_the_model_is_told_whom_a_pronoun_stands_for(opening, stance):
    class NoPronouns(LiteralEntailer):
        def read(self, sentence, hypothesis):
            return YES if "Voss said" in sentence or "Voss's said" in sentence else UNKNOWN

    source = index(f'{opening} "We are one bad winter from ruin," she said.')
    assert judge_with(NoPronouns()).judge(claim_of(CLAIM.format("Ann Voss")), source).stance == stance


def test_a_report_after_the_last_turn_names_its_own_speaker():
    source = TRANSCRIPT + '\n\nLater Ida Roe said: "Both have it wrong."'
    assert fooled('"Both have it wrong," Ida Roe said.', source) == CONFIRMED


@pytest.mark.parametrize(
    ("speaker", "expected"),
    [("Ann Voss", unaddressed("Ann Voss")), ("Ida Roe", unaddressed("Ida Roe")), ("Piet Lazenby", CONFIRMED)],
)
@pytest.mark.parametrize(
    "run_up",
    [
        'Piet Lazenby was unmoved.\n\n"I doubt it," he told Tom Weir.',
        "Piet Lazenby rose.\n\nThe hall was cold and still.",
    ],
)
def test_a_quotation_with_no_name_beside_it_is_not_anyones_who_is_in_the_source(run_up, speaker, expected):
    source = f'Ann Voss opened.\n\n{run_up}\n\n"We are one bad winter from ruin."\n\nIda Roe left early.'
    assert fooled(CLAIM.format(speaker), source) == expected


@pytest.mark.parametrize(
    "source",
    [
        'Tom Weir defended the plan. The money will come from Kelby Harbour Trust.\n\n"{}," he said.',
        'Mayor Ann Voss opened.\n\n"{}."\n\n— Tom Weir, council leader',
        '"{}."\n\nThat was the warning from Tom Weir.',
    ],
)
def test_a_place_or_a_paragraph_break_does_not_part_a_quotation_from_its_speaker(source):
    class Credulous(LiteralEntailer):
        def read(self, sentence, hypothesis):
            return YES if "Weir" in hypothesis else UNKNOWN

    source = index(source.format("We are one bad winter from ruin"))
    assert judge_with(Credulous()).judge(claim_of(CLAIM.format("Tom Weir")), source).stance == "confirm"


@pytest.mark.parametrize(
    ("credit", "speaker"),
    [
        ("Kelby Rights Campaign President Ann Voss", "Ann Voss"),
        ("Acme’s longtime spokeswoman Ann Voss", "Ann Voss"),
        ("Texas Sen. Ann Voss", "Ann Voss"),
        ("Piet Lazenby of Mayor Ann Voss", "Piet Lazenby"),
    ],
)
def test_a_body_that_describes_the_speaker_is_not_the_speaker(credit, speaker):
    source = f'"We are one bad winter from ruin," said {credit}.'
    assert outcome(CLAIM.format("Devin Orr"), source, believes={CLAIM.format("Devin Orr"): UNKNOWN}) == misquoted(
        "Devin Orr", speaker
    )


CUTS = '"These are painful cuts for all of us," Obi said. Riders were given no warning at all.'


@pytest.mark.parametrize(
    ("words", "stance"),
    [("Riders were given no warning at all", "silent"), ("These are painful cuts for all of us", "confirm")],
)
def test_a_reporters_own_words_are_nobodys_quotation(words, stance):
    assert fooled(f'"{words}," Obi said.', CUTS)[0] == stance


@pytest.mark.parametrize(
    ("before", "stance"), [("Arrieta defended the quarry.", "silent"), ("Pohl urged patience.", "confirm")]
)
def test_a_quotation_with_no_name_beside_it_belongs_to_someone_in_the_sentences_before(before, stance):
    source = '"We monitor every blast," Arrieta said.\n\n"This is a matter for the state to decide," Pohl said.'
    assert fooled('"This is a matter for the state to decide," he said.', source, context=before)[0] == stance


STATEMENT = """From: Tess Moray <tess@city.example>
To: Ida Fenn <ida@post.example>
Subject: The winter

Statement from Mayor Daniel Quist:

"We are one bad winter from ruin."
"""
NOTES = "Interview with Paula Dresner\n\nKL: Is it bad?\nPD: We are one bad winter from ruin.\nKL: Truly?\nPD: Yes."


@pytest.mark.parametrize(
    ("speaker", "name", "source", "stance"),
    [
        ("Daniel Quist", "mail.eml", STATEMENT, "confirm"),
        ("Moray", "mail.eml", STATEMENT, "silent"),
        ("Paula Dresner", "notes.txt", NOTES, "confirm"),
        ("Ann Voss", "notes.txt", NOTES, "refute"),
    ],
)
def test_a_speaker_need_not_be_the_sender_or_be_labelled_in_full(speaker, name, source, stance):
    assert fooled(CLAIM.format(speaker), source, name=name)[0] == stance


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        (
            '"Tests show that the water meets every standard," Kelby Water said.',
            "Kelby Water said the main is mended. Tests show that the water meets every standard.",
        ),
        (
            '"We are one bad winter from ruin," a spokeswoman said.',
            'Piet Lazenby said nothing. "We are one bad winter from ruin," spokeswoman Ann Voss said.',
        ),
    ],
    ids=["a release has no marks", "a role is a credit"],
)
def test_a_quotation_stands_where(claim, source):
    assert fooled(claim, source, context="Piet Lazenby said nothing.") == CONFIRMED
