"""A change that is sent twice is made once."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from verification.models.history import Receipt

KEPT_FOR = timedelta(days=1)
# With no reply after this long, the server that was making the change is taken to have stopped.
LONGEST_CHANGE = timedelta(minutes=3)


@transaction.atomic
def open_receipt(digest: str, path: str) -> Receipt | None:
    """With a `status` it holds an earlier reply; without, the change is the caller's to make. None: it is under way."""
    now = timezone.now()
    Receipt.objects.filter(Q(at__lt=now - KEPT_FOR) | Q(at__lt=now - LONGEST_CHANGE, status=None)).delete()
    receipt, is_new = Receipt.objects.get_or_create(digest=digest, defaults={"path": path})
    return receipt if is_new or receipt.status else None


def keep_reply(receipt: Receipt, status: int, location: str, body: str) -> None:
    Receipt.objects.filter(pk=receipt.pk).update(status=status, location=location, body=body)


def forget_story(story_id: int) -> None:
    """A reply may quote the story."""
    Receipt.objects.filter(path__contains=f"/stories/{story_id}/").exclude(status=None).delete()
