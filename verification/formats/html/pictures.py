"""What a reader takes from things that hold no text, or the wrong one: icons, forms, formulas and counters."""

import re
from collections.abc import Iterator
from itertools import islice

from bs4 import Tag
from bs4.element import PageElement

from verification.formats.html.footnotes import short_text
from verification.formats.html.styles import attribute
from verification.formats.raised import fraction, grouped, power
from verification.formats.signs import CROSS, DOWN, EMPTY_BOX, TICK, TICKED_BOX, UP

ICON_TAGS = ("i", "span", "svg", "img", "em", "div", "mat-icon")
ICON_FONT = re.compile(r"material-(?:icons|symbols)|mat-icon")
ICON_CLASS = re.compile(r"icon|arrow|trend|caret|tick|check|cross|\b(?:fa|bi|mdi|ti|up|down|yes|no)\b", re.IGNORECASE)
FOR_SCREEN_READERS = re.compile(r"sr-only|visually-?hidden|screen-reader")
DESCRIPTIONS = ("alt", "aria-label", "title")
SIGNS = {
    sign: re.compile(rf"(?<![a-z])(?:{names})(?![a-z])")
    for sign, names in {
        DOWN: "down|downwards?|decreased?|arrowdown|downarrow",
        UP: "up|upwards?|increased?|arrowup|uparrow",
        CROSS: "no|not|cross|times|xmark|x|close|cancel|clear|ban|false|unavailable|unchecked",
        TICK: "yes|check|checkmark|checked|tick|done|true|available|included",
    }.items()
}
COUNTER_END = re.compile(
    r"data-(?:[a-z]+-)?(?:target|count|counter|countup|to|end|final|stop|number|num|val)(?:-?val(?:ue)?|-to)?|data-value"
)
COUNTER_START = re.compile(r"(?P<before>[$£€]?)(?:0+(?:[.,]0+)?)(?P<after>\D{0,12})")
COUNTER_NAME = re.compile(r"counter|count-?(?:up|to)|odometer", re.IGNORECASE)
TREND = re.compile(
    r"(?:^|\s|(?:trend|change|delta|arrow|stat|is)[-_]{1,2})(?:(?P<down>down|decrease)|up|increase)(?!\S)"
)
BARE_PERCENT = re.compile(r"\d[\d.,]{0,8} ?%")
NUMBER = re.compile(r"-?\d[\d,]{0,18}(?:\.\d{1,6})?")
LONGEST_DESCRIPTION, MOST_WORDS_FOR_A_SIGN = 60, 3


def pictured(element: Tag, block: Tag, *, opens_block: bool) -> str | None:
    """The text that stands for the element, if any. `block` is the paragraph, item or cell that it is in."""
    if element.name == "input":
        is_a_record = block.name in ("td", "p", "li") or element.has_attr("disabled") or element.has_attr("readonly")
        is_a_box = is_a_record and attribute(element, "type") in ("checkbox", "radio")
        return f"{TICKED_BOX if element.has_attr('checked') else EMPTY_BOX} " if is_a_box else None
    if element.name == "select":
        is_an_answer = block.name == "td" or (block.name == "p" and not opens_block)
        return short_text(chosen) if is_an_answer and (chosen := element.find("option", selected=True)) else None
    if element.name in ("mfrac", "msup", "msqrt"):
        return _formula(element)
    return _counted(element) or _with_drawn_arrow(element) or _icon(element, block, opens_block)


def _formula(element: Tag) -> str:
    """MathML, on one line. Read as bare text, 3¾ would be 334."""
    parts = [_formula(child) for child in element.children if isinstance(child, Tag)]
    match element.name, parts:
        case "mfrac", [above, below]:
            return fraction(above, below)
        case "msup", [base, exponent]:
            return base + power(exponent)
        case "msqrt", _:
            return f"√{grouped(''.join(parts))}"
        case _:
            return "".join(parts) or element.get_text(strip=True)


def _with_drawn_arrow(element: Tag) -> str | None:
    """A style sheet draws the arrow of `<span class="down">14%</span>`."""
    if (trend := TREND.search(attribute(element, "class"))) and BARE_PERCENT.fullmatch(
        text := short_text(element) or ""
    ):
        return f" {DOWN if trend['down'] else UP} {text}"
    return None


def _counted(element: Tag) -> str | None:
    """A counter starts at 0, and a script runs it up to the value in one of its attributes."""
    ends = (
        str(value) for key, value in element.attrs.items() if key.startswith("data-") and COUNTER_END.fullmatch(key)
    )
    if not (end := next(filter(NUMBER.fullmatch, ends), None)) or element.name in ("td", "th", "li", "a", "option"):
        return None
    text = short_text(element)
    if text == "" and "count" in attribute(element, "class").lower():
        return end
    if text and NUMBER.fullmatch(text) and COUNTER_NAME.search(attribute(element, "class")):
        return text if text.replace(",", "") == end else end
    start = COUNTER_START.fullmatch(text or "")
    return f"{start['before']}{end}{start['after']}" if start else None


def _icon(element: Tag, block: Tag, opens_block: bool) -> str | None:
    if element.name not in ICON_TAGS or not (element.attrs or element.name == "svg"):
        return None
    classes = attribute(element, "class")
    is_picture = element.name in ("svg", "img")
    if not (
        is_picture or ICON_CLASS.search(classes) or ICON_FONT.search(classes) or attribute(element, "role") == "img"
    ):
        return None
    text = short_text(element) or ""
    if text and not (is_picture or ICON_FONT.search(classes)):
        return None
    description = next(filter(None, (*(attribute(element, key) for key in DESCRIPTIONS), text)), "")
    use = element.find("use") if element.name == "svg" else None
    address = (
        attribute(use, "href") or attribute(use, "xlink:href") if isinstance(use, Tag) else attribute(element, "src")
    )
    names = description or f"{classes} {'' if address.startswith('data:') else address.rpartition('/')[2]}"
    sign = next((sign for sign, pattern in SIGNS.items() if pattern.search(names.lower())), None)
    sign = sign if len(description.split()) <= MOST_WORDS_FOR_A_SIGN else None
    if block.name in ("td", "th") and opens_block and not _has_words(block, text):
        return sign or (description if 0 < len(description) <= LONGEST_DESCRIPTION else None)
    if sign in (UP, DOWN) and _is_beside_a_figure(element):
        return f" {sign} "
    return f"{sign} " if sign == CROSS and block.name == "li" and opens_block else None


def _has_words(cell: Tag, own: str) -> bool:
    """Apart from the icon's own, and any that are written for screen readers."""
    return cell.get_text(strip=True) not in (own, own + spoken_text(cell))


def spoken_text(cell: Tag) -> str:
    """What a screen reader is given in place of a picture that a style sheet draws."""
    return "".join(span.get_text(strip=True) for span in cell.find_all(class_=FOR_SCREEN_READERS))


def _is_beside_a_figure(icon: Tag) -> bool:
    if icon.parent and icon.parent.name in ("span", "b", "i", "strong") and len(icon.parent.contents) == 1:
        icon = icon.parent
    return (
        bool(re.match(r"[$£€]?\d", text_beside(icon.next_siblings))) or text_beside(icon.previous_siblings)[-1:] == "%"
    )


def text_beside(siblings: Iterator[PageElement]) -> str:
    texts = ((short_text(node) or "") if isinstance(node, Tag) else str(node).strip() for node in islice(siblings, 3))
    return next(filter(None, texts), "")
