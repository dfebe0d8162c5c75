"""The page on which an editor rates, signs off or sends back."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import F, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from verification import access
from verification.engine.evidence import Group, Verdict
from verification.errors import BadInput, Conflict
from verification.exports.outcomes import decided_summary
from verification.exports.sheet import bars_of
from verification.models import Role, Story, User
from verification.selectors.fingerprint import fingerprint_of
from verification.selectors.legal_reads import latest_read
from verification.selectors.records import Recorder
from verification.selectors.reports import current_report, public_versions, publications_of, standing_of
from verification.selectors.right_of_reply import flagged_in
from verification.selectors.sign_off import cautions, decided_any, obstacles, publishing_obstacle
from verification.services import publications
from verification.services.changes import changing
from verification.views.desk.forms import posted
from verification.views.reports.forms import RatingForm, SendBackForm, refuse


@require_http_methods(["GET", "HEAD", "POST"])
def sign_off(request: HttpRequest, story_id: int) -> HttpResponse:
    """A statement's rating is in the same form, so the one that is signed is the one on the screen."""
    user = access.signed_in(request)
    story = access.story_for(user, story_id)
    if request.method != "POST":
        return _page(request, story)
    form, seen = _rating_form(story, **posted(request)), request.POST.get("fingerprint", "")

    def sign() -> None:
        with changing(story.pk):
            changes = form.changes()
            publications.require_as_seen(story, seen)
            _save_rating(user, story, changes)
            rated = fingerprint_of(story.pk)
        publications.sign_off(user, story, seen=rated)

    return _submit(request, story, "rating_form", form, sign, "Signed off.")


@require_POST
def rate(request: HttpRequest, story_id: int) -> HttpResponse:
    user = access.signed_in(request)
    story = access.story_for(user, story_id)
    form = _rating_form(story, **posted(request))

    def save() -> None:
        with changing(story.pk):
            _save_rating(user, story, form.changes())

    return _submit(request, story, "rating_form", form, save, "The rating is saved.")


@require_POST
def send_back(request: HttpRequest, story_id: int) -> HttpResponse:
    user = access.signed_in(request)
    story = access.story_for(user, story_id)
    form = _send_back_form(story, **posted(request))

    def send() -> None:
        with changing(story.pk):
            form.changes()
            publications.send_back(user, story, form.cleaned_data["comment"])

    return _submit(request, story, "send_back_form", form, send, "Sent back.")


def _rating_form(story: Story, **options: Any) -> RatingForm:
    rated = Story.objects.filter(pk=story.pk).values("rating", "conclusion", statement=F("version"))
    return RatingForm(current=rated.get if story.is_statement else dict, **options)


def _send_back_form(story: Story, **options: Any) -> SendBackForm:
    return SendBackForm(current=lambda: {"sign-off": story.reports.count()}, **options)


def _save_rating(user: User, story: Story, changes: dict[str, str]) -> None:
    if changes:
        story.refresh_from_db()
        publications.rate(user, story, **{"rating": story.rating, "conclusion": story.conclusion} | changes)


def _submit(
    request: HttpRequest, story: Story, name: str, form: forms.Form, act: Callable[[], None], done: str
) -> HttpResponse:
    access.require_role(access.signed_in(request), Role.EDITOR)
    status = HTTPStatus.BAD_REQUEST
    try:
        if form.is_valid():
            act()
            messages.success(request, done)
            return redirect("sign_off", story.pk)
    except (BadInput, Conflict) as error:
        status = refuse(form, error)
    return _page(request, story, status, **{name: form})


def _page(request: HttpRequest, story: Story, status: int = HTTPStatus.OK, **failed: forms.Form) -> HttpResponse:
    # Taken before all else is read: a change made while the page is drawn must fail the sign-off, not slip under it.
    fingerprint, user = fingerprint_of(story.pk), access.signed_in(request)
    story.refresh_from_db()
    claims = Recorder(story).recorded_claims()
    supported = [verdict for verdict in Verdict if verdict.group is Group.SUPPORTED]
    judgement_calls = (
        ~Q(verdict__in=supported) | Q(overrides__stance__gt="") | Q(grant__isnull=False) | ~Q(draft_wording="")
    )
    resolved = story.claims.current().exclude(resolution=None).select_related("resolution__by", "grant__by")
    context = {
        "story": story,
        "fingerprint": fingerprint,
        "standing": standing_of(story),
        "report": current_report(story),
        "reports": story.reports.select_related("signed_by", "publication").defer("publication__signed_json").reverse(),
        "is_published": publications_of(story).exists(),
        "is_public": public_versions(story).exists(),
        "publishing_obstacle": publishing_obstacle(story),
        "sent_back": story.send_backs.last(),
        "obstacles": obstacles(user, story),
        "cautions": cautions(story),
        "is_own_work": decided_any(user, story),
        "summary": decided_summary(claims).line,
        "bars": bars_of([claim.verdict for claim in claims]),
        "judgement_calls": resolved.filter(judgement_calls)
        .distinct()
        .prefetch_related("overrides__by", "overrides__source"),
        "flagged": [each for each in flagged_in(story) if not each.is_open],
        "legal_read": latest_read(story),
        "send_back_form": _send_back_form(story),
        "rating_form": _rating_form(story),
    }
    return render(request, "reports/sign_off.html", context | failed, status=status)
