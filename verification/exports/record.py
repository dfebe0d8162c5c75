"""What a report holds. These shapes are the signed format, so a new field needs a default and none may go."""

from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum

from verification.engine.claim import ClaimType
from verification.engine.evidence import Provenance, SourceType, Standing, Verdict
from verification.engine.finding import DeviationType, Severity, Stance
from verification.engine.parts import PartState
from verification.engine.summary import Summary
from verification.errors import Reason

FORMAT = 1


class Audience(StrEnum):
    MEMBERS = "members"
    PUBLIC = "public"


@dataclass(frozen=True)
class Snapshot:
    """`file` and `text_file` are paths in the ZIP, and so null in a public report."""

    taken_at: datetime
    sha256: str
    text_sha256: str
    supplied_by: str | None = None
    file: str | None = None
    text_file: str | None = None


@dataclass(frozen=True)
class Source:
    """Sources with one `origin` count once. In public, a confidential source has its number and alias and no more."""

    number: int
    title: str
    alias: str | None = None
    url: str | None = None
    type: SourceType | None = None
    publisher: str | None = None
    authors: tuple[str, ...] = ()
    published: date | None = None
    provenance: Provenance | None = None
    standing: Standing | None = None
    origin: int | None = None
    origin_reason: str = ""
    reason: Reason | None = None
    snapshots: tuple[Snapshot, ...] = ()


@dataclass(frozen=True)
class Excerpt:
    """`char_range` is where `text` stands in the snapshot whose text has the hash `text_sha256`."""

    text: str
    char_range: tuple[int, int]
    text_sha256: str
    page: int | None = None
    heading: str | None = None
    shortened: bool = False


@dataclass(frozen=True)
class Deviation:
    type: DeviationType
    severity: Severity
    explanation: str = ""
    excerpt: Excerpt | None = None
    claim_value: str | None = None
    source_value: str | None = None


@dataclass(frozen=True)
class Decision:
    """An override, a grant of `verified` or a resolution. `wording` is a correction's new text."""

    kind: str
    by: str
    at: datetime
    reason: str = ""
    wording: str = ""


@dataclass(frozen=True)
class Evidence:
    """`stance` is the one that counted: the override's, or else the machine's."""

    source: int
    cited: bool
    stance: Stance | None = None
    machine_stance: Stance | None = None
    excerpt: Excerpt | None = None
    deviations: tuple[Deviation, ...] = ()
    notes: tuple[str, ...] = ()
    override: Decision | None = None


@dataclass(frozen=True)
class Search:
    """`results` is null where the search failed. `used` counts the results that addressed the claim."""

    provider: str
    query: str
    at: datetime
    results: int | None
    used: int


@dataclass(frozen=True)
class Part:
    """One fact of a claim. `char_range` is in the claim's `text`, and `source` is the one that settles it."""

    text: str
    char_range: tuple[int, int]
    state: PartState
    source: int | None = None


@dataclass(frozen=True)
class Claim:
    """`searched` names the places where the claim was looked for, besides the sources in `evidence`.

    `drafted` is the draft's own words, where a reviewer worded `text`. `replies` say what became of its right of
    reply, for members only.
    """

    number: int
    text: str
    char_range: tuple[int, int]
    type: ClaimType
    hedged: bool
    verdict: Verdict
    rationale: str
    origins: int
    uncheckable: str | None = None
    notes: tuple[str, ...] = ()
    writers_notes: tuple[str, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    searched: tuple[str, ...] = ()
    searches: tuple[Search, ...] = ()
    grant: Decision | None = None
    resolution: Decision | None = None
    drafted: str | None = None
    parts: tuple[Part, ...] = ()
    replies: tuple[str, ...] = ()


@dataclass(frozen=True)
class Statement:
    """A public statement, with the editor's rating of it."""

    text: str
    rating: str
    scale: tuple[str, ...]
    conclusion: str
    speaker: str = ""
    said_on: date | None = None
    said_where: str = ""


@dataclass(frozen=True)
class SignOff:
    """`self_signed`: the editor also decided claims."""

    by: str
    at: datetime
    self_signed: bool
    fingerprint: str


@dataclass(frozen=True)
class Publication:
    """`note` says what a version after the first corrects."""

    number: int
    by: str
    at: datetime
    note: str = ""


@dataclass(frozen=True)
class Record:
    """`publications` runs up to this one. `files` gives the SHA-256 of each file in the ZIP, by path."""

    format: int
    audience: Audience
    id: str
    desk: str
    title: str
    version: int
    draft: Snapshot
    sign_off: SignOff
    summary: Summary
    claims: tuple[Claim, ...]
    sources: tuple[Source, ...]
    dismissed: int = 0
    statement: Statement | None = None
    publications: tuple[Publication, ...] = ()
    files: dict[str, str] = field(default_factory=dict)

    @property
    def sources_by_number(self) -> dict[int, Source]:
        return {source.number: source for source in self.sources}
