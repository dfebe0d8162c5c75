"""The lines with which mail programs introduce a message inside a thread."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from verification.formats.dates import first_date

FIELDS = {
    "from": "from|von|de|van|från|fra|da|od",
    "date": "sent|date|gesendet|datum|envoyé|enviado(?: el)?|fecha|verzonden|skickat"
    "|sendt|inviato|enviada(?: em)?|data|wysłano",
    "subject": "subject|re|betreff|objet|asunto|onderwerp|ämne|emne|oggetto|assunto|temat",
    "other": "to|cc|bcc|reply-to|importance|attachments|an|à|para|aan|till|til",
}
FIELD = re.compile(
    rf"\s*\**(?:{'|'.join(f'(?P<{key}>{names})' for key, names in FIELDS.items())}) ?:\**\s*", re.IGNORECASE
)
# Italian and Polish for "To". It is a field only if another follows, since "A:" also opens an answer.
SHORT_TO = re.compile(r"(?:A|Do): ")
NEXT_FIELD = re.compile(r"[ \t](?=(?:Sent|Date|To|Cc|Subject): )")
ADDRESS = re.compile(r"[\w.+'-]{1,64}@[\w.-]{1,200}\w")
WROTE = re.compile(
    r"\s*(?:(?:On|Am|Le|El|Op|Den) (?P<when>.{0,60}\d(?: ?[AaPp]\.?[Mm]\.?)?(?: [A-Z]{3,4}| ?[+-]\d{4})?),? )?"
    r"(?:schrieb (?P<after>.{1,150})|(?P<who>.{1,150}?),? (?:wrote|a écrit|escribió|schreef|skrev)) ?:\s*"
)
# In any language and program: a time and an address, on a line that leads into what follows.
LEADS_IN = re.compile(r"[^?]{1,250}:\s*|\s*(-{3,}|>{3}).{1,250}(-{3,}|>{3})\s*")
TIME = re.compile(r"\d[:.]\d\d(?::\d\d)?(?: ?[AaPp]\.?[Mm]\.?)?(?: (?:GMT|UTC))?(?: ?[+-]\d\d:?\d\d)?\b")
NAMED_ADDRESS = re.compile(rf"(?:[^\W\d][\w.'’-]{{0,30}} ){{0,4}}<{ADDRESS.pattern}>")
# Gmail's page, copied: "Ana Ruiz <ana@port.example>", then the time, then "to me".
NAME_AND_ADDRESS = re.compile(rf"[^<>:@]{{1,80}} <{ADDRESS.pattern}>.{{0,60}}")
RECIPIENTS = re.compile(r"(?:to|To:) \S.{0,150}")
DIVIDER = re.compile(r"\s*-{2,} ?(?:original message|ursprüngliche nachricht|message d'origine) ?-{2,}\s*", re.I)
# These lead into the reporter's words, with no header to say whose they are.
YOU_WROTE = re.compile(
    r"\s*(?:(?:on .{1,60} )?you wrote|your (?:original )?(?:message|e-?mail|enquiry|inquiry)):\s*", re.I
)
FORWARDED = re.compile(r"\s*(?:-{2,} ?forwarded message.{0,80}-{2,}|begin forwarded message:)\s*", re.IGNORECASE)
MOST_HEADER_LINES, OPENING_LINES, OPENING_CHARACTERS = 24, 12, 8_000


@dataclass(frozen=True)
class Person:
    name: str = ""
    address: str = ""

    @classmethod
    def of(cls, written: str) -> "Person":
        """From "Ana Ruiz <ana@port.example>", "Ruiz, Ana [mailto:ana@port.example]" or either half."""
        address = found[0].lower() if (found := ADDRESS.search(written)) else ""
        name = re.split(r"[<\[(]", ADDRESS.sub("", written))[0].strip(" \"'*,")
        if turned := re.fullmatch(r"([\w'’-]+), ([\w'’-]+(?: \w\.?)?)", name):
            name = f"{turned[2]} {turned[1]}"
        return cls(name or address, address)

    def is_(self, other: "Person") -> bool:
        return bool(self.name) and (self.name.lower() == other.name.lower() or self.address == other.address != "")


@dataclass(frozen=True)
class Header:
    """`length` counts the lines that it takes."""

    sender: Person = Person()
    sent: date | None = None
    subject: str = ""
    length: int = 0
    oldest_first: bool = False


def header_at(lines: Sequence[str], start: int) -> Header | None:
    ahead = lines[start : start + MOST_HEADER_LINES]
    if not ahead[0].strip():
        return None
    return _fields(ahead) or _attribution(ahead) or _lead_in(ahead[0]) or _copied_from_gmail(ahead)


def unjoined(text: str) -> list[str]:
    """The text's lines, with a line for each field where a phone or a PDF ran them together."""
    return [part for line in text.split("\n") for part in (NEXT_FIELD.split(line) if FIELD.match(line) else [line])]


