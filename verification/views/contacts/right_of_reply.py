"""The page of flagged claims and their replies, and the one page of a legal read."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from verification import access
from verification.models import Role
from verification.selectors.call_sheet import call_sheet
from verification.selectors.contacts import Directory
from verification.selectors.legal_reads import latest_read, matters_in
from verification.selectors.reports import current_report
from verification.selectors.right_of_reply import flagged_in, unclaimed_sentences
from verification.views.contacts import reply_forms as forms
from verification.views.contacts.actions import Action, acted
from verification.views.desk.forms import form_page


@form_page
def right_of_reply(request: HttpRequest, story_id: int) -> HttpResponse:
    story = access.story_for(access.signed_in(request), story_id)
    directory = Directory(story)
    flagged = flagged_in(story, directory)
    replies = list(story.reply_set.select_related("by").prefetch_related("claims"))
    of_claims = [
        (
            each,
            forms.LiftForm(request, each.claim),
            (forms.WaiverWithdrawalForm if each.waivers and not each.is_open else forms.WaiverForm)(
                request, each.claim
            ),
        )
        for each in flagged
        if each.causes
    ]
    of_replies = [(each, forms.ReplyForm(request, each), forms.ReplyDeletionForm(request, each)) for each in replies]
    of_contacts = [
        (
            entry,
            forms.NewReplyForm(request, entry),
            [row for row in of_replies if row[0].contact_id == entry.contact.pk],
        )
        for entry in call_sheet(story)
        if entry.standings or any(reply.contact_id == entry.contact.pk for reply in replies)
    ]
    actions = [*(form for _, *pair in (*of_claims, *of_replies) for form in pair), *(row[1] for row in of_contacts)]
    if acted(request, story, actions):
        return redirect("right_of_reply", story.pk)
    context = {
        "story": story,
        "of_claims": of_claims,
        "of_contacts": of_contacts,
        "open_count": sum(each.is_open for each in flagged),
        "is_signed_off": bool(current_report(story)),
        "lifted": [each for each in flagged if not each.causes],
        "unclaimed": unclaimed_sentences(story, directory),
        "read": latest_read(story),
    }
    return render(request, "contacts/right_of_reply.html", context)


@form_page
def legal_read(request: HttpRequest, story_id: int) -> HttpResponse:
    user = access.signed_in(request)
    story = access.story_to_read_for_law(user, story_id)
    is_member = story.members.contains(user)
    actions: dict[str, Action] = {"finishing": forms.ReadOutcomeForm(request, story)}
    if is_member:
        actions |= {
            "asking": forms.ReadRequestForm(request, story),
            "withdrawal": forms.ReadWithdrawalForm(request, story),
        }
    if acted(request, story, actions.values(), least=Role.WRITER):
        return redirect("legal_read", story.pk) if is_member else redirect("home")
    context = {"story": story, "is_member": is_member, "read": latest_read(story), "matters": matters_in(story)}
    return render(request, "contacts/legal_read.html", context | actions)
