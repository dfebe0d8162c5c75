"""What the page's forms do. Each calls one service, and says where the reviewer goes next."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.db.models import Q
from django.forms import Form
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from verification.access import claim_for, require_role, signed_in, source_for, story_for
from verification.engine.phrasing import counted
from verification.errors import BadInput, Conflict
from verification.models import Claim, Message, Role, Source, Story, User
from verification.services import claim_decisions, claims, threads, web_searches
from verification.services.succession import heirs_of
from verification.views.precedence import goes_first
from verification.views.review import forms
from verification.views.review.pages import review_page
from verification.views.review.panes import Refusal
from verification.views.review.parameters import Listing

Act = Callable[..., HttpResponse | None]
View = Callable[..., HttpResponse]

_REPLACED = "The claim was split or merged after you opened it, so nothing was saved. This one has taken its place."


@dataclass(frozen=True)
class Posted:
    """A valid form about one claim. `seen` is the edition that its page showed."""

    request: HttpRequest
    user: User
    story: Story
    claim: Claim
    fields: dict[str, Any]

    def __getitem__(self, field: str) -> Any:
        return self.fields[field]

    @property
    def seen(self) -> int | None:
        edition: int | None = self.fields["seen"]
        return edition

    def source(self, source_id: int) -> Source:
        return source_for(self.user, self.claim.story_id, source_id)

    def go_on(self) -> HttpResponse | None:
        """To the next claim. This is most of a reviewer's day, so htmx gets its panes without a second request."""
        listing = Listing.of(self.request)
        outline = listing.outline(self.story, self.user)
        entry = outline.of_claim(self.claim.pk)
        if not entry or not (following := outline.around(entry).next):
            return None
        if "HX-Request" not in self.request.headers or not following.claim_id:
            return redirect(following.url + listing.query)
        # The rest of the address says where the last claim's source was open.
        self.request.GET = QueryDict(listing.query.removeprefix("?"))
        response = review_page(self.request, self.story, claim_id=following.claim_id, outline=outline)
        response["Content-Location"] = following.url + listing.query
        return response


def claim_action(form_class: type[forms.ClaimForm], role: Role = Role.CHECKER) -> Callable[[Act], View]:
    """The function returns where to go on to, or None to stay. A refused form comes back as it was typed."""

    def decorate(act: Act) -> View:
        @goes_first
        @require_POST
        @wraps(act)
        def view(request: HttpRequest, story_id: int, claim_id: int, **ids: int) -> HttpResponse:
            user, form = signed_in(request), form_class(request.POST)
            claim = claim_for(user, story_id, claim_id)
            require_role(user, role)
            try:
                onward = act(Posted(request, user, claim.story, claim, _cleaned(form)), **ids)
            except (BadInput, Conflict) as error:
                return _refused(request, claim_for(user, story_id, claim_id), form, error, ids.get("source_id"))
            if onward:
                return onward
            return redirect(claim.get_absolute_url() + (f"?{request.GET.urlencode()}" if request.GET else ""))

        return view

    return decorate


def _cleaned(form: Form) -> dict[str, Any]:
    for field, problems in form.errors.items():
        raise BadInput(str(problems[0]), field=field)
    return form.cleaned_data


def _refused(
    request: HttpRequest, claim: Claim, form: forms.ClaimForm, error: BadInput | Conflict, source_id: int | None
) -> HttpResponse:
    action = request.resolver_match.view_name if request.resolver_match and form.opens else ""
    if isinstance(error, Conflict):
        involved = [claim.pk, *claim.replaced_by, form.cleaned_data.get("other")]
        event = claim.story.events.filter(claim__in=involved).select_related("actor").first()
        heirs = [heir for heir in heirs_of(claim) if heir.state == Claim.State.CURRENT]
        claim = max(heirs, key=lambda heir: heir.messages.count(), default=claim)
        warning = _REPLACED if heirs else str(error)
        refusal = Refusal(HTTPStatus.CONFLICT, action, form, warning=warning, source_id=source_id, event=event)
    elif action:
        problem, field = str(error), error.field or ""
        refusal = Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, action, form, problem, field=field, source_id=source_id)
    else:
        refusal = Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, warning=f"{error} Press r to do either.")
    return review_page(request, claim.story, claim_id=claim.pk, refusal=refusal)


@claim_action(forms.DecisionForm)
def resolve(posted: Posted) -> HttpResponse | None:
    if posted["one_key"] and posted.claim.conflicts:
        raise BadInput("The draft disagrees with itself here. Correct the claim, or decide that it stands.")
    claim_decisions.resolve(
        posted.user, posted.claim, posted["kind"], reason=posted["reason"], wording=posted["wording"], seen=posted.seen
    )
    return posted.go_on()


@claim_action(forms.ClaimForm)
def withdraw_resolution(posted: Posted) -> None:
    claim_decisions.withdraw_resolution(posted.user, posted.claim, seen=posted.seen)


@claim_action(forms.ReasonForm)
def grant_verified(posted: Posted) -> None:
    claim_decisions.grant_verified(posted.user, posted.claim, posted["reason"], seen=posted.seen)


@claim_action(forms.ClaimForm)
def withdraw_grant(posted: Posted) -> None:
    claim_decisions.withdraw_grant(posted.user, posted.claim, seen=posted.seen)


@claim_action(forms.ReadingForm)
def override_stance(posted: Posted, source_id: int) -> None:
    source = posted.source(source_id)
    claim_decisions.override_stance(
        posted.user, posted.claim, source, posted["stance"], posted["reason"], seen=posted.seen
    )


