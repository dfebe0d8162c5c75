from tests.access.rules import CHECKER, STORY, WRITER, get, post

PAGES = {
    "inbox": [get(WRITER), post(WRITER, first=0, last=999)],
    "unread_count": [get(WRITER)],
    "tracked_changes": [get(WRITER)],
    "apply_fixes": [post(WRITER)],
    "assign": [
        get(WRITER),
        post(CHECKER, action="story", to="{owner_id}"),
        post(CHECKER, action="claims", to="{owner_id}", first="{claim_id}", last="{claim_id}"),
    ],
}

API = {
    "inbox": [get(WRITER)],
    f"{STORY}/tracked-changes": [get(WRITER)],
    f"{STORY}/apply-fixes": [post(WRITER)],
    "inbox/read": [post(WRITER, last_id=999)],
    f"{STORY}/assignments": [get(WRITER), post(CHECKER, to="owner")],
}


def more_ids(story, owner):
    return {"owner_id": owner.pk}
