from tests.access.rules import CHECKER, CLAIM, SELECTION, SENTENCE, STORY, WRITER, delete, get, patch, post, put

PAGES = {
    "story": [get(WRITER)],
    "claim": [get(WRITER)],
    "overview": [get(WRITER)],
    "skipped": [get(WRITER)],
    "word_comments": [get(WRITER)],
    "page_image": [get(WRITER, **SELECTION).on(snapshot_id="{pdf_snapshot_id}")],
    "make_claim": [post(CHECKER, start="{start}", end="{end}")],
    "undo": [post(CHECKER)],
    "check_again": [post(WRITER)],
    "search_story": [post(CHECKER)],
    "search_claim": [post(CHECKER, queries="library loans")],
    "resolve": [post(CHECKER, kind="discarded")],
    "withdraw_resolution": [post(CHECKER)],
    "grant_verified": [post(CHECKER, reason="It is the ledger.")],
    "withdraw_grant": [post(CHECKER)],
    "edit_claim": [post(CHECKER, text=SENTENCE)],
    "split_claim": [post(CHECKER, parts=f"{SENTENCE}\nIt lent books.")],
    "merge_claims": [post(CHECKER, other="{next_claim_id}", other_seen="{next_claim_edition}")],
    "dismiss_claim": [post(CHECKER)],
    "restore_claim": [post(CHECKER).on(claim_id="{dismissed_claim_id}")],
    "ask_writer": [post(CHECKER, text="Who says so?")],
    "answer_query": [post(WRITER, text="The librarian.")],
    "propose_fix": [post(CHECKER, text=SENTENCE)],
    "settle_fix": [post(WRITER, outcome="accepted")],
    "override_stance": [post(CHECKER, stance="silent", reason="Another library.")],
    "choose_excerpt": [post(CHECKER, **SELECTION)],
    "withdraw_override": [post(CHECKER)],
    "cite_source": [post(WRITER)],
}

API = {
    f"{STORY}/claims": [get(WRITER), post(CHECKER, char_range=["{start}", "{end}"])],
    CLAIM: [get(WRITER), patch(CHECKER, text=SENTENCE)],
    f"{CLAIM}/split": [post(CHECKER, parts=[SENTENCE, "It lent books."])],
    f"{CLAIM}/merge": [post(CHECKER, other_id="{next_claim_id}", other_edition="{next_claim_edition}")],
    f"{CLAIM}/dismiss": [post(CHECKER)],
    f"{CLAIM}/restore": [post(CHECKER).on(claim_id="{dismissed_claim_id}")],
    f"{CLAIM}/resolution": [put(CHECKER, kind="discarded"), delete(CHECKER)],
    f"{CLAIM}/grant": [put(CHECKER, reason="It is the ledger."), delete(CHECKER)],
    f"{CLAIM}/sources/<source_id>": [put(WRITER)],
    f"{CLAIM}/sources/<source_id>/override": [put(CHECKER, stance="silent", reason="Another one."), delete(CHECKER)],
    f"{CLAIM}/sources/<source_id>/excerpt": [put(CHECKER, char_range=[0, 7])],
    f"{CLAIM}/messages": [
        post(WRITER, kind="answer", text="The librarian."),
        post(CHECKER, kind="query", text="Who says so?"),
        post(CHECKER, kind="fix", text=SENTENCE),
    ],
    f"{CLAIM}/messages/<message_id>": [patch(WRITER, outcome="accepted")],
    f"{CLAIM}/search": [post(CHECKER)],
}

# It only marks a query as answered.
HARMLESS = {("answer_query", None)}
