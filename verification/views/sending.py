"""On the pages and in the API alike, a change that is sent again under its key gets its first reply."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.db import Error as DatabaseFault
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from verification.models import User
from verification.models.history import Receipt
from verification.services import receipts
from verification.services.tokens import owner_of
from verification.views.refusals import FORM_HEADER, is_for_the_api, refusal

KEY_HEADER = "Idempotency-Key"
STILL_SAVING = "This was sent before, and is still being saved. Send it again in a moment."
JSON = "application/json"


class SendingMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if receipt := getattr(request, "receipt", None):
            # The change is made by now, and the reply must say so.
            with suppress(DatabaseFault):
                _close(receipt, request, response)
        if FORM_HEADER in request.headers and response.status_code == HTTPStatus.FOUND:
            # A script cannot see a redirect, and this one decides for itself whether to leave the page.
            response.status_code = HTTPStatus.NO_CONTENT
        return response

    def process_view(self, request: HttpRequest, *_: Any) -> HttpResponse | None:
        """Runs after the checks of the session and of the form's token."""
        if request.method in ("GET", "HEAD") or KEY_HEADER not in request.headers or not (sender := _sender(request)):
            return None
        receipt = receipts.open_receipt(_digest(sender, request), request.path)
        if receipt is None:
            return refusal(request, STILL_SAVING, HTTPStatus.CONFLICT)
        if receipt.status is None:
            request.receipt = receipt  # type: ignore[attr-defined]
            return None
        if receipt.location:
            messages.success(request, "That had reached the desk the first time, and was not done twice.")
            return redirect(receipt.location)
        return HttpResponse(receipt.body, status=receipt.status, content_type=JSON)


def _close(receipt: Receipt, request: HttpRequest, response: HttpResponse) -> None:
    """A page answers a change with an address to go on to. A refusal is not kept, so that it can be tried again."""
    status, onward = response.status_code, response.get("Location") or response.get("Content-Location", "")
    if status < HTTPStatus.BAD_REQUEST and (is_for_the_api(request) or onward):
        receipts.keep_reply(receipt, status, onward, "" if onward else response.text)
    else:
        receipt.delete()


def _sender(request: HttpRequest) -> User | None:
    if is_for_the_api(request):
        return owner_of(request.headers.get("Authorization", "").partition(" ")[2])
    return request.user if isinstance(request.user, User) else None


def _digest(sender: User, request: HttpRequest) -> str:
    """With the content, so that a key that is used again for another change cannot swallow it."""
    content: list[object] = [item for item in request.POST.lists() if item[0] != "csrfmiddlewaretoken"]
    for _, uploads in request.FILES.lists():
        for upload in uploads:
            content += [upload.name, *(sha256(chunk).digest() for chunk in upload.chunks())]
            upload.seek(0)
    if request.content_type not in ("multipart/form-data", "application/x-www-form-urlencoded"):
        content.append(request.body)
    sending = (sender.pk, request.headers[KEY_HEADER], request.method, request.get_full_path(), content)
    return sha256(repr(sending).encode()).hexdigest()
