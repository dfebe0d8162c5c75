"""The one page of a legal read: the flagged claims, with their evidence and their replies."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace

from verification.engine.finding import Stance
from verification.exports.confidential import Names
from verification.models import Claim, Contact, LegalRead, Source, Story
from verification.pipeline.citations import shown_url
from verification.selectors.confidences import names_to_mark, wordings_for_outsiders
from verification.selectors.contacts import key_of
from verification.selectors.evidence import evidence_of, sources_of, with_evidence
from verification.selectors.objections import standing_deviations
from verification.selectors.right_of_reply import Flagged, flagged_in
from verification.selectors.same_person import in_doubt

WITHHELD = "(Not shown on this page.)"
UNNAMED = "A confidential source"


@dataclass(frozen=True)
class Exhibit:
    """The page may leave the desk, so of a confidential source it has only the alias and the stance."""

    title: str
    stance: Stance | None
    is_confidential: bool = False
    url: str = ""
    excerpt: str = ""
    differences: Sequence[str] = ()


@dataclass(frozen=True)
class Matter:
    flagged: Flagged
    exhibits: Sequence[Exhibit]

    @property
    def claim(self) -> Claim:
        return self.flagged.claim


def latest_read(story: Story) -> LegalRead | None:
    return story.legal_reads.select_related("reader", "asked_by", "finished_by").last()


def matters_in(story: Story) -> list[Matter]:
    flagged, sources = [each for each in flagged_in(story) if each.causes], sources_of(story)
    claims = with_evidence(story.claims.filter(pk__in=[each.claim.pk for each in flagged])).in_bulk()
    names, wordings = names_to_mark(story), wordings_for_outsiders(story, [each.claim for each in flagged])
    aliases = {source.pk: UNNAMED for source in in_doubt(story) if source.is_handed_in}
    aliases |= {pk: source.alias for pk, source in sources.items() if source.alias}
    matters = []
    for each in flagged:
        wording, exhibits = wordings[each.claim.pk], _exhibits(claims.get(each.claim.pk, each.claim), sources, aliases)
        if wording != each.claim.text:
            # They repeat the claim's words.
            exhibits = [replace(exhibit, differences=()) for exhibit in exhibits]
        matters.append(Matter(_discreet(each, wording, names, story.draft.document.text), exhibits))
    return matters


def sentences_to_read(story: Story) -> list[str]:
    return sorted({each.sentence for each in flagged_in(story) if each.causes})


def read_shown(story: Story) -> dict[str, object]:
    """Advice is given on the words that the page had."""
    read = latest_read(story)
    return {"request": read, "outcome": read and read.outcome, "sentences": sentences_to_read(story)}


def _discreet(flagged: Flagged, wording: str, names: Names | None, draft: str) -> Flagged:
    """Without what a confidential contact said, or anything typed that holds a confidential name."""

    def shown(text: str, *, is_confidential: bool = False) -> str:
        return WITHHELD if text and (is_confidential or (names and names.spans_in(text))) else text

    def named(contact: Contact) -> Contact:
        """A name that the draft gives stands, since an alias in its place would say whose alias it is."""
        if not (names and names.spans_in(contact.name)):
            return contact
        name = next((name for name in contact.names if name in draft), contact.alias or UNNAMED)
        return Contact(pk=contact.pk, story_id=contact.story_id, key=key_of(name), name=name)

    claim = copy(flagged.claim)
    claim.text = wording
    exemptions, replies = [copy(each) for each in flagged.exemptions], [copy(each) for each in flagged.replies]
    for exemption in exemptions:
        exemption.reason = shown(exemption.reason)
    for reply in replies:
        reply.put, reply.answer = shown(reply.put), shown(reply.answer, is_confidential=bool(reply.contact.alias))
        reply.contact = named(reply.contact)
    raised = [replace(cause, contact=named(cause.contact)) for cause in flagged.raised]
    return Flagged(claim, raised, exemptions, replies)


def _exhibits(claim: Claim, sources: dict[int, Source], aliases: dict[int, str]) -> list[Exhibit]:
    exhibits = []
    for item in evidence_of(claim, sources):
        source, excerpt = sources[int(item.source.key)], item.finding and item.finding.excerpt
        if source.pk in aliases:
            exhibits.append(Exhibit(aliases[source.pk], item.stance, is_confidential=True))
        else:
            differences = [deviation.explanation for deviation in standing_deviations(item)]
            url = shown_url(item.source.url or "")
            exhibits.append(
                Exhibit(source.title, item.stance, False, url, excerpt.text if excerpt else "", differences)
            )
    return exhibits