@claim_action(forms.SelectionForm)
def choose_excerpt(posted: Posted, source_id: int) -> None:
    source, span, snapshot_id = posted.source(source_id), posted["span"], posted["text_id"]
    claim_decisions.choose_excerpt(posted.user, posted.claim, source, span, snapshot_id=snapshot_id, seen=posted.seen)


@claim_action(forms.ClaimForm)
def withdraw_override(posted: Posted, source_id: int) -> None:
    claim_decisions.withdraw_override(posted.user, posted.claim, posted.source(source_id), seen=posted.seen)


@claim_action(forms.PassageForm, Role.WRITER)
def cite_source(posted: Posted, source_id: int) -> None:
    claim_decisions.cite(
        posted.user,
        posted.claim,
        posted.source(source_id),
        passage=posted["span"],
        snapshot_id=posted["text_id"],
        seen=posted.seen,
    )


@claim_action(forms.TextForm)
def edit_claim(posted: Posted) -> None:
    claims.edit(posted.user, posted.claim, posted["text"], seen=posted.seen)


@claim_action(forms.SplitForm)
def split_claim(posted: Posted) -> HttpResponse:
    return _back_to(posted.request, claims.split(posted.user, posted.claim, posted["parts"], seen=posted.seen)[0])


@claim_action(forms.MergeForm)
def merge_claims(posted: Posted) -> HttpResponse:
    other = posted.claim.story.claims.filter(pk=posted["other"]).first()
    if other is None:
        raise BadInput("The claim to merge it with is no longer there.", field="other")
    merged = claims.merge(posted.user, posted.claim, other, seen=posted.seen, other_seen=posted["other_seen"])
    return _back_to(posted.request, merged)


@claim_action(forms.ClaimForm)
def dismiss_claim(posted: Posted) -> HttpResponse | None:
    claims.dismiss(posted.user, posted.claim, seen=posted.seen)
    return posted.go_on()


@claim_action(forms.ClaimForm)
def restore_claim(posted: Posted) -> None:
    claims.restore(posted.user, posted.claim, seen=posted.seen)


@claim_action(forms.TextForm)
def ask_writer(posted: Posted) -> None:
    threads.ask(posted.user, posted.claim, posted["text"], seen=posted.seen)


@claim_action(forms.AnswerForm, Role.WRITER)
def answer_query(posted: Posted) -> None:
    threads.answer(posted.user, posted.claim, posted["text"], closes=posted["closes"], seen=posted.seen)


@claim_action(forms.TextForm)
def propose_fix(posted: Posted) -> None:
    threads.propose_fix(posted.user, posted.claim, posted["text"], seen=posted.seen)


@claim_action(forms.OutcomeForm, Role.WRITER)
def settle_fix(posted: Posted, message_id: int) -> None:
    fix = get_object_or_404(Message, Q(claim=posted.claim) | Q(written_on=posted.claim), pk=message_id)
    if fix.claim != posted.claim:
        raise Conflict("This fix has moved to another claim.")
    threads.settle_fix(posted.user, fix, posted["outcome"], seen=posted.seen)


@claim_action(forms.SearchForm)
def search_claim(posted: Posted) -> None:
    web_searches.search_claim(posted.user, posted.claim, posted["queries"], seen=posted.seen)


@require_POST
def make_claim(request: HttpRequest, story_id: int) -> HttpResponse:
    user = signed_in(request)
    story = story_for(user, story_id)
    require_role(user, Role.CHECKER)
    selection = _cleaned(forms.SelectionForm(request.POST))
    claim = claims.make(user, story, selection["span"], version_id=selection["text_id"])
    return _back_to(request, claim)


@require_POST
def undo(request: HttpRequest, story_id: int) -> HttpResponse:
    user = signed_in(request)
    story = story_for(user, story_id)
    try:
        step = claim_decisions.undo(user, story, seen=_cleaned(forms.StoryForm(request.POST))["seen"])
    except Conflict as error:
        # The panes are drawn again, so that they name the step that is now the latest.
        refusal = Refusal(HTTPStatus.CONFLICT, warning=str(error))
        shown = _open_claim(request, story)
        return review_page(request, story, claim_id=shown.pk if shown else None, refusal=refusal)
    messages.info(request, f"Undone: you {step.description}.")
    return _back_to(request, story.claims.filter(pk=step.claim_id).first() or story)


@require_POST
def check_again(request: HttpRequest, story_id: int) -> HttpResponse:
    user = signed_in(request)
    story = story_for(user, story_id)
    claim_decisions.check_again(user, story)
    return _stay(request, story)


@require_POST
def search_story(request: HttpRequest, story_id: int) -> HttpResponse:
    user = signed_in(request)
    story = story_for(user, story_id)
    count = web_searches.search_story(user, story)
    nothing = "Nothing was sent: no unknown claim is still to be searched for."
    messages.info(request, f"Searching for {counted(count, 'claim')}." if count else nothing)
    return _stay(request, story)


def _back_to(request: HttpRequest, place: Claim | Story) -> HttpResponse:
    return redirect(place.get_absolute_url() + Listing.of(request).query)


def _stay(request: HttpRequest, story: Story) -> HttpResponse:
    return _back_to(request, _open_claim(request, story) or story)


def _open_claim(request: HttpRequest, story: Story) -> Claim | None:
    return story.claims.filter(pk=_cleaned(forms.StoryForm(request.POST))["claim"]).first()
