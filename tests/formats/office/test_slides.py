import io

from pptx import Presentation
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE

from tests.formats.reading import read, texts


def test_slides_are_read_from_the_top_with_their_groups_tables_and_charts():
    deck, saved = Presentation(), io.BytesIO()
    slide, hidden = (deck.slides.add_slide(deck.slide_layouts[5]) for _ in "ab")
    hidden.shapes.title.text = "An old plan"
    hidden.element.set("show", "0")
    slide.shapes.title.text, slide.notes_slide.notes_text_frame.text = "Recycling", "Say 75%."
    shares = CategoryChartData(number_format="0%")
    shares.categories = ["Glass"]
    shares.add_series("Share", [0.57])
    slide.shapes.add_chart(XL_CHART_TYPE.PIE, 0, 300, 9, 9, shares)
    table = slide.shapes.add_table(2, 2, 0, 200, 9, 9).table
    for cell, words in zip(table.iter_cells(), ("Year", "Tonnes", "2024", "310"), strict=True):
        cell.text = words
    line = slide.shapes.add_group_shape().shapes.add_textbox(0, 100, 9, 9).text_frame.paragraphs[0]
    for words, strike in (("It rose to ", "noStrike"), ("75%", "sngStrike"), ("57%.", "noStrike")):
        run = line.add_run()
        run.text, run.hyperlink.address = words, "http://a.example"
        run._r.get_or_add_rPr().set("strike", strike)
    slide.shapes.add_textbox(deck.slide_width + 9, 100, 9, 9).text_frame.text = "Dragged off the edge"
    deck.save(saved)

    document = read(saved.getvalue())
    assert texts(document) == ["Recycling", "It rose to 57%.", "Year | Tonnes", "2024 | 310", " | Share", "Glass | 57%"]
    assert ([note.text for note in document.notes], document.urls) == (["Say 75%."], ("http://a.example",))
    assert "Hidden slides were left out." in document.notices
