"""A report put into words and in order, once, for the page, the PDF and the Markdown alike."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from itertools import groupby

from verification.engine.addresses import host_of
from verification.engine.evidence import Group, Verdict
from verification.engine.finding import Stance
from verification.engine.parts import PartState
from verification.engine.phrasing import counted, listed
from verification.engine.plain_words import DECISIONS, SEVERITIES, deviation_label, plainly, stance_label
from verification.engine.unsettled import UNAVAILABLE
from verification.exports.claim_review import is_link
from verification.exports.record import Audience, Claim, Decision, Evidence, Excerpt, Record, Search, Source, Statement

_CHART_ORDER = sorted(Verdict, key=lambda verdict: list(Group).index(verdict.group))
_SIDES = (Stance.CONFIRM, Stance.REFUTE, Stance.NUANCE, Stance.SILENT, None)
# Someone else's words are not the desk's to keep.
_OF_A_STATEMENT = {"false": "Found false", "kept": "Finding stands"}


@dataclass(frozen=True)
class Fact:
    label: str
    text: str


@dataclass(frozen=True)
class Bar:
    """`percent` is of the longest bar."""

    label: str
    group: Group
    count: int
    percent: int


@dataclass(frozen=True)
class Quotation:
    heading: str
    text: str
    place: str


@dataclass(frozen=True)
class Stamp:
    """What a person decided."""

    label: str
    by: str
    remarks: tuple[Fact, ...]


@dataclass(frozen=True)
class Passage:
    source: int
    title: str
    about: str
    quotations: tuple[Quotation, ...]
    findings: tuple[Fact, ...]
    stamps: tuple[Stamp, ...]


@dataclass(frozen=True)
class Side:
    label: str
    passages: tuple[Passage, ...]


@dataclass(frozen=True)
class Piece:
    """Some of a claim's words. `state` is empty for those that need no mark."""

    text: str
    state: str = ""


@dataclass(frozen=True)
class Entry:
    """`pieces` make up `text`."""

    number: int
    text: str
    pieces: tuple[Piece, ...]
    parts: tuple[Fact, ...]
    about: str
    verdict: str
    group: Group
    rationale: str
    in_conflict: bool
    sides: tuple[Side, ...]
    notes: tuple[Fact, ...]
    stamps: tuple[Stamp, ...]


@dataclass(frozen=True)
class Listing:
    number: int
    title: str
    url: str
    is_link: bool
    about: str
    hashes: tuple[str, ...]


@dataclass(frozen=True)
class Rating:
    statement: str
    attribution: str
    rating: str
    scale: tuple[str, ...]
    conclusion: tuple[str, ...]


@dataclass(frozen=True)
class Sheet:
    desk: str
    title: str
    byline: str
    notices: tuple[Fact, ...]
    rating: Rating | None
    summary: str
    bars: tuple[Bar, ...]
    resolutions: str
    claims: tuple[Entry, ...]
    sources: tuple[Listing, ...]
    facts: tuple[Fact, ...]


def sheet_of(record: Record, *, address: str = "", since: Sequence[Fact] = ()) -> Sheet:
    """`since` is what has become of the report after it was signed."""
    sources = record.sources_by_number
    labels = DECISIONS | (_OF_A_STATEMENT if record.statement else {})
    published = f" · Published {_day(record.publications[0].at)}" if record.publications else ""
    rated = f"Rated “{record.statement.rating}” · " if record.statement else ""
    return Sheet(
        desk=record.desk,
        title=record.title,
        byline=f"{rated}Signed off by {record.sign_off.by}, {_day(record.sign_off.at)}{published}",
        notices=(*since, *_notices(record)),
        rating=_rating(record.statement) if record.statement else None,
        summary=record.summary.line,
        bars=bars_of([claim.verdict for claim in record.claims]),
        resolutions=_resolutions(record, labels),
        claims=tuple(_entry(claim, sources, labels) for claim in record.claims),
        sources=tuple(map(_listing, record.sources)),
        facts=tuple(_facts(record, address)),
    )


