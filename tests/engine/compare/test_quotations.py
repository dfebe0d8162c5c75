import pytest

from tests.engine.judging import (
    CONFIRMED,
    YES,
    finding_for,
    fooled,
    misquoted,
    omitted,
)


@pytest.mark.parametrize(
    ("claim", "source", "expected"),
    [
        (
            '"We will close the plant," Volk said.',
            '"We may close the plant," Volk said.',
            misquoted("will", "may"),
        ),
        (
            'Vane called the board "dishonest and reckless."',
            'Vane called the board "careless and reckless."',
            misquoted("dishonest", "careless"),
        ),
        (
            '"I ... think the dam is unsafe," she said.',
            '"I do not think the dam is unsafe," she said.',
            misquoted("I ... think the dam is unsafe", "I do not think the dam is unsafe"),
        ),
        (
            '"This is the worst day of my life," the coach said.',
            "The coach said he never had a worse day.",
            misquoted("This is the worst day of my life", None),
        ),
        (
            'She called the home "clean and bright."',
            '"The home is clean and bright, but residents are at risk," she wrote.',
            omitted("clean and bright.", "clean and bright, but residents are at risk"),
        ),
        (
            '"I never saw the memo," Rusk said.',
            "RUSK: Um, I never, uh, saw the the memo.\n\nHOST: Thank you.",
            CONFIRMED,
        ),
        ('"[The merger] was a mistake," she said.', '"It was a mistake," she said of the merger.', CONFIRMED),
        (
            '"We have never ... missed a tide," he said.',
            '"We have never, not once, missed a tide," he said.',
            CONFIRMED,
        ),
        (
            '"It is a disgrace ... and he must go," she said.',
            '"It is a disgrace, frankly, and he must go," she said.',
            CONFIRMED,
        ),
        (
            "“We aren’t leaving, and we will fight,” Holt said.",
            '"We aren\'t leaving," Holt told the crowd, "and we will fight."',
            CONFIRMED,
        ),
    ],
)
def test_a_quotation_is_held_to_the_word(claim, source, expected):
    assert fooled(claim, source) == expected


def test_an_altered_quotation_comes_with_its_correction():
    [deviation] = finding_for(
        '"We will close the old plant," Volk said.', '"We may close the old plant," Volk said.'
    ).deviations[:1]
    assert deviation.suggested_wording == '"We may close the old plant," Volk said.'


def test_a_long_run_of_the_same_words_finds_an_altered_quotation():
    claim = 'Outside court on a wet morning, her lawyer told reporters: "We will keep on fighting until we win."'
    assert finding_for(claim, '"We will keep on fighting until we drop."').deviations[0].type == "misquotation"


def test_an_aside_that_makes_an_exception_may_not_be_cut():
    claim, source = '"Staff ... will get a rise," Lee said.', '"Staff, but not the nurses, will get a rise," Lee said.'
    assert fooled(claim, source)[:2] == ("refute", "misquotation")


@pytest.mark.parametrize(
    ("ours", "theirs", "stance"),
    [
        ("10%", "10 per cent", "confirm"),
        ("$5 million", "$5m", "confirm"),
        ("a program of honor", "a programme of honour", "confirm"),
        ("10%", "10 percentage points", "refute"),
        ("$5 billion", "$5m", "refute"),
    ],
)
def test_house_style_is_no_misquotation(ours, theirs, stance):
    words = '"They promised us {} last spring," Holt said.'
    assert fooled(words.format(ours), words.format(theirs))[0] == stance


SPEECH = '"We have waited long enough for this bridge," Holt said. "The town cannot take another winter without it."'


