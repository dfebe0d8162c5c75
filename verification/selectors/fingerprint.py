"""One hash of all that a sign-off vouches for: the text, the evidence and the decisions."""

from hashlib import sha256

import msgspec

from verification.models import (
    Claim,
    Exemption,
    Flag,
    Grant,
    Match,
    Message,
    Override,
    Reply,
    Resolution,
    Search,
    Source,
    Story,
    Version,
)

_STORY = ("title", "version", "speaker", "said_on", "said_where", "rating", "conclusion")
_CLAIM = ("state", "start", "end", "text", "type", "hedged", "uncheckable", "notes", "verdict", "origins")
# A page counts by its text, so fetching it again and finding the same words changes nothing.
_SOURCE = ("url", "name", "snapshot__text_sha256", "metadata_json", "reason", "type", "standing", "origin", "alias")
_DECISION = ("claim", "by", "reason")


def fingerprint_of(story_id: int) -> str:
    """Members, deadlines, the embargo, contacts, private notes and talk in a claim's thread are no part of it."""
    of_claims = {"claim__story": story_id, "claim__state": Claim.State.CURRENT}
    tables = (
        Story.objects.filter(pk=story_id).values_list(*_STORY),
        Version.objects.filter(story=story_id).values_list("number", "sha256", "text_sha256"),
        Claim.objects.filter(story=story_id).exclude(state=Claim.State.CUT).values_list("pk", *_CLAIM),
        Source.objects.filter(story=story_id).values_list("pk", *_SOURCE),
        Match.objects.filter(**of_claims).values_list("claim", "source", "cited", "finding_json"),
        Search.objects.filter(**of_claims).values_list("claim", "provider", "query", "results"),
        Override.objects.filter(**of_claims).values_list(*_DECISION, "source", "stance", "excerpt_json"),
        Grant.objects.filter(**of_claims).values_list(*_DECISION),
        Resolution.objects.filter(**of_claims).values_list(*_DECISION, "kind", "wording"),
        Message.objects.filter(claim__story=story_id, outcome=Message.Outcome.ACCEPTED).values_list("claim", "text"),
    )
    of_reply = (
        Flag.objects.filter(story=story_id).values_list("pk", "claims", "ground"),
        Exemption.objects.filter(story=story_id).values_list("pk", "claims", "kind", "reason"),
        Reply.objects.filter(story=story_id).values_list("pk", "claims", *Reply.DETAILS),
    )
    digest = sha256()
    # A story with none of these has the fingerprint that it had before there were any, and so stays signed off.
    for rows in (*tables, *filter(None, of_reply)):
        digest.update(b"\n".join(sorted(msgspec.json.encode(row, order="sorted") for row in rows)) + b"\n\n")
    return digest.hexdigest()
