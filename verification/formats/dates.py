"""Reads the dates that a document gives for itself. A date that is partial or ambiguous stays unknown."""

import re
from collections.abc import Iterator
from datetime import date

# English, German, French, Spanish, Portuguese, Italian, Dutch and Swedish.
MONTH_NAMES = (
    "january jan januar jänner janvier janv enero ene janeiro gennaio januari",
    "february feb februar février févr febrero fevereiro fev febbraio februari",
    "march mar märz mär mars marzo março maart",
    "april apr avril avr abril abr aprile",
    "may mai mayo maio maggio mei maj",
    "june jun juni juin junio junho giugno",
    "july jul juli juillet juil julio julho luglio",
    "august aug août agosto ago augustus augusti",
    "september sep sept septembre septiembre setembro settembre",
    "october oct oktober okt octobre octubre outubro ottobre",
    "november nov novembre noviembre novembro",
    "december dec dezember dez décembre déc diciembre dic dezembro dicembre",
)
MONTHS = {name: number for number, names in enumerate(MONTH_NAMES, 1) for name in names.split()}

YEAR = r"(?P<year>(?:19|20)\d\d)"
DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|\.)?"
MONTH_NAME = r"(?P<month>[^\W\d_]{3,10})\.?"
FORMS = tuple(
    re.compile(rf"(?<!\d){form}(?!\d)", re.IGNORECASE)
    for form in (
        rf"{YEAR} ?[-/.年년] ?(?P<month>\d\d?) ?[-/.月월] ?(?P<day>\d\d?)",
        rf"^{YEAR}(?P<month>\d\d)(?P<day>\d\d)(?:\d{{4,6}})?",
        rf"{DAY}[ -]?(?:of |de )?{MONTH_NAME},?[ -]?(?:del? )?{YEAR}",
        rf"\b{MONTH_NAME} {DAY} ?,? (?:\d\d:\d\d:\d\d \w+ )?{YEAR}",
        rf"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?{YEAR}",
        r"(?<![./])(?P<day>\d\d)\.(?P<month>\d\d)\.(?P<year>[0-3]\d)(?!\.\d)",
        r"(?<![./])(?P<first>\d\d?)/(?P<second>\d\d?)/(?P<year>[0-3]\d)",
        rf"(?P<first>\d\d?)[/-](?P<second>\d\d?)[/-]{YEAR}",
    )
)
PUBLISHED_LABEL = re.compile(
    r"\b(published|posted|released?|issued|created|dated?|veröffentlicht|erstellt|publié|publicado)\b", re.IGNORECASE
)
MODIFIED_LABEL = re.compile(
    r"\b(updated?|modified|revised|edited|reviewed|aktualisiert|geändert|mis à jour|actualizado|atualizado)\b",
    re.IGNORECASE,
)
LABEL_REACH = 30
LONGEST_DATE_LINE = 120
# Content systems print 1970-01-01 and 1900-01-01 for a date that was never set.
NEVER_SET = (date(1900, 1, 1), date(1969, 12, 31), date(1970, 1, 1))


def first_date(text: str, *, month_first: bool | None = None) -> date | None:
    """`month_first` settles 03/04/2025, where the document's language is known."""
    return next((day for _, day in dates_in(text, month_first=month_first)), None)


def dates_in(text: str, *, month_first: bool | None = None) -> Iterator[tuple[str, date]]:
    """Each date in order, with the words just before it."""
    position = 0
    for match in sorted((match for form in FORMS for match in form.finditer(text)), key=re.Match.start):
        if match.start() >= position and (day := _date(match.groupdict(), month_first)):
            yield text[max(position, match.start() - LABEL_REACH) : match.start()], day
            position = match.end()


def _date(parts: dict[str, str], month_first: bool | None) -> date | None:
    if "first" in parts:
        first, second = int(parts["first"]), int(parts["second"])
        if max(first, second) > 12 or first == second:
            month, day = sorted((first, second))
        elif month_first is None:
            return None
        else:
            month, day = (first, second) if month_first else (second, first)
    else:
        day = int(parts["day"])
        month = int(parts["month"]) if parts["month"].isdecimal() else MONTHS.get(parts["month"].lower(), 0)
    year = int(parts["year"])
    try:
        found = date(year if year > 99 else 2000 + year, month, day)
    except ValueError:
        return None
    return None if found in NEVER_SET else found
