from tests.access.rules import EDITOR, REPORT, STORY, WRITER, get, post, put

PAGES = {
    "sign_off": [get(WRITER), post(EDITOR, fingerprint="{fingerprint}")],
    "send_back": [post(EDITOR, comment="Call the library.")],
    "rate": [post(EDITOR, rating="True", conclusion="It did.").on(story_id="{statement_id}")],
    "report": [get(WRITER)],
    "report_file": [get(WRITER)],
    "publish": [get(WRITER), post(EDITOR).on(story_id="{signed_story_id}")],
    "publications": [get(EDITOR)],
    "withdraw": [get(EDITOR), post(EDITOR, versions=["{publication_id}"], reason="It names a source.")],
}

API = {
    f"{STORY}/sign-off": [get(WRITER), post(EDITOR, fingerprint="{fingerprint}")],
    f"{STORY}/send-back": [post(EDITOR, comment="Call the library.")],
    f"{STORY}/rating": [put(EDITOR, rating="True", conclusion="It did.").on(story_id="{statement_id}")],
    f"{STORY}/reports": [get(WRITER)],
    f"{REPORT}/preview": [get(WRITER)],
    f"{REPORT}/publish": [post(EDITOR).on(story_id="{signed_story_id}")],
    f"{REPORT}/withdraw": [post(EDITOR, reason="It names a source.")],
    "publications/<public_id>/withdraw": [post(EDITOR, reason="It names a source.")],
    f"{REPORT}/export": [get(WRITER)],
}

# These only take down a report.
HARMLESS = {(f"api/v1/{REPORT}/withdraw", None), ("api/v1/publications/<public_id>/withdraw", None)}
