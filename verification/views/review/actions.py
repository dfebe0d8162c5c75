"""What the page's forms do. Each calls one service, and says where the reviewer goes next."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import wraps
from http import HTTPStatus

from django.contrib import messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from verification.access import claim_for, require_role, signed_in, source_for, story_for
from verification.engine.phrasing import counted
from verification.errors import BadInput, Conflict
from verification.models import Claim, Message, Role, Source, Story, User
from verification.services import claim_decisions, claims, threads, web_searches
from verification.services.succession import heirs_of
from verification.views.review.pages import Refusal, review_page
from verification.views.review.parameters import Listing, number, selection

_REPLACED = "The claim was split or merged after you opened it, so nothing was saved. This one has taken its place."


@dataclass(frozen=True)
class Posted:
    """A form about one claim. `seen` is the edition that its page showed."""

    user: User
    claim: Claim
    data: QueryDict
    seen: int | None
    listing: Listing

    def __getitem__(self, field: str) -> str:
        return self.data.get(field, "")

    def source(self, source_id: int) -> Source:
        return source_for(self.user, self.claim.story_id, source_id)

    def next_url(self) -> str | None:
        outline = self.listing.outline(self.claim.story)
        entry = outline.of_claim(self.claim.pk)
        following = outline.around(entry).next if entry else None
        return following.url if following else None


def claim_action(act: Callable[..., str | None]) -> Callable[..., HttpResponse]:
    """`act` returns the address to go on to, or None to stay. A refused form comes back as it was typed."""

    @require_POST
    @wraps(act)
    def view(request: HttpRequest, story_id: int, claim_id: int, **ids: int) -> HttpResponse:
        user, listing = signed_in(request), Listing.of(request)
        claim = claim_for(user, story_id, claim_id)
        try:
            onward = act(Posted(user, claim, request.POST, number(request.POST, "seen"), listing), **ids)
        except (BadInput, Conflict) as error:
            return _refused(request, claim_for(user, story_id, claim_id), error, ids.get("source_id"))
        if onward:
            return redirect(onward + listing.query)
        return redirect(claim.get_absolute_url() + (f"?{request.GET.urlencode()}" if request.GET else ""))

    return view


def _refused(request: HttpRequest, claim: Claim, error: BadInput | Conflict, source_id: int | None) -> HttpResponse:
    # A one-key form opens no other, or the keys pressed after it would become a reason.
    action = request.resolver_match.view_name if request.resolver_match and "one_key" not in request.POST else ""
    refusal = Refusal(action, request.POST, HTTPStatus.UNPROCESSABLE_ENTITY, source_id=source_id)
    if isinstance(error, Conflict):
        happened = claim.story.events.filter(claim__in=[claim, *_involved(request, claim)]).select_related("actor")
        refusal = replace(refusal, status=HTTPStatus.CONFLICT, warning=str(error), event=happened.first())
        if heirs := [heir for heir in heirs_of(claim) if heir.state == Claim.State.CURRENT]:
            claim, refusal = max(heirs, key=lambda heir: heir.messages.count()), replace(refusal, warning=_REPLACED)
    elif action:
        refusal = replace(refusal, problem=str(error), field=error.field or "")
    else:
        refusal = replace(refusal, warning=f"{error} Press r to do either.")
    return review_page(request, claim.story, claim=claim, refusal=refusal)


def _involved(request: HttpRequest, claim: Claim) -> QuerySet[Claim]:
    return claim.story.claims.filter(pk__in=[*claim.replaced_by, number(request.POST, "other") or 0])


@claim_action
def resolve(form: Posted) -> str | None:
    claim_decisions.resolve(
        form.user, form.claim, form["kind"], reason=form["reason"], wording=form["wording"], seen=form.seen
    )
    return form.next_url()


@claim_action
def withdraw_resolution(form: Posted) -> None:
    claim_decisions.withdraw_resolution(form.user, form.claim, seen=form.seen)


@claim_action
def grant_verified(form: Posted) -> None:
    claim_decisions.grant_verified(form.user, form.claim, form["reason"], seen=form.seen)


@claim_action
def withdraw_grant(form: Posted) -> None:
    claim_decisions.withdraw_grant(form.user, form.claim, seen=form.seen)


@claim_action
def override_stance(form: Posted, source_id: int) -> None:
    source = form.source(source_id)
    claim_decisions.override_stance(form.user, form.claim, source, form["stance"], form["reason"], seen=form.seen)


@claim_action
def choose_excerpt(form: Posted, source_id: int) -> None:
    require_role(form.user, Role.CHECKER)
    source, span, snapshot_id = form.source(source_id), selection(form.data), number(form.data, "text_id")
    claim_decisions.choose_excerpt(form.user, form.claim, source, span, snapshot_id=snapshot_id, seen=form.seen)


@claim_action
def withdraw_override(form: Posted, source_id: int) -> None:
    claim_decisions.withdraw_override(form.user, form.claim, form.source(source_id), seen=form.seen)


@claim_action
def cite_source(form: Posted, source_id: int) -> None:
    passage, snapshot_id = selection(form.data) if form["start"] else None, number(form.data, "text_id")
    claim_decisions.cite(
        form.user, form.claim, form.source(source_id), passage=passage, snapshot_id=snapshot_id, seen=form.seen
    )


@claim_action
def edit_claim(form: Posted) -> None:
    claims.edit(form.user, form.claim, form["text"], seen=form.seen)


@claim_action
def split_claim(form: Posted) -> str:
    return claims.split(form.user, form.claim, form["parts"].splitlines(), seen=form.seen)[0].get_absolute_url()


@claim_action
def merge_claims(form: Posted) -> str:
    require_role(form.user, Role.CHECKER)
    other = form.claim.story.claims.filter(pk=number(form.data, "other") or 0).first()
    if other is None:
        raise BadInput("Choose the claim to merge it with.", field="other")
    other_seen = number(form.data, "other_seen")
    return claims.merge(form.user, form.claim, other, seen=form.seen, other_seen=other_seen).get_absolute_url()


@claim_action
def dismiss_claim(form: Posted) -> str | None:
    claims.dismiss(form.user, form.claim, seen=form.seen)
    return form.next_url()


@claim_action
def restore_claim(form: Posted) -> None:
    claims.restore(form.user, form.claim, seen=form.seen)


@claim_action
def ask_writer(form: Posted) -> None:
    threads.ask(form.user, form.claim, form["text"], seen=form.seen)


@claim_action
def answer_query(form: Posted) -> None:
    threads.answer(form.user, form.claim, form["text"], closes="closes" in form.data, seen=form.seen)


@claim_action
def propose_fix(form: Posted) -> None:
    threads.propose_fix(form.user, form.claim, form["text"], seen=form.seen)


@claim_action
def settle_fix(form: Posted, message_id: int) -> None:
    fix = get_object_or_404(Message, Q(claim=form.claim) | Q(written_on=form.claim), pk=message_id)
    if fix.claim != form.claim:
        raise Conflict("This fix has moved to another claim.")
    threads.settle_fix(form.user, fix, form["outcome"], seen=form.seen)


@claim_action
def search_claim(form: Posted) -> None:
    web_searches.search_claim(form.user, form.claim, form["queries"].replace("\0", "").splitlines(), seen=form.seen)


@require_POST
def make_claim(request: HttpRequest, story_id: int) -> HttpResponse:
    user = signed_in(request)
    story = story_for(user, story_id)
    require_role(user, Role.CHECKER)
    claim = claims.make(user, story, selection(request.POST), version_id=number(request.POST, "text_id"))
    return _back_to(request, claim)


@require_POST
def undo(request: HttpRequest, story_id: int) -> HttpResponse:
    user = signed_in(request)
    story = story_for(user, story_id)
    try:
        step = claim_decisions.undo(user, story, seen=number(request.POST, "seen"))
    except Conflict as error:
        # The panes are drawn again, so that they name the step that is now the latest.
        refusal = Refusal("", request.POST, HTTPStatus.CONFLICT, warning=str(error))
        return review_page(request, story, claim=_open_claim(request, story), refusal=refusal)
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
    """For what is done to the whole story, the page says which claim it shows."""
    return story.claims.filter(pk=number(request.POST, "claim") or 0).first()
