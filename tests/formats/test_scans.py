import io

import pytest
from PIL import Image, ImageChops

from tests.formats.office.files import zipped
from tests.formats.pdf.files import drawn, lines, rows, text
from tests.formats.reading import cells
from verification.config import Limits
from verification.errors import Reason, Unavailable
from verification.formats import File, Recogniser, read_file
from verification.formats.pdf import render_page
from verification.formats.scans.order import Strip, in_reading_order
from verification.formats.scans.pictures import picture_of

FIRST, SECOND = "The council issued 1,274 fines in the year.", "Most of them were for dropping litter."
SMALL_PAGE = "/CropBox [60 640 300 720]"


def picture(commands=None):
    page = picture_of(drawn(commands or lines(FIRST, SECOND, step=14), page_settings=SMALL_PAGE), 1)
    return page.resize((720, 240))


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def scan(data, recogniser=None):
    return read_file(File("a", data), Limits(), recogniser or Recogniser())


def strips(*lines):
    return [Strip(words, left, 20 * row, left + width, 20 * row + 16) for words, left, row, width in lines]


def test_columns_of_prose_are_read_down_between_their_headline_and_footer():
    columns = [(f"column {n} and line {row}", 110 * n, row, 100) for n in range(3) for row in range(1, 5)]
    page = strips(("A headline over them all", 0, 0, 320), *columns, ("A footer", 0, 5, 320))
    assert in_reading_order(sorted(page, key=lambda strip: strip.top)) == page


def test_a_table_is_read_across():
    page = strips(
        *((words, left, row, 90) for row in range(5) for words, left in (("Fines for litter in town", 0), ("12", 200)))
    )
    assert in_reading_order(page[::-1]) == page


def test_a_faxs_dots_are_made_square_and_clear_ground_is_white():
    assert picture_of(saved(Image.new("1", (200, 100)), "TIFF", dpi=(200, 100)), 1).size == (200, 200)
    assert picture_of(saved(Image.new("RGBA", (9, 9))), 1).getpixel((4, 4)) == (255, 255, 255)


def test_a_damaged_image_says_so():
    with pytest.raises(Unavailable, match="damaged"):
        scan(b"\x89PNG\r\n\x1a\n")


@pytest.mark.model
def test_an_image_is_read_sideways_and_askew():
    document = scan(saved(picture().rotate(-86, Image.Resampling.BICUBIC, expand=True, fillcolor="white"), "JPEG"))
    assert " ".join(document.text.split()) == f"{FIRST} {SECOND}"
    assert "OCR" in document.notices[0]


@pytest.mark.model
def test_a_scanned_table_keeps_its_columns():
    table = rows(("Town", "Fines", "Paid"), ("Wick", "310", "204"), ("Holm", "85", "61"), xs=(72, 160, 240))
    assert cells(scan(zipped({"table.png": saved(picture(table))}))) == [["Wick", "310", "204"], ["Holm", "85", "61"]]


@pytest.mark.model
def test_a_scans_picture_counts_and_not_its_text_layer():
    page = picture().convert("L")
    image = f"q 240 0 0 80 60 640 cm BI /W 720 /H 240 /BPC 8 /CS /G /F /AHx ID {page.tobytes().hex()}> EI Q "
    data = drawn(image + "3 Tr " + text(FIRST.replace("1,274", "7,214"), 72, 700), page_settings=SMALL_PAGE)
    assert scan(data).text.startswith(FIRST)


@pytest.mark.model
def test_an_interrupted_scan_goes_on_where_it_stopped(tmp_path):
    data = saved(picture(lines(FIRST)), "TIFF", save_all=True, append_images=[picture(lines(SECOND))])

    def stop_after_one(step):
        if (step.done, step.total) == (1, 2):
            raise InterruptedError

    with pytest.raises(InterruptedError):
        scan(data, Recogniser(folder=tmp_path, on_progress=stop_after_one))
    [kept] = tmp_path.glob("*/1")
    kept.write_bytes(kept.read_bytes().replace(b"fines", b"FINES"))
    document = scan(data, Recogniser(folder=tmp_path))
    assert [(block.page, block.span.of(document.text)) for block in document.blocks] == [
        (1, FIRST.replace("fines", "FINES")),
        (2, SECOND),
    ]


@pytest.mark.model
def test_a_passage_is_marked_on_the_upright_picture():
    data = saved(picture().rotate(180))
    marked = Image.open(io.BytesIO(render_page(data, 1, SECOND, Limits(), scans := scan(data).scans)))
    red, _, blue = marked.split()
    _, top, _, bottom = ImageChops.subtract(red, blue).getbbox()
    assert 65 < top < 95 < bottom < 125  # the second line's baseline is at 102
    cutting = Image.open(io.BytesIO(render_page(data, 1, SECOND, Limits(), scans, cutting=True)))
    assert bottom - top < cutting.height < marked.height


@pytest.mark.model
def test_a_photograph_with_no_text_says_so():
    with pytest.raises(Unavailable) as failure:
        scan(saved(Image.linear_gradient("L")))
    assert failure.value.reason is Reason.NO_TEXT_LAYER
