"""A file's title, authors and dates. Its properties tell when it was made, so dates come only from what it prints."""

import re
from collections.abc import Sequence
from itertools import chain

from verification.engine.document import Metadata
from verification.formats.dates import MODIFIED_LABEL, PUBLISHED_LABEL, dates_in
from verification.formats.inline import plain

# What software fills in when the writer has not.
NO_TITLE = re.compile(
    r"^(?:untitled|microsoft (?:word|powerpoint) - |(?:word )?document ?\d*$|powerpoint presentation$|title$)"
    r"|\.(?:docx?|odt|pdf|indd|qx[dp]|tex|dvi|rtf|txt|xlsx?|pptx?|html?)$",
    re.IGNORECASE,
)
NO_AUTHOR = re.compile(
    r"(?:(?:microsoft office|windows) )?user|admin(?:istrator)?|owner|unknown|anonymous|author|python-docx|openpyxl",
    re.IGNORECASE,
)

WEEKDAY = r"(?:[a-z]{3,6}day,? )?"
BEFORE_A_LABEL = r"(?:^ ?|[,.|·()–—-] ?|\d )(?=(?P<initial>\w))(?:(?:first|originally|date|press|news|page|last) )*"
AFTER_A_LABEL = (
    r"(?: by [\w .'’-]+?| of \w+| online| \w+(?=:))?(?: ?[,:–-]| on:?| at| am| le| el)? "
    rf"(?:\d\d?:\d\d(?: ?[ap]\.?m\.?)?,? )?(?:[a-z]{{3}}, |{WEEKDAY})$"
)
PUBLISHED = re.compile(
    rf"{BEFORE_A_LABEL}(?!date (?!of (?:issue|publication|release))\w)"
    rf"(?:{PUBLISHED_LABEL.pattern}|(?:publication|release|issue) date|for (?:immediate )?release){AFTER_A_LABEL}",
    re.IGNORECASE,
)
MODIFIED = re.compile(rf"{BEFORE_A_LABEL}(?:{MODIFIED_LABEL.pattern}|corrected){AFTER_A_LABEL}", re.IGNORECASE)
ALONE = re.compile(WEEKDAY, re.IGNORECASE)
SET_OFF = re.compile(rf"(?:(?<!day),| [-–—|·]) {WEEKDAY}$", re.IGNORECASE)
ENDS_IN_ITS_YEAR = re.compile(r"\d{4}(?: \([^()]+\))?$")
DATELINE = re.compile(r"[A-Z]{3}[\w .,'’]{0,60}\d{4}(?= ?(?:\([^()]{1,40}\) |/\w+/ )?[-–—])")
# A date in a longer paragraph is about something else. So is a lone one further down the page.
LONGEST_DATE_LINE, OPENING_PARAGRAPHS, HEADING_LINES = 160, 8, 3


def metadata_of(
    title: str | None, authors: str | None, opening: Sequence[str], heading: str | None, *, created: str = ""
) -> Metadata:
    """`opening` is the first paragraphs. The day the file was `created` (YYYYMMDD) counts only if they print it."""
    lines = [dateline[0] if (dateline := DATELINE.match(text)) else text for text in map(plain, opening)]
    dated = [
        (index, text, before, day)
        for index, text in enumerate(lines)
        if len(text) <= LONGEST_DATE_LINE
        for before, day in dates_in(text)
    ]
    labelled = (day for _, text, before, day in dated if _is_labelled(PUBLISHED, text, before))
    lone = {day for index, text, before, day in dated if index < OPENING_PARAGRAPHS and _is_only_a_date(text, before)}
    alone = lone if len(lone) == 1 else ()  # A timeline has several.
    when_made = (day for _, _, _, day in dated if f"{day:%Y%m%d}" == created)
    in_a_heading = (day for index, text, before, day in dated if index < HEADING_LINES and _dates_it(text, before))
    return Metadata(
        title=_real_title(title) or heading,
        authors=_names(authors),
        published=next(chain(labelled, alone, when_made, in_a_heading), None),
        modified=next((day for _, text, before, day in dated if _is_labelled(MODIFIED, text, before)), None),
    )


def _is_labelled(pattern: re.Pattern[str], text: str, before: str) -> bool:
    """Not so in "The permit, issued 3 May 2019, has lapsed"."""
    found = pattern.search(before)
    return bool(found and (found["initial"].isupper() or text.rstrip(".")[-1].isdigit()))


def _is_only_a_date(text: str, before: str) -> bool:
    return bool(ALONE.fullmatch(before)) and len(text.removeprefix(before).split()) <= 3 and text[-1].isdigit()


def _dates_it(heading: str, before: str) -> bool:
    """As in "The Courier, 3 May 2025", and not in "Results for the year to 3 May 2025" or a span of dates."""
    is_set_off = SET_OFF.search(before) and not MODIFIED.search(before)
    return bool(is_set_off and ENDS_IN_ITS_YEAR.search(heading)) and len(list(dates_in(heading))) == 1


def _real_title(title: str | None) -> str | None:
    title = plain(title or "")
    return title if title and not NO_TITLE.search(title) else None


def _names(authors: str | None) -> tuple[str, ...]:
    names = (plain(name) for name in (authors or "").split(";"))
    return tuple(name for name in names if name and not NO_AUTHOR.fullmatch(name))