def _fields(lines: Sequence[str]) -> Header | None:
    found: dict[str, str] = {}
    length, key = 0, ""
    for number, line in enumerate(lines, 1):
        if (label := FIELD.match(line)) and (label.lastgroup == "other" or label.lastgroup not in found):
            key, length = label.lastgroup or "", number
            found[key] = line[label.end() :].strip()
        elif key == "other" and length == number - 1 and ADDRESS.search(line):  # a long list of recipients
            length = number
        elif line.strip() and not SHORT_TO.match(line):
            break
    sender = found.get("from", "")
    if not sender or len(found) < (2 if ADDRESS.search(sender) else 3):
        return None
    return Header(Person.of(sender), first_date(found.get("date", "")), found.get("subject", ""), length)


def _attribution(lines: Sequence[str]) -> Header | None:
    """Such as "On 4 March at 09:40, Ana Ruiz wrote:", perhaps wrapped. "The judge wrote:" is only prose."""
    for length in (1, 2, 3) if re.match(r"(?:On|Am|Le|El|Op|Den) .*\d", lines[0]) else (1,):
        line = " ".join(part.strip() for part in lines[:length])
        if line.endswith(":") and (match := WROTE.fullmatch(line)):
            quotes = next((below for below in lines[length:] if below.strip()), "").startswith(">")
            if quotes or ADDRESS.search(line) or re.search(r"\d:\d\d", match["when"] or ""):
                return Header(Person.of(match["who"] or match["after"]), first_date(line), length=length)
    return None


def _lead_in(line: str) -> Header | None:
    if "@" in line and LEADS_IN.fullmatch(line) and TIME.search(line):
        named = NAMED_ADDRESS.search(TIME.sub("|", line))
        return Header(Person.of(named[0]), first_date(line), length=1) if named else None
    return None


def _copied_from_gmail(lines: Sequence[str]) -> Header | None:
    if not NAME_AND_ADDRESS.fullmatch(lines[0].strip()):
        return None
    length = next((number for number, line in enumerate(lines[:6], 1) if RECIPIENTS.fullmatch(line.strip())), 0)
    return Header(Person.of(lines[0]), first_date(" ".join(lines[:length])), "", length, True) if length else None


def is_a_thread(text: str) -> bool:
    """Whether pasted text opens as an email does, or quotes one."""
    lines = unjoined(text)
    if any(re.match(r"> ?[^>\s].*\?\s*$", line) for line in lines):
        return True
    likely = (n for n, line in enumerate(lines) if "@" in line or ":" in line)
    return any(header_at(lines, start) or (start and header_at(lines, start - 1)) for start in likely)


def opens_as_an_email(text: str) -> bool:
    """A memo has From and To as well, but no address."""
    lines = unjoined(text[:OPENING_CHARACTERS])
    headers = (header_at(lines, start) for start in range(min(len(lines), OPENING_LINES)))
    return any(header and header.sender.address for header in headers)
