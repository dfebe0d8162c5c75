from django import forms
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from verification import access
from verification.selectors.inbox import inbox_of
from verification.services import notices
from verification.views.desk.forms import Form, form_page, posted

NOTICES_PER_PAGE = 50


class ReadForm(Form):
    first = forms.IntegerField(min_value=0, max_value=access.LARGEST_ID)
    last = forms.IntegerField(min_value=0, max_value=access.LARGEST_ID)


@form_page
def inbox(request: HttpRequest) -> HttpResponse:
    user, form = access.signed_in(request), ReadForm(**posted(request))
    if form.is_valid():
        notices.mark_read(user, **form.cleaned_data)
        return redirect(request.get_full_path())
    rows = inbox_of(user).select_related("story", "claim", "by")
    context = {"page": Paginator(rows, NOTICES_PER_PAGE).get_page(request.GET.get("page")), "newest": rows.first()}
    return render(request, "desk/inbox.html", context)


@require_safe
def unread_count(request: HttpRequest) -> HttpResponse:
    return render(request, "parts/unread.html")
