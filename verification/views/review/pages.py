"""The page itself. To htmx, moving to a claim answers with the two panes that change."""

from http import HTTPStatus
from threading import Lock

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from verification.access import signed_in, story_for
from verification.errors import BadInput
from verification.models import Story
from verification.selectors.progress import State, StoryProgress, model_progress, progress_of
from verification.selectors.review.doubts import issues_of
from verification.selectors.review.draft import marked_draft
from verification.selectors.review.entries import Entry
from verification.selectors.review.outline import Order, Outline, Show
from verification.selectors.review.overview import overview_of
from verification.services import web_searches
from verification.services.decision_log import last_step
from verification.views.precedence import gives_way, goes_first
from verification.views.review.panes import Context, Refusal, claim_context
from verification.views.review.parameters import Listing

# Requests share one interpreter, and a person waits for none of these. A poll that is turned away comes again.
_answering_a_poll = Lock()


@never_cache
@require_safe
def story_page(request: HttpRequest, story_id: int) -> HttpResponse:
    story = story_for(signed_in(request), story_id)
    return review_page(request, story)


@goes_first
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


@gives_way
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
    outline: Outline | None = None,
) -> HttpResponse:
    """With neither a claim nor skipped text, it opens where work left off."""
    is_whole = "HX-Request" not in request.headers or "HX-History-Restore-Request" in request.headers
    progress = progress_of(story) if is_whole else None
    listing = Listing.of(request)
    outline = _whole_outline(request, story) if is_whole else outline or listing.outline(story, signed_in(request))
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
        context |= claim_context(request, story, entry, outline, refusal)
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


def _search_context() -> Context:
    try:
        return {"providers": list(web_searches.providers())}
    except BadInput as error:
        return {"providers": [], "search_problem": str(error)}