def bars_of(verdicts: list[Verdict]) -> tuple[Bar, ...]:
    counts = Counter(verdicts)
    most = max(counts.values(), default=1)
    return tuple(Bar(v.label, v.group, counts[v], -(-100 * counts[v] // most)) for v in _CHART_ORDER)


def _resolutions(record: Record, labels: Mapping[str, str]) -> str:
    kinds = Counter(claim.resolution.kind for claim in record.claims if claim.resolution)
    tally = ", ".join(f"{count:,} {labels[kind].lower()}" for kind, count in kinds.most_common())
    if not tally:
        return "No claims were found in the text."
    return f"The chart gives the verdicts on the evidence alone. What checkers decided: {tally}."


def _notices(record: Record) -> Iterator[Fact]:
    for correction in reversed(record.publications[1:]):
        yield Fact(f"Correction, {_day(correction.at)}", correction.note or "An earlier version was replaced.")
    if record.audience is Audience.MEMBERS:
        names = " It names confidential sources." if any(source.alias for source in record.sources) else ""
        yield Fact("Not for publication", f"This is the copy for the story's members.{names}")
    if record.sign_off.self_signed:
        yield Fact("Self-sign-off", "The editor who signed off this report also decided claims in it.")


def _rating(statement: Statement) -> Rating:
    attribution = _joined(statement.speaker, statement.said_on and _day(statement.said_on), statement.said_where)
    paragraphs = tuple(line.strip() for line in statement.conclusion.splitlines() if line.strip())
    return Rating(statement.text, attribution, statement.rating, statement.scale, paragraphs)


def _entry(claim: Claim, sources: Mapping[int, Source], labels: Mapping[str, str]) -> Entry:
    sides = {stance: [item for item in claim.evidence if item.stance is stance] for stance in _SIDES}
    origins = f"backed by {counted(claim.origins, 'independent source')}" if claim.origins else ""
    granted = [_stamp("Verified on one source", claim.grant)] if claim.grant else []
    resolutions = [claim.resolution] if claim.resolution else []
    return Entry(
        number=claim.number,
        text=claim.text,
        pieces=tuple(_pieces(claim)),
        parts=tuple(_parts(claim, sources)),
        about=_joined(_words(claim.type), "hedged" if claim.hedged else "", _range(claim.char_range), origins),
        verdict=claim.verdict.label,
        group=claim.verdict.group,
        rationale=plainly(claim.rationale),
        in_conflict=bool(sides[Stance.CONFIRM] and sides[Stance.REFUTE]),
        sides=tuple(
            Side(stance_label(stance), tuple(_passage(item, sources[item.source]) for item in items))
            for stance, items in sides.items()
            if items
        ),
        notes=tuple(_notes(claim)),
        stamps=(*granted, *(_stamp(labels[each.kind], each) for each in resolutions)),
    )


def _pieces(claim: Claim) -> Iterator[Piece]:
    end = 0
    for part in claim.parts:
        if part.state is not PartState.FOUND:
            yield from (Piece(claim.text[end : part.char_range[0]]), Piece(part.text, part.state))
            end = part.char_range[1]
    yield Piece(claim.text[end:])


def _parts(claim: Claim, sources: Mapping[int, Source]) -> Iterator[Fact]:
    """None where the whole claim fares alike, since the verdict has said so."""
    runs = [(outcome, list(run)) for outcome, run in groupby(claim.parts, lambda part: (part.state, part.source))]
    for (state, source), parts in runs if len(runs) > 1 else ():
        words = claim.text[parts[0].char_range[0] : parts[-1].char_range[1]]
        yield Fact(state.label, f"“{words}” ({_title(sources[source])})" if source else f"“{words}”")


def _notes(claim: Claim) -> Iterator[Fact]:
    if claim.drafted:
        yield Fact("Reworded by a checker", f"The draft has “{claim.drafted}”")
    yield from (Fact("Note", plainly(note)) for note in claim.notes)
    yield from (Fact("Right of reply", reply) for reply in claim.replies)
    yield from (Fact("Writer's note", note) for note in claim.writers_notes)
    for search in claim.searches:
        yield Fact("Searched", f"{search.provider} for “{search.query}”, {_day(search.at)}: {_outcome(search)}.")


def _outcome(search: Search) -> str:
    if search.results is None:
        return "the search failed"
    if not search.results:
        return "nothing found"
    return f"{counted(search.results, 'result')}, of which {search.used or 'none'} addressed the claim"


def _passage(item: Evidence, source: Source) -> Passage:
    excerpts = filter(None, (item.excerpt, *(deviation.excerpt for deviation in item.deviations)))
    deviations = (
        Fact(
            f"{deviation_label(deviation.type, deviation.claim_value)} ({SEVERITIES[deviation.severity]})",
            deviation.explanation or "No details are published.",
        )
        for deviation in item.deviations
    )
    return Passage(
        source=source.number,
        title=_title(source),
        about=_joined(*_credit(source), "cited" if item.cited else "not cited for this claim", _unread(source)),
        quotations=tuple(map(_quotation, dict.fromkeys(excerpts))),
        findings=(*deviations, *(Fact("Note", plainly(note)) for note in item.notes)),
        stamps=(_stamp(_overridden(item), item.override),) if item.override else (),
    )


def _overridden(item: Evidence) -> str:
    if item.stance is item.machine_stance:
        return "A checker agrees" if item.override and item.override.kind == item.stance else "Excerpt chosen"
    return f"A checker's reading (the desk's was “{stance_label(item.machine_stance)}”)"


def _quotation(excerpt: Excerpt) -> Quotation:
    place = _joined(excerpt.page and f"page {excerpt.page}", _range(excerpt.char_range))
    return Quotation(excerpt.heading or "", excerpt.text + (" …" if excerpt.shortened else ""), place)


def _stamp(label: str, decision: Decision) -> Stamp:
    remarks = (Fact("New wording", decision.wording), Fact("Reason", decision.reason))
    return Stamp(label, f"{decision.by}, {_moment(decision.at)}", tuple(fact for fact in remarks if fact.text))


def _listing(source: Source) -> Listing:
    shared = source.origin not in (None, source.number)
    origin = f"counts as one with source {source.origin}" if shared else ""
    about = _joined(
        source.type and _words(source.type),
        *_credit(source),
        listed(source.authors),
        _unread(source),
        f"{origin}: {source.origin_reason}" if shared and source.origin_reason else origin,
    )
    hashes = (
        f"{f'Supplied by {snapshot.supplied_by}' if snapshot.supplied_by else 'Read'} {_moment(snapshot.taken_at)}"
        f" · SHA-256 {snapshot.sha256}"
        for snapshot in source.snapshots
    )
    return Listing(source.number, _title(source), source.url or "", is_link(source.url or ""), about, tuple(hashes))


def _title(source: Source) -> str:
    """A page with no title of its own goes by its host."""
    return (is_link(source.title) and host_of(source.title)) or source.title


def _credit(source: Source) -> tuple[object, ...]:
    confidential = "confidential" if source.title == source.alias else f"confidential, shown as “{source.alias}”"
    return source.alias and confidential, source.publisher, source.published and _day(source.published)


def _unread(source: Source) -> str:
    return f"could not be read ({UNAVAILABLE[source.reason]})" if source.reason else ""


def _facts(record: Record, address: str) -> Iterator[Fact]:
    dismissed = f"; checkers dismissed or merged {record.dismissed:,} more" if record.dismissed else ""
    yield Fact(
        "Checked", f"Version {record.version} of the text, with {counted(len(record.claims), 'claim')}{dismissed}"
    )
    yield Fact("Method", "A program read each source and proposed a verdict. A named person decided every claim.")
    yield Fact("Signed off", f"{record.sign_off.by}, {_moment(record.sign_off.at)}")
    for publication in record.publications:
        label = "Published" if publication.number == 1 else "Corrected"
        yield Fact(label, f"{publication.by}, {_moment(publication.at)} (version {publication.number} of this report)")
    if address:
        yield Fact("Address", address)
    yield Fact("SHA-256 of the text", record.draft.text_sha256)
    yield Fact("Sign-off fingerprint", record.sign_off.fingerprint)


def _joined(*parts: object) -> str:
    return " · ".join(str(part) for part in parts if part)


def _words(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _range(char_range: tuple[int, int]) -> str:
    return f"characters {char_range[0]:,}–{char_range[1]:,}"


def _day(day: date) -> str:
    return f"{day.day} {day:%b} {day.year}"


def _moment(at: datetime) -> str:
    return f"{_day(at)}, {at:%H:%M} {at.tzname()}"
