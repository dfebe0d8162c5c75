"""Looking for evidence on the web. A query discloses the draft, so none is sent until a person asks."""

import os
from collections.abc import Sequence

from verification import search
from verification.access import require_role
from verification.engine.evidence import Group, Verdict
from verification.engine.structure import structure
from verification.errors import BadInput, Conflict
from verification.history.claims import ClaimDeeds
from verification.models import Claim, Job, Role, Search, Story, User
from verification.services.changes import changing, record
from verification.services.decision_log import catch_up, record_for_good
from verification.services.jobs import enqueue, new_job
from verification.services.shared_tools import toolkit

MOST_QUERIES = 10
QUERY_CHARACTERS = 300


def providers() -> dict[str, search.Provider]:
    return {provider.name: provider for provider in search.providers(toolkit().fetcher, os.environ)}


def proposed_queries(claim: Claim) -> list[str]:
    """None for a claim that has no words, or too many."""
    try:
        return list(structure(claim.text).search_queries)
    except BadInput:
        return []


def search_claim(user: User, claim: Claim, queries: Sequence[str] | None = None, *, seen: int | None = None) -> None:
    """Sends each query, or else the proposed ones, to every provider."""
    require_role(user, Role.CHECKER)
    queries = proposed_queries(claim) if queries is None else _checked(queries)
    if not queries:
        raise BadInput("No query can be made of this claim. Give your own.", field="queries")
    with changing(claim.story_id) as story:
        catch_up(claim, seen)
        record_for_good(user, claim, ClaimDeeds.SEARCHED())
        _search_soon(user, story, {claim: queries})


def search_story(user: User, story: Story) -> int:
    """Searches for each unknown claim that has no search that worked or is under way. Returns how many."""
    require_role(user, Role.CHECKER)
    unknown = [verdict for verdict in Verdict if verdict.group is Group.UNKNOWN]
    with changing(story.pk) as story:
        claims = story.claims.current().filter(verdict__in=unknown, uncheckable="").exclude(searches__problem="")
        record(user, ClaimDeeds.WEB_SEARCHED(), story=story)
        wanted = {claim: queries for claim in claims if (queries := proposed_queries(claim))}
        _search_soon(user, story, wanted)
    return len(wanted)


def _search_soon(user: User, story: Story, queries: dict[Claim, list[str]]) -> None:
    if not (names := list(providers())):
        raise Conflict("No search provider is set up on this desk.")
    searches = Search.objects.bulk_create(
        Search(claim=claim, provider=name, query=query, asked_by=user)
        for claim in queries
        for query in queries[claim]
        for name in names
    )
    wanted = [new_job(Job.Kind.SEARCH, story, claim=s.claim, rank=n, search=s.pk) for n, s in enumerate(searches)]
    enqueue(story, wanted)


def _checked(queries: Sequence[str]) -> list[str]:
    tidy = list(dict.fromkeys(" ".join(query.split()) for query in queries if query.strip()))
    if not 1 <= len(tidy) <= MOST_QUERIES:
        raise BadInput(f"Give 1 to {MOST_QUERIES} queries.", field="queries")
    if max(map(len, tidy)) > QUERY_CHARACTERS:
        raise BadInput(f"A query may have at most {QUERY_CHARACTERS} characters.", field="queries")
    return tidy
