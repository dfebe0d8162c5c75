import pytest

from verification.engine.words import comes_after, cue, in_mid_sentence, plain, terms_of


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("stole", "stealing"),
        ("organised", "organizes"),
        ("harbour", "Harbor's"),
        ("buses", "Bus"),
        ("four", "4"),
        ("1,240", "1240"),
        ("5.0", "5"),
        ("José", "jose"),
        ("Sept.", "September"),
    ],
)
def test_forms_of_a_word_share_a_term(one, other):
    assert terms_of(one) == terms_of(other) != []


def test_function_words_have_no_term():
    assert terms_of("They may tell us of the US in May") == ["tell", "us", "may"]


def test_a_cue_does_not_take_the_month_for_the_verb():
    assert cue(["may"]).findall("In May it may rain.") == ["may"]


@pytest.mark.parametrize(
    ("text", "expected"), [("rose by ", True), ("By ", True), ("Derby ", False), ("by a ", False), ("", False)]
)
def test_only_whole_words_stand_before_a_position(text, expected):
    assert comes_after(f"{text}two", len(text), "by", "up to") is expected


@pytest.mark.parametrize(
    ("listed", "written"), [("thousand", "Thou\u017fand"), ("five", "F\u0131ve"), ("six", "S\u0130X")]
)
def test_whatever_a_cue_matches_is_found_in_its_list(listed, written):
    assert plain(cue([listed]).fullmatch(written)[0]) == listed


@pytest.mark.parametrize(
    ("words", "expected"), [("About 9", "about 9"), ("Up to 5", "up to 5"), ("A third", "a third"), ("R 500", "R 500")]
)
def test_only_a_sentences_capital_is_lost_in_mid_sentence(words, expected):
    assert in_mid_sentence(words) == expected
