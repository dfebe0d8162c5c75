import pytest

from tests.formats.reading import read


def turns(document):
    return [(block.speaker, block.timestamp, block.span.of(document.text)) for block in document.blocks]


def speakers(document):
    return [block.speaker for block in document.blocks]


def test_srt_cues_are_joined_into_sentences():
    document = read(
        "1\r\n00:00:01,000 --> 00:00:03,000\r\nRUSK: <i>I never</i> saw\r\n\r\n"
        "2\r\n00:00:03,000 --> 00:00:04,000\r\nthe memo of\r\n2019\r\n\r\n"
        "3\r\n01:02:03,000 --> 01:02:04,000\r\n- Who did?\r\n"
    )
    assert turns(document) == [
        ("RUSK", "00:00:01", "RUSK: I never saw the memo of 2019"),
        (None, "01:02:03", "Who did?"),
    ]


def test_vtt_voices_notes_and_rolling_captions():
    document = read(
        "WEBVTT\n\nNOTE It cost nine million.\n\n"
        "intro\n00:01.000 --> 00:02.000 align:start\n<v Ana Ruiz>It cost six\n\n"
        "00:02.000 --> 00:03.000\nIt cost six\nmillion &amp; more.\n\n"
        "00:09.000 --> 00:10.000\n<v Ana Ruiz>We paid.</v>\n\n"
        "00:11.000 --> 00:12.000\n<v Tom Bell>We paid.\n"
    )
    assert turns(document) == [
        ("Ana Ruiz", "00:00:01", "Ana Ruiz: It cost six million & more."),
        ("Ana Ruiz", "00:00:09", "We paid."),
        ("Tom Bell", "00:00:11", "Tom Bell: We paid."),
    ]


@pytest.mark.parametrize(
    ("name", "sample"),
    [
        ("a.txt", "ANA RUIZ, Chair: Order.\nTOM BELL (Port of Hale): No.\nRUIZ: Why?"),
        ("a.md", "**ANA RUIZ:** Order.\n**TOM BELL:** No.\n**RUIZ:** Why?"),
        ("a.html", "<p><b>ANA RUIZ:</b> Order.<br>TOM BELL: No.</p><p>RUIZ: Why?</p>"),
    ],
)
def test_turns_in_any_format(name, sample):
    assert speakers(read(sample, name)) == ["ANA RUIZ", "TOM BELL", "ANA RUIZ"]


@pytest.mark.parametrize("label", ["Ana Ruiz [00:14:02]: ", "[00:14:02] Ana Ruiz: ", "Ana Ruiz  00:14:02\n"])
def test_timestamps(label):
    last = read(f"REPORTER: Did you?\n\n{label}I did not.").blocks[-1]
    assert (last.speaker, last.timestamp) == ("Ana Ruiz", "00:14:02")


def test_a_turn_lasts_until_the_next():
    document = read("Recorded on Monday.\n\nRuiz: No.\n\nNot at all.\n\nBell: Why?\n\nRuiz: Cost.")
    assert speakers(document) == [None, "Ruiz", "Ruiz", "Bell", "Ruiz"]


def test_an_exchange_needs_only_one_speaker_to_return():
    document = read("Ruiz: No.\n\nBell: Why?\n\nOrr: Cost.\n\nHale: Quite.\n\nRuiz: Yes.")
    assert speakers(document) == ["Ruiz", "Bell", "Orr", "Hale", "Ruiz"]


@pytest.mark.parametrize(
    "text",
    [
        "SOURCE: The Post\nNOTE: Figures are provisional.",
        "Director: Ana Ruiz\nWriter: Tom Bell\nStudio: Hale\nBudget: $4m\nLength: 90 minutes",
        "He said this: no.\nShe said that: yes.",
    ],
)
def test_labels_that_name_no_speaker(text):
    assert set(speakers(read(text))) == {None}


def test_a_short_exchange_may_have_a_heading_and_a_date():
    names = ["Ann Voss (Chair)", "Tom Weir (Treasurer)", "Ida Roe", "Piet Lazenby", "Una Gale", "Tom Weir"]
    page = "<h1>Board meeting</h1><p>16 October 2025</p>" + "".join(f"<p>{name}: I agree.</p>" for name in names)
    assert speakers(read(page, "meeting.html"))[2:4] == ["Ann Voss", "Tom Weir"]
