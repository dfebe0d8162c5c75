"""The page itself. To htmx, moving to a claim answers with the two panes that change."""

from dataclasses import dataclass
from http import HTTPStatus
from threading import Lock
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from verification.access import may_read_whole, signed_in, story_for
from verification.engine.claims import split_statement
from verification.engine.document import Document
from verification.engine.finding import Excerpt, Stance
from verification.engine.plain_words import DECISIONS
from verification.errors import BadInput
from verification.models import Claim, Event, Resolution, Story
from verification.selectors.progress import State, StoryProgress, model_progress, progress_of
from verification.selectors.review.dossier import Dossier, Witness, dossier_of
from verification.selectors.review.doubts import issues_of
from verification.selectors.review.draft import marked_draft
from verification.selectors.review.entries import Entry
from verification.selectors.review.next_step import next_step
from verification.selectors.review.outline import Order, Outline, Show
from verification.selectors.review.overview import overview_of
from verification.selectors.review.passages import nearest_by_words
from verification.selectors.review.window import MOST_HITS, window_on
from verification.services import web_searches
from verification.services.decision_log import last_step
from verification.services.succession import heirs_of
from verification.views.review import forms
from verification.views.review.parameters import Listing, hit_wanted, number, words_to_find

Context = dict[str, Any]

# Requests share one interpreter, and a person waits for none of these. A poll that is turned away comes again.
_answering_a_poll = Lock()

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


@never_cache
@require_safe
def story_page(request: HttpRequest, story_id: int) -> HttpResponse:
    story = story_for(signed_in(request), story_id)
    return review_page(request, story)


@never_cache
@require_safe
def claim_page(request: HttpRequest, story_id: int, claim_id: int) -> HttpResponse:
    return review_page(request, story_for(signed_in(request), story_id), claim_id=claim_id)


@never_cache
@require_safe
def skipped_page(request: HttpRequest, story_id: int, start: int) -> HttpResponse:
    story = story_for(signed_in(request), story_id)
    outline = Listing.of(request).outline(story, signed_in(request))
    entry = next((entry for entry in outline.having(Show.SKIPPED) if entry.span.start == start), None)
    if entry is None:
        return redirect(story)
    return review_page(request, story, skipped=entry)


@never_cache
@require_safe
def overview(request: HttpRequest, story_id: int) -> HttpResponse:
    """What is polled, and asked for after each decision."""
    story, since = story_for(signed_in(request), story_id), request.GET.get("since")
    progress = progress_of(story)
    if since is None:
        return _refreshed(request, story, progress)
    has_news = since != progress.mark or (progress.state is State.CHECKING and model_progress())
    if not has_news or not _answering_a_poll.acquire(blocking=False):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    try:
        return _refreshed(request, story, progress)
    finally:
        _answering_a_poll.release()


def _refreshed(request: HttpRequest, story: Story, progress: StoryProgress) -> HttpResponse:
    listing = Listing.of(request)
    context = _outline_context(story, _whole_outline(request, story), progress)
    return render(request, "review/refresh.html", {"story": story, "listing": listing, **context})


def review_page(
    request: HttpRequest,
    story: Story,
    *,
    claim_id: int | None = None,
    skipped: Entry | None = None,
    refusal: Refusal | None = None,
) -> HttpResponse:
    """With neither a claim nor skipped text, it opens where work left off."""
    is_whole = "HX-Request" not in request.headers or "HX-History-Restore-Request" in request.headers
    progress = progress_of(story) if is_whole else None
    listing = Listing.of(request)
    outline = _whole_outline(request, story) if is_whole else listing.outline(story, signed_in(request))
    entry = skipped or outline.opening if claim_id is None else outline.of_claim(claim_id)
    if claim_id is not None and entry is None:
        raise Http404
    step = last_step(signed_in(request), story)
    context: Context = {
        "story": story,
        "listing": listing,
        "outline": outline,
        "entry": entry,
        "around": outline.around(entry) if entry else None,
        "step": step,
        "step_entry": outline.of_claim(step.claim_id) if step else None,
        "refusal": refusal,
        **_search_context(),
    }
    if entry and entry.claim_id:
        context |= _claim_context(request, story, entry, outline, refusal)
    if progress:
        context |= _outline_context(story, outline, progress)
    template = "review/page.html" if is_whole else "review/move.html"
    return render(request, template, context, status=refusal.status if refusal else HTTPStatus.OK)


def _whole_outline(request: HttpRequest, story: Story) -> Outline:
    """Call it after reading the progress: polls bring nothing more until that changes, so nothing may be older."""
    story.refresh_from_db(fields=["version", "assignee"])
    return Listing.of(request).outline(story, signed_in(request), for_every_filter=True)


def _outline_context(story: Story, outline: Outline, progress: StoryProgress) -> Context:
    issues = issues_of(story, outline)
    is_draft = (outline.order, outline.show) == (Order.DRAFT, Show.ALL)
    titles = {source.pk: source.title for source in story.sources.all()} if outline.order is Order.SOURCE else {}
    return {
        "overview": overview_of(story, outline, progress, issues),
        "outline": outline,
        "orders": list(Order),
        "counts": {show: len(outline.having(show)) for show in Show},
        "paragraphs": marked_draft(story.draft.document, outline, issues) if is_draft else None,
        "rows": [(entry, titles.get(entry.source_id, "No source") if titles else "") for entry in outline.listed],
    }


def _claim_context(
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


def _search_context() -> Context:
    try:
        return {"providers": list(web_searches.providers())}
    except BadInput as error:
        return {"providers": [], "search_problem": str(error)}
