"""What the panes of one claim and its source are drawn from."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from verification.access import may_read_whole, signed_in
from verification.engine.claims import split_statement
from verification.engine.document import Document
from verification.engine.finding import Excerpt, Stance
from verification.engine.plain_words import DECISIONS
from verification.models import Claim, Event, Resolution, Story
from verification.selectors.review.dossier import Dossier, Witness, dossier_of
from verification.selectors.review.entries import Entry
from verification.selectors.review.next_step import next_step
from verification.selectors.review.outline import Outline
from verification.selectors.review.passages import nearest_by_words
from verification.selectors.review.window import MOST_HITS, window_on
from verification.services import web_searches
from verification.services.succession import heirs_of
from verification.views.review import forms
from verification.views.review.parameters import hit_wanted, number, words_to_find

Context = dict[str, Any]

MEANINGS = {
    Resolution.Kind.CONFIRMED: "Nothing needs to change.",
    Resolution.Kind.FALSE: "The evidence is against it.",
    Resolution.Kind.CORRECTED: "It gets new wording.",
    Resolution.Kind.ALTERNATIVE_SOURCE: "Not by the one cited.",
    Resolution.Kind.DISCARDED: "It comes out of the copy.",
    Resolution.Kind.KEPT: "It stays despite the evidence. Say why.",
    Resolution.Kind.FINDING_REJECTED: "The desk got it wrong. Say why.",
}


@dataclass(frozen=True)
class Refusal:
    """A form that comes back. It has a `problem` of its own, or a `warning` that the claim has moved on."""

    status: HTTPStatus
    action: str = ""
    form: forms.ClaimForm | None = None
    problem: str = ""
    warning: str = ""
    field: str = ""
    source_id: int | None = None
    # What someone did meanwhile.
    event: Event | None = None


def claim_context(
    request: HttpRequest, story: Story, entry: Entry, outline: Outline, refusal: Refusal | None
) -> Context:
    # Read after the outline, so that it is final whenever the outline says that no job awaits it.
    user, claim = signed_in(request), get_object_or_404(story.claims.select_related("resolution"), pk=entry.claim_id)
    if claim.version_id == story.version_id:
        claim.version = story.draft
    dossier = dossier_of(user, claim)
    witness = dossier.witness((refusal and refusal.source_id) or number(request.GET, "source") or 0)
    may_decide = user.is_checker and claim.state == Claim.State.CURRENT
    kinds = [kind for kind in MEANINGS if story.is_statement or kind is not Resolution.Kind.FALSE]
    offered = _forms(dossier, witness)
    is_form_gone = refusal and not _has_the_form(refusal, dossier, witness, may_decide)
    return {
        "claim": claim,
        "dossier": dossier,
        "may_decide": may_decide,
        "resolutions": [(kind.value, DECISIONS[kind], MEANINGS[kind]) for kind in kinds],
        "heirs": [outline.of_claim(heir.pk) for heir in heirs_of(claim) if heir.state == Claim.State.CURRENT],
        "next_step": next_step(entry, dossier, outline),
        "forms": offered | ({refusal.action: refusal.form} if refusal and refusal.action in offered else {}),
        "unsent": refusal.form.texts if refusal and refusal.form and is_form_gone else [],
        "is_waiting": any(m.is_open and m.kind == m.Kind.QUERY and m.author == user for m in dossier.thread),
        "adjacent": outline.beside(entry),
        "witness": witness,
        "previous_witness": dossier.beside(witness, -1),
        "next_witness": dossier.beside(witness, 1),
        **(_source_context(request, dossier, witness) if witness else {}),
    }


def _forms(dossier: Dossier, witness: Witness | None) -> dict[str, forms.ClaimForm]:
    """By the names of their addresses."""
    claim, stance = dossier.claim, witness and witness.evidence and witness.evidence.stance
    parts, queries = ("\n".join(lines) for lines in (split_statement(claim.text), web_searches.proposed_queries(claim)))
    return {
        "resolve": forms.DecisionForm(initial={"kind": dossier.likely_resolution, "wording": dossier.latest_wording}),
        "propose_fix": forms.TextForm(initial={"text": dossier.suggested_wording or claim.drafted}),
        "ask_writer": forms.TextForm(),
        "answer_query": forms.AnswerForm(),
        "edit_claim": forms.TextForm(initial={"text": claim.text}),
        "split_claim": forms.SplitForm(initial={"parts": parts}),
        "search_claim": forms.SearchForm(initial={"queries": queries}),
        "grant_verified": forms.ReasonForm(),
        "override_stance": forms.ReadingForm(initial={"stance": stance or Stance.CONFIRM}),
    }


def _has_the_form(refusal: Refusal, dossier: Dossier, witness: Witness | None, may_decide: bool) -> bool:
    offered = {
        "answer_query": bool(dossier.thread),
        "grant_verified": may_decide and dossier.can_grant and not dossier.grant,
        "override_stance": may_decide and bool(witness and (witness.source.snapshot_id or witness.source.kept_file)),
    }
    return offered.get(refusal.action, may_decide)


def _near(request: HttpRequest, dossier: Dossier, witness: Witness, document: Document) -> Excerpt | None:
    """The passage that was asked for; or else, if the source has no excerpt, its nearest."""
    own = {at: near.excerpt for at, near in enumerate(dossier.passages, 1) if near.source == witness.source}
    if asked := own.get(number(request.GET, "passage") or 0):
        return asked
    if witness.finding and witness.finding.excerpt:
        return None
    return next(iter(own.values()), None) or nearest_by_words(dossier.claim.text, document)


def _source_context(request: HttpRequest, dossier: Dossier, witness: Witness) -> Context:
    snapshot, find = witness.source.snapshot, words_to_find(request)
    if snapshot is None:
        return {"source": witness.source, "kept_file": None if witness.source.is_pending else witness.source.kept_file}
    if not may_read_whole(signed_in(request), witness.source):
        return {"source": witness.source, "is_closed": True, "excerpts": dossier.excerpts_from(witness)}
    window = window_on(
        snapshot.document,
        dossier.claim.statement,
        witness.finding,
        near=_near(request, dossier, witness, snapshot.document),
        find=find,
        hit=hit_wanted(request),
        width=number(request.GET, "width") or 0,
    )
    return {"source": witness.source, "snapshot": snapshot, "window": window, "find": find, "most_hits": MOST_HITS}
