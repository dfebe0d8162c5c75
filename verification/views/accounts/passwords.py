"""Signing in with a password, and setting one."""

from functools import partial
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import AuthenticationForm, BaseUserCreationForm, PasswordChangeForm
from django.contrib.auth.views import LoginView, PasswordResetConfirmView
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.crypto import constant_time_compare
from django.utils.decorators import method_decorator

from verification import access
from verification.history.accounts import AccountDeeds
from verification.models import User
from verification.services import accounts, attempts
from verification.services.changes import record
from verification.views.addresses import full_address
from verification.views.desk.forms import Form, errors_into, form_page, posted


class FirstAccountForm(BaseUserCreationForm):  # type: ignore[type-arg]
    class Meta:
        model = User
        fields = ["full_name", "username"]
        help_texts = {"full_name": "As it should appear in reports.", "username": "To sign in with."}

    def __init__(self, **options: Any) -> None:
        super().__init__(label_suffix="", **options)
        self.fields["full_name"].widget.attrs["autofocus"] = self.fields["username"].widget.attrs.pop("autofocus")


class ForgottenForm(Form):
    name = forms.CharField(label="Username or email address", max_length=254)


class SignInForm(AuthenticationForm):
    def clean(self) -> dict[str, Any]:
        try:
            attempts.count(attempts.Kind.PASSWORD, self.cleaned_data.get("username", ""))
        except PermissionDenied as error:
            raise ValidationError(str(error)) from error
        cleaned = super().clean()
        if isinstance(self.user_cache, User):
            attempts.forget(attempts.Kind.PASSWORD, self.user_cache.username)
        return cleaned


@method_decorator(form_page, name="dispatch")
class SignIn(LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"
    extra_context = {"desk_has_people": User.objects.exists, "has_provider": lambda: bool(settings.FACTCHECK_OIDC)}

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"label_suffix": ""}


@method_decorator(form_page, name="dispatch")
class SetPassword(PasswordResetConfirmView):
    template_name = "accounts/set_password.html"
    token_generator = accounts.PasswordLinks()
    post_reset_login = True
    success_url = reverse_lazy("home")

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"label_suffix": ""}

    def form_valid(self, form: Any) -> HttpResponse:
        accounts.password_was_reset(form.user)
        return super().form_valid(form)


@login_not_required
@form_page
def first_account(request: HttpRequest, key: str) -> HttpResponse:
    if not constant_time_compare(key, accounts.first_account_key()):
        raise Http404
    if User.objects.exists():
        return redirect("home")
    form = FirstAccountForm(**posted(request))
    if form.is_valid():
        with errors_into(form):
            login(request, accounts.make_first_account(form.save(commit=False)))
            return redirect("home")
    return render(request, "accounts/first_account.html", {"form": form})


@login_not_required
@form_page
def forgotten(request: HttpRequest) -> HttpResponse:
    form = ForgottenForm(**posted(request))
    if settings.FACTCHECK_SENDS_MAIL and form.is_valid():
        with errors_into(form):
            accounts.mail_password_link(form.cleaned_data["name"], partial(full_address, request))
            messages.info(request, "If that account has an address, a link is on its way. If none comes, ask an admin.")
            return redirect("sign_in")
    context = {"form": form, "sends_mail": settings.FACTCHECK_SENDS_MAIL}
    return render(request, "accounts/forgotten_password.html", context)


@form_page
def account(request: HttpRequest) -> HttpResponse:
    user = access.signed_in(request)
    form = PasswordChangeForm(user, **posted(request), label_suffix="")
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        record(user, AccountDeeds.PASSWORD_CHANGED())
        messages.success(request, "Your password is changed.")
        return redirect("account")
    return render(request, "accounts/account.html", {"form": form, "has_provider": bool(settings.FACTCHECK_OIDC)})