@pytest.mark.parametrize(
    ("claim", "stance", "words"),
    [
        (
            '"We have waited long enough for this bridge. The town cannot take another winter without it," Holt said.',
            "confirm",
            None,
        ),
        ('Holt said: "We have waited long enough - for this bridge!"', "confirm", None),
        (
            '"We have waited long enough for this bridge. It was promised in the spring," Holt said.',
            "nuance",
            "It was promised in the spring",
        ),
        ('"The town cannot take another summer without it," Holt said.', "refute", "summer"),
        ('"The town cannot take another winter without help," Holt said.', "refute", "help"),
    ],
)
def test_another_cut_of_a_quotation_refutes_nothing_and_a_changed_word_does(claim, stance, words):
    finding = finding_for(claim, SPEECH, cited=False, believes={claim: YES})
    assert (finding.stance, finding.deviations[0].claim_value if finding.deviations else None) == (stance, words)


def test_words_outside_the_sources_quotation_marks_are_no_record_of_the_speech():
    claim = '"Our committee is already working to secure further witnesses and documents," Holt said.'
    source = 'Holt said that his panel was "already working to secure further witnesses and documents."'
    assert finding_for(claim, source, cited=False, believes={claim: YES}).stance == "nuance"


def test_a_tidied_quotation_is_a_low_deviation_on_a_confirm():
    claim = '"We are going to finish the bridge by spring," Holt said.'
    finding = finding_for(claim, '"We are gonna finish the bridge by spring," Holt said.', believes={claim: YES})
    assert (finding.stance, [deviation.severity for deviation in finding.deviations]) == ("confirm", ["low"])


@pytest.mark.parametrize(("ours", "stance"), [("The", "nuance"), ("If that is so, the", "confirm")])
def test_a_quotation_keeps_its_opening_condition(ours, stance):
    words = '"{} board misled its members," Holt said.'
    assert fooled(words.format(ours), words.format("If that is so, the"))[0] == stance


@pytest.mark.parametrize(
    ("words", "stance", "cited_stance"),
    [
        ("The town cannot take another winters without it", "nuance", "refute"),
        ("The town cannot take another winter without this", "nuance", "refute"),
        ("The town cannot take winter without it", "nuance", "refute"),
        ("The town can take another winter without it", "refute", "refute"),
    ],
)
def test_another_reporters_record_refutes_only_where_the_sense_differs(words, stance, cited_stance):
    claim = f'"{words}," Holt said.'
    findings = [finding_for(claim, SPEECH, cited=cited, believes={claim: YES}) for cited in (False, True)]
    assert [finding.stance for finding in findings] == [stance, cited_stance]
    assert all(finding.deviations for finding in findings)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("I’d like to know who paid for the bridge", "I would like to know who paid for the bridge"),
        ("We will finish the bridge by next spring", "We'll finish the bridge by next spring"),
        ("I do not know who paid for the bridge", "I dont know who paid for the bridge"),
        ("They say that we paid for it, and we didn't", "They say that we paid for it, and we did not"),
    ],
)
def test_a_contraction_at_either_end_is_a_tidying(ours, theirs):
    claim = f'"{ours}," Holt said.'
    finding = finding_for(claim, f'Holt rose. "{theirs}," Holt said.', believes={claim: YES})
    assert (finding.stance, [deviation.severity for deviation in finding.deviations]) == ("confirm", ["low"])


@pytest.mark.parametrize(
    ("words", "is_confirmed"),
    [("We will [never] close the", False), ("We will close the [Kelby]", False), ("[W]e will close the", True)],
)
def test_what_the_writer_put_in_brackets_is_checked(words, is_confirmed):
    quotation = '"{} plant at the end of next year," Holt said.'
    finding = finding_for(quotation.format(words), quotation.format("We will close the"))
    assert (finding.stance == "confirm") is is_confirmed


@pytest.mark.parametrize("changed", ["school[s]", "[s]chool"])
def test_a_bracketed_letter_hides_no_changed_word(changed):
    quotation = '"The contractor cheated the {} out of millions of dollars," Holt said.'
    assert fooled(quotation.format(changed), quotation.format("city"))[0] == "refute"


def test_a_masked_word_is_no_other_word():
    quotation = '"I will not pay for that {} wall, now or ever," Holt said.'
    assert finding_for(quotation.format("bloody"), quotation.format("b***dy"), cited=False).stance == "nuance"
