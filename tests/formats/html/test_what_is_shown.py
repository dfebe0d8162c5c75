import pytest

from tests.formats.reading import OPENING, added, cells, page, read

FACT = "A permit costs £84 a year."


@pytest.mark.parametrize(
    "markup",
    [
        '<button aria-controls="a" aria-expanded="false">Cost</button><div id="a" hidden>{}</div>',
        '<a data-bs-toggle="collapse" href="#a">Cost</a><div id="a" style="display: none">{}</div>',
        '<style>.panel{{display:none}}</style><button class="accordion">Cost</button><div class="panel">{}</div>',
        '<div class="faq-answer hidden">{}</div>',
        '<div class="tab-pane d-none">{}</div>',
        '<section role="tabpanel" hidden>{}</section>',
        '<ul class="nav-tabs"><li><a href="#a">Cost</a></ul><div id="a" style="display: none">{}</div>',
        '<button onclick="show(&quot;a&quot;)">Read more</button><div id="a" hidden>{}</div>',
        '<button @click="open = !open">Cost</button><div x-show="open" style="display: none">{}</div>',
        '<h3><button aria-expanded="false">Cost</button></h3><div hidden>{}</div>',
        '<button aria-expanded="false">Cost</button><div hidden>{}</div>',
        '<style>.p{{display:none}} .p.active{{display:block}}</style><div class="p">{}</div>',
        '<style>.p{{display:none}} input:checked ~ .p{{display:block}}</style><div class="p">{}</div>',
        "<dl><dt>Cost</dt><dd hidden>{}</dd></dl>",
        '<section id="comments"><h2>4. Summary of written comments</h2>{}</section>',
        "<details><summary>Cost</summary>{}</details>",
        '<section class="public-comments"><h2>Public comments</h2>{}</section>',
    ],
)
def test_what_a_click_opens_is_read(markup):
    assert FACT in added(read(page(markup.format(f"<p>{FACT}</p>"))))


@pytest.mark.parametrize(
    "markup",
    [
        "<div hidden>{}</div>",
        '<div class="accordion"><div class="accordion-body"></div></div><div hidden>{}</div>',
        '<style>a::after, .law > .old{{text-decoration:line-through}}</style><div class="law"><div class="old">{}'
        "</div></div>",
        '<div class="line-through">{}</div>',
        '<button aria-controls="a" aria-haspopup="dialog">Join</button><div id="a" hidden>{}</div>',
    ],
)
def test_other_hidden_text_is_not(markup):
    assert added(read(page(markup.format(f"<p>{FACT}</p>")))) == []


def test_a_panel_is_read_under_its_title():
    tabs = "".join(f'<button role="tab" aria-controls="y{year}">{year}</button>' for year in (2023, 2024))
    panels = '<div id="y2023"><p>Fares rose.</p></div><div id="y2024" hidden><p>Fares fell.</p></div>'
    assert added(read(page(tabs + panels))) == ["2023", "Fares rose.", "2024", "Fares fell."]
    folded = f'<h2><button aria-expanded="false" aria-controls="a">Cost</button></h2><p id="a" hidden>{FACT}</p>'
    assert added(read(page(folded))) == ["Cost", FACT]


@pytest.mark.parametrize(("title", "attributes"), [("Storm live: trains stop", ""), ("Storm", 'class="live-post"')])
def test_a_live_blogs_later_posts_are_not_other_stories(title, attributes):
    later = f"<article {attributes}><p>The pier has collapsed.</p></article>"
    assert "The pier has collapsed." in read(page(f"<p>{OPENING}</p>" * 4, title=title, after=later)).text


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("It costs 12<sup>50</sup> €.", "It costs 12.50 €."),
        ("It costs $3.49<sup>9</sup>/gal.", "It costs $3.49/gal."),
        ("It is <math><mn>3</mn><mfrac><mn>3</mn><mn>4</mn></mfrac></math>%.", "It is 3 3/4%."),
        ("It is <math><msup><mn>10</mn><mn>6</mn></msup></math>.", "It is 10⁶."),
        ('Theft: <span class="stat down">14%</span>.', "Theft: down 14%."),
        ('Theft: <span class="drop-down">14%</span>.', "Theft: 14%."),
        ('It has <b class="counter" data-target="1,500">1</b> homes.', "It has 1,500 homes."),
        ('It rose.<span class="sidenote">Not in Wales.</span>', "It rose. Not in Wales."),
        ("Result: <select><option>Pass<option selected>Fail</select>", "Result: Fail"),
        ('Rats? <input type="radio"> Yes <input type="radio" checked> No', "Rats? No"),
        ('<span role="cell">385</span><span role="cell">12</span>', "385 | 12"),
        ("It costs $19<sup>99</sup> a month.", "It costs $19.99 a month."),
        ('It costs £<b>19</b><span class="price-cents">99</span> a month.', "It costs £19.99 a month."),
        ("It rose by 19<sup>12</sup> points.", "It rose by 19 points."),
        ("It is 3<sup>1</sup>&frasl;<sub>4</sub> inches.", "It is 3 1⁄4 inches."),
        ("It is 3<sup>1</sup>/<sub>2</sub> inches.", "It is 3 1/2 inches."),
        ('It is 3<span class="num">1</span>⁄<span class="den">4</span> inches.', "It is 3 1⁄4 inches."),
        ('We planted <span data-target="74500">0</span> trees.', "We planted 74500 trees."),
        ('We raised <b data-to-value="1,200">$0+</b> in all.', "We raised $1,200+ in all."),
        ('We fed <span class="purecounter" data-purecounter-end="310"></span> people.', "We fed 310 people."),
        ('We lost <span data-count="9">4</span> boats.', "We lost 4 boats."),
        ('Burglary <i class="fa fa-arrow-down"></i> 14%', "Burglary down 14%"),
        ('Theft <span class="material-icons">arrow_upward</span>9%', "Theft up 9%"),
        ('Theft 9% <img src="/i/trend-down.svg">', "Theft 9% down"),
        ("Burglary ▼14%, theft ↑ 9%", "Burglary down 14%, theft up 9%"),
        ('Read on <i class="fa fa-arrow-down"></i> below.', "Read on below."),
    ],
)
def test_a_figure_is_read_as_it_is_shown(markup, expected):
    assert added(read(page(f"<p>{markup}</p>"))) == [expected]


