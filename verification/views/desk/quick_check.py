"""What a few pages say of one claim, and which of some keywords they hold."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from verification import access
from verification.engine.finding import Stance
from verification.services import intake, quick_checks
from verification.services.slow_requests import waiting_on_the_web
from verification.views.desk.forms import Form, errors_into, form_page, posted


class QuickCheckForm(Form):
    claim = forms.CharField(widget=forms.Textarea({"rows": 2, "class": "copy"}))
    urls = forms.CharField(
        label="Web addresses", help_text="1 to 10, one on each line.", widget=forms.Textarea({"rows": 3})
    )
    keywords = forms.CharField(
        help_text="Optional. Up to 20, one on each line, to see where each page uses them.",
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )

    def clean_urls(self) -> list[str]:
        return str(self.cleaned_data["urls"]).split()

    def clean_keywords(self) -> list[str]:
        return [line.strip() for line in self.cleaned_data["keywords"].splitlines() if line.strip()]


@form_page
def quick_check(request: HttpRequest) -> HttpResponse:
    form, check = QuickCheckForm(**posted(request)), None
    if form.is_valid():
        with errors_into(form):
            if request.POST.get("action") == "story":
                draft = quick_checks.draft_from_check(**form.cleaned_data)
                return redirect(intake.start_story(access.signed_in(request), draft))
            with waiting_on_the_web():
                check = quick_checks.run_check(**form.cleaned_data)
    # The keywords' own verdict reads "CONFIRMED" for a page that holds them all and says the opposite.
    is_refuted = check and Stance.REFUTE in dict(check.stances)
    return render(request, "desk/quick_check.html", {"form": form, "check": check, "is_refuted": is_refuted})
