from datetime import UTC, datetime

from tests.access.rules import CHECKER, CLAIM, EDITOR, STORY, WRITER, delete, get, patch, post, put
from tests.desk import checked_story
from verification.models import User
from verification.selectors.names import names_in
from verification.services import contacts, legal_reads, right_of_reply

WHEN = datetime(2025, 3, 3, 9, tzinfo=UTC)
REPLY = {"put": "Did you?", "put_at": "2025-03-03T09:00Z", "deadline": "2025-03-04T09:00Z", "outcome": "declined"}
# One story has flags, a record and a waiver. The other is also waiting for a legal read.
FLAGGED = {"story_id": "{flagged_story}", "claim_id": "{flagged_claim}"}
WAIVED = {"story_id": "{flagged_story}", "claim_id": "{waived_claim}"}
AWAITED = {"story_id": "{awaited_story}"}
ACCUSATIONS = "Ann Lee stole 40 books in 2024.\n\nTom Reed forged 12 receipts in 2023."

PAGES = {
    "call_sheet": [get(WRITER), post(CHECKER, action="add", called="Bo Diaz")],
    "contact": [
        get(WRITER),
        post(CHECKER, action="details", details="555 0100", alias="A clerk"),
        post(CHECKER, action="attempt", means="email"),
        post(CHECKER, action="rename", called="Cy Parks"),
        post(CHECKER, action="merge", other="{other_contact_key}"),
        post(CHECKER, action="remove"),
    ],
    "points": [get(WRITER), post(CHECKER, action="points", claims=["{claim_id}"])],
    "points_to_send": [get(WRITER)],
    "right_of_reply": [
        get(WRITER).on(**FLAGGED),
        post(CHECKER, action="{recording}", claims=["{flagged_claim}"], **REPLY).on(**FLAGGED),
        post(CHECKER, action="{changing}", **REPLY).on(**FLAGGED),
        post(CHECKER, action="{deleting}").on(**FLAGGED),
        post(CHECKER, action="{lifting}", reason="It is a joke.").on(**FLAGGED),
        post(EDITOR, action="{waiving}", reason="She is abroad.").on(**FLAGGED),
        post(EDITOR, action="{unwaiving}").on(**FLAGGED),
    ],
    "legal_read": [
        get(WRITER).on(**AWAITED),
        post(EDITOR, action="ask", reader="{user_id}").on(**FLAGGED),
        post(EDITOR, action="finish", outcome="cleared").on(**AWAITED),
        post(EDITOR, action="withdraw").on(**AWAITED),
    ],
    "names": [get(WRITER).on(**FLAGGED), post(CHECKER, action="tick", ticked=["{name_mark}"]).on(**FLAGGED)],
    "flag_claim": [post(CHECKER, name="Bo Diaz", ground="accusation")],
    "lift_flag": [post(CHECKER, reason="It is a joke.").on(**FLAGGED)],
    "add_private_note": [post(CHECKER, text="Ring after five.")],
    "delete_private_note": [post(CHECKER)],
}

CONTACT = f"{STORY}/call-sheet/<contact_key>"

API = {
    f"{STORY}/call-sheet": [get(WRITER), post(CHECKER, name="Bo Diaz")],
    CONTACT: [get(WRITER), patch(CHECKER, details="555 0100", alias="A clerk")],
    f"{CONTACT}/merge": [post(CHECKER, other_key="{other_contact_key}")],
    f"{CONTACT}/points": [get(WRITER), put(CHECKER, points=[{"claim_id": "{claim_id}"}])],
    f"{CONTACT}/attempts": [post(CHECKER)],
    f"{CONTACT}/calls": [post(CHECKER, points=[{"claim_id": "{claim_id}", "tick": "confirmed"}])],
    f"{CLAIM}/notes": [get(CHECKER), post(CHECKER, text="Ring after five.")],
    f"{CLAIM}/notes/<note_id>": [delete(CHECKER)],
    f"{STORY}/names": [get(WRITER).on(**FLAGGED), patch(CHECKER, ticked=["{name_mark}"]).on(**FLAGGED)],
    f"{STORY}/right-of-reply": [get(WRITER).on(**FLAGGED)],
    f"{CLAIM}/flag": [post(CHECKER, name="Bo Diaz")],
    f"{CLAIM}/flag/lift": [post(CHECKER, reason="It is a joke.").on(**FLAGGED)],
    f"{CLAIM}/waiver": [put(EDITOR, reason="She is abroad.").on(**FLAGGED), delete(EDITOR).on(**WAIVED)],
    f"{STORY}/replies": [post(CHECKER, contact_key="{contact_key}", claim_ids=["{claim_id}"], **REPLY)],
    f"{STORY}/replies/<reply_id>": [patch(CHECKER, outcome="declined").on(**FLAGGED), delete(CHECKER).on(**FLAGGED)],
    f"{STORY}/legal-read": [
        get(WRITER).on(**AWAITED),
        post(EDITOR, reader="owner").on(**FLAGGED),
        patch(EDITOR, outcome="cleared").on(**AWAITED),
        delete(EDITOR).on(**AWAITED),
    ],
}

# A note is its author's alone, and never changes.
HARMLESS = {("delete_private_note", None), (f"api/v1/{CLAIM}/notes/<note_id>", None)}


def more_ids(story, owner):
    editor = User.objects.get(username=EDITOR)
    flagged, awaited = checked_story(owner, ACCUSATIONS), checked_story(owner, ACCUSATIONS)
    for each in (flagged, awaited):
        each.members.set(story.members.all())
    claim, waived = flagged.claims.all()
    accused = contacts.add_contact(owner, flagged, "Ann Lee")
    reply = right_of_reply.record_reply(owner, accused, [claim], put="Did you?", put_at=WHEN, deadline=WHEN)
    right_of_reply.waive(editor, waived, "He has died.")
    legal_reads.ask_for_read(editor, awaited, owner)
    return {
        "contact_key": contacts.add_contact(owner, story, "Cy Park").key,
        "other_contact_key": contacts.add_contact(owner, story, "Di Moss").key,
        "note_id": 1,
        "flagged_story": flagged.pk,
        "awaited_story": awaited.pk,
        "flagged_claim": claim.pk,
        "waived_claim": waived.pk,
        "reply_id": reply.pk,
        "name_mark": names_in(flagged, owner)[0].mark,
        "recording": f"record {accused.key}",
        "changing": f"change {reply.pk}",
        "deleting": f"delete {reply.pk}",
        "lifting": f"lift {claim.pk}",
        "waiving": f"waive {claim.pk}",
        "unwaiving": f"unwaive {waived.pk}",
    }