def table(*rows):
    return cells(read(page(f"<table>{''.join(f'<tr>{row}</tr>' for row in rows)}</table>")))


@pytest.mark.parametrize(
    ("yes", "no"),
    [
        ('<img alt="Yes" src="a.png">', '<img alt="Not available" src="b.png">'),
        ('<img src="/icons/tick.png">', '<img src="/icons/cross.png">'),
        ('<i class="fas fa-check"></i>', '<i class="fas fa-times"></i>'),
        ('<svg><use href="#icon-check"/></svg>', '<svg role="img"><title>No</title></svg>'),
        ('<svg role="img"><title>Yes</title></svg>', "<svg><title>No</title></svg>"),
        ('<span class="material-icons">done</span>', '<span class="material-icons">close</span>'),
        ('<span class="sr-only">Yes</span>', '<i class="bi bi-x"></i><span class="sr-only">No</span>'),
        ("<input type=checkbox checked>", "<input type=checkbox>"),
        ("✔️", "✘"),
    ],
)
def test_a_cell_with_only_an_icon_says_yes_or_no(yes, no):
    assert table("<th>Stop<th>Lift", f"<td>Wick<td>{yes}", f"<td>Holm<td>{no}") == [["Wick", "Yes"], ["Holm", "No"]]


def test_a_crossed_item_is_denied():
    listed = '<ul><li><i class="fa fa-check"></i> Lift</li><li><i class="fa fa-times"></i> Parking</li></ul>'
    assert added(read(page(listed))) == ["Lift", "No: Parking"]


def test_a_filings_signs_join_their_figures():
    assert table(
        "<td><td colspan=3>2024<td><td colspan=3>2023",
        "<td>Revenue<td>$<td>842<td><td><td>$<td>715<td>",
        "<td>Net income<td colspan=2>(63<td>)<td><td><td>28<td>",
        "<td>Margin<td><td>(7.5<td>)%<td><td><td>3.9<td>%",
    ) == [["Revenue", "$842", "$715"], ["Net income", "(63)", "28"], ["Margin", "(7.5)%", "3.9%"]]


def test_a_figure_stays_under_its_year_beside_a_column_of_units():
    assert table("<th>Item<th>Unit<th>2024", "<td>Revenue<td>$<td>842") == [["Revenue", "", "$842"]]


@pytest.mark.parametrize("heading", ["<th colspan=2>{}", "<td><b>{}</b><td>"])
def test_a_row_is_read_with_the_heading_of_its_group(heading):
    east, west = heading.format("East"), heading.format("West")
    rows = table("<th>Type<th>Loans", east, "<td>Books<td>4", "<td>Maps<td>3", west, "<td>Maps<td>6", "<td>Total<td>13")
    assert rows == [["East, Books", "4"], ["East, Maps", "3"], ["West, Maps", "6"], ["Total", "13"]]


@pytest.mark.parametrize("label", ["<td>", "<th scope=row>"])
def test_a_row_with_no_value_heads_nothing(label):
    rows = [["Wick", ""], ["Holm", "4"], ["Bex", "2"], ["Tarn", ""], ["Hale", "7"]]
    assert table("<th>Town<th>Loans", *(f"{label}{town}<td>{loans}" for town, loans in rows)) == rows


@pytest.mark.parametrize(("old", "new"), [("\n", "\r\n"), ("\n", "\r"), ("=\n", "= \n")])
def test_a_page_saved_as_mhtml_is_read_with_its_style_sheet_and_address(old, new):
    markup = page('<p class=3D"old">Fares fell.</p><p>It cost =E2=82=AC12=\n6,000, <a href=3D"/a">it says</a>.</p>')
    saved = (
        'From: <Saved by Blink>\nMIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"\n\n'
        "--b\nContent-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n"
        f"Content-Location: https://post.example/news\n\n{markup}\n"
        "--b\nContent-Type: text/css\n\n.old {display: none}\n--b--\n"
    )
    document = read(saved.replace(old, new))
    assert (added(document), document.urls) == (["It cost €126,000, it says."], ("https://post.example/a",))
