import pytest

from tests.formats.pdf.files import MISREPORTED, drawn, lines, text
from tests.formats.reading import read, reason, texts
from verification.errors import Reason
from verification.formats.notices import STRUCK_OUT

SHOWN, SECRET = "The trust will open a sixth form.", "The witness is Ana Ruiz."
OVER_THE_SECRET = "70 596 200 14 re f"
PICTURE = "q {} cm BI /W 1 /H 1 /BPC 8 /CS /G ID A EI Q "


def with_secret(before="", after="", **options):
    return read(drawn(f"{lines(SHOWN)} q {before} {text(SECRET, 72, 600)} {after} Q", **options))


@pytest.mark.parametrize(
    "hiding",
    [
        {"after": f"1 g {OVER_THE_SECRET}"},
        {"after": OVER_THE_SECRET},
        {"before": OVER_THE_SECRET},
        {"before": f"1 g {OVER_THE_SECRET}"},
        {"after": PICTURE.format("200 0 0 14 70 596")},
        {"before": "/Clear gs", "resources": "/ExtGState <</Clear <</ca 0>>>>"},
        {"annotations": ["/Subtype /Square /Rect [68 594 272 612] /IC [0 0 0]"]},
        {
            "before": "/OC /Old BDC",
            "after": "EMC",
            "info": "/Type /OCG /Name (Old)",
            "resources": "/Properties <</Old 3 0 R>>",
            "catalog": "/OCProperties <</OCGs [3 0 R] /D <</OFF [3 0 R]>>>>",
        },
    ],
    ids=["white box", "black box", "black on black", "white on white", "picture", "clear", "annotation", "layer"],
)
def test_text_that_leaves_no_ink_is_left_out(hiding):
    document = with_secret(**hiding)
    assert (document.text, document.notices) == (SHOWN, (STRUCK_OUT,))


@pytest.mark.parametrize(
    "showing",
    [
        {"after": f"/Pale gs 1 1 0 rg {OVER_THE_SECRET}", "resources": "/ExtGState <</Pale <</ca 0.4>>>>"},
        {"before": f"{OVER_THE_SECRET} 1 g"},
        {"after": "70 596 200 14 re S"},
        {"before": "/OC /New BDC", "after": text(SECRET, 72.2, 600) + "EMC"},
        {
            "before": "/OC /New BDC",
            "after": "EMC",
            "info": "/Type /OCG /Name (New)",
            "resources": "/Properties <</New 3 0 R>>",
            "catalog": "/OCProperties <</OCGs [3 0 R] /D <</ON [3 0 R]>>>>",
            "page_settings": "/Rotate 90",
        },
    ],
    ids=["highlight", "white on black", "frame", "struck twice for bold", "layer on a turned page"],
)
def test_text_that_shows_is_kept(showing):
    assert SECRET in with_secret(**showing).text


def test_a_figure_typed_over_a_covered_one_is_read_in_its_place():
    page = lines("It is worth 4.2 million in all.", "Work begins in May.") + "q 1 g 117 697 16 11 re f Q "
    assert read(drawn(page + text("6.8", 118, 700))).text.startswith("It is worth 6.8 million in all.")


def test_a_text_layer_behind_its_scan_is_read():
    page = lines(*[SHOWN] * 4) + PICTURE.format("612 0 0 792 0 0")
    assert read(drawn(page)).text.count(SHOWN) == 4


@pytest.mark.parametrize("font", MISREPORTED)
def test_a_minus_is_known_by_its_shape(font):
    assert (
        read(drawn(text("Growth was \\0032.4% after 21%.", 72, 700, font=font))).text == "Growth was −2.4% after 21%."
    )


def test_an_m_in_a_symbol_font_is_a_mu():
    page = "BT 72 700 Td /Plain 10 Tf (It held 12 ) Tj /Greek 10 Tf (m) Tj /Plain 10 Tf (g in all.) Tj ET"
    assert read(drawn(page)).text == "It held 12 μg in all."


def test_a_minus_that_is_only_a_line_is_read():
    page = text("Growth was", 72, 700) + "128 702.4 5 0.6 re f " + text("2.4% in all.", 134, 700)
    assert "−2.4%" in read(drawn(page)).text


FINDINGS = lines("Rodents were found.", "Food was too warm.", "The shop was closed.", x=92, step=20)


def test_only_a_ticked_field_says_anything():
    fields = [
        f"/Subtype /Widget /FT /Btn /T (Box{y}) /Rect [72 {y} 84 {y + 12}] /V /{state} /AS /{state}"
        f" /AP <</N <</Yes 3 0 R /Off 3 0 R>>>>"
        for y, state in ((698, "Off"), (678, "Yes"), (658, "Off"))
    ]
    assert texts(read(drawn(FINDINGS, annotations=fields))) == ["☒ Food was too warm."]


@pytest.mark.parametrize("tick", ["74 683 m 77 680 l 81 687 l S", text("X", 74, 680)], ids=["drawn", "typed"])
def test_a_printed_form_is_read_by_its_ticks(tick):
    squares = "".join(f"72 {y} 10 10 re S " for y in (698, 678, 658))
    assert texts(read(drawn(FINDINGS + squares + tick))) == ["☒ Food was too warm."]
    assert "Rodents were found." in read(drawn(FINDINGS + squares)).text


def test_a_printed_forms_boxes_may_be_round():
    ring = "82 5 m 82 8 80 10 77 10 c 74 10 72 8 72 5 c 72 2 74 0 77 0 c 80 0 82 2 82 5 c S"
    rings = "".join(f"q 1 0 0 1 0 {y} cm {ring} Q " for y in (698, 678, 658))
    assert texts(read(drawn(FINDINGS + rings + "75 681 4 4 re f"))) == ["☒ Food was too warm."]


def test_a_garbled_page_is_not_read():
    sentence = "The auditors ask the council to review its prices and opening hours at the sports centre"
    garbled = lines("".join(letter if letter == " " else chr(ord(letter) - 29) for letter in sentence.replace("y", "")))
    assert reason(drawn(garbled)) is Reason.NO_TEXT_LAYER
    document = read(drawn(lines(SHOWN), garbled))
    assert document.text == SHOWN
    assert document.notices[0].endswith(": 2.")
