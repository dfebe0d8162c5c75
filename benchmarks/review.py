"""How long the server takes to move to a claim and to decide one, beside rendering the whole review page.

    python benchmarks/review.py [--claims 500] [--sources 100] [--moves 200]

The story is generated in a temporary desk, and its findings are written in directly: no model runs.
"""

import argparse
import os
import random
import statistics
import tempfile
import time
import uuid
from collections.abc import Callable, Sequence
from dataclasses import replace

PARAGRAPHS_IN_A_SOURCE = 300


def sentence(number: int, books: int) -> str:
    return f"Branch {number} of the county library lent {books:,} books to its readers in 2024."


def build_story(claims: int, sources: int):
    """Each claim is found in three sources. One in five is refuted, and one in three is resolved."""
    from verification.engine.claims import find_claims
    from verification.engine.document import Span
    from verification.engine.finding import Deviation, DeviationType, Excerpt, Finding, NearPassage, Severity, Stance
    from verification.models import Claim, Match, Resolution, Role, User
    from verification.models.stored import to_json
    from verification.services import drafts, intake, verdicts
    from verification.services import sources as source_services

    user = User.objects.create_user("checker", role=Role.CHECKER)
    story = intake.start_story(user, drafts.draft_from_text("\n\n".join(sentence(n, n * 7) for n in range(claims))))
    text = "\n\n".join(sentence(n, n * 7) for n in range(PARAGRAPHS_IN_A_SOURCE))
    pages = [source_services.add_pasted(user, story, f"Report {n}", f"{text}\n\nNumber {n}.") for n in range(sources)]
    for number, statement in enumerate(find_claims(story.draft.document, None).claims):
        claim = Claim(story=story, version=story.draft, found_json=to_json(statement))
        claim.take_wording(statement)
        claim.take_place(statement)
        claim.save()
        for page in (pages[(number + step) % sources] for step in range(3)):
            document = page.snapshot.document
            span = document.blocks[number % PARAGRAPHS_IN_A_SOURCE].span
            excerpt = Excerpt(span.of(document.text), span)
            wrong = Deviation(DeviationType.MISQUOTATION, Severity.HIGH, "Differs.", excerpt, "7", "8", excerpt.text)
            wrong, rest = replace(wrong, span=Span(0, len("Branch"))), Span(len("Branch"), len(claim.text))
            refuted = Finding(Stance.REFUTE, excerpt, (wrong,), found=(rest,))
            finding = refuted if number % 5 == 0 else Finding(Stance.CONFIRM, excerpt)
            claim.passages_json.append(to_json(NearPassage(str(page.pk), excerpt)))
            Match.objects.create(
                claim=claim, source=page, snapshot=page.snapshot, cited=True, finding_json=to_json(finding)
            )
        claim.save()
        if number % 3 == 0:
            Resolution.objects.create(claim=claim, by=user, kind=Resolution.Kind.DISCARDED)
    story.jobs.all().delete()
    verdicts.refresh_verdicts(story, list(story.claims.values_list("pk", flat=True)))
    return user, story


def measure(name: str, request: Callable[[str], object], urls: Sequence[str]) -> None:
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    with CaptureQueriesContext(connection) as captured:
        request(urls[0])
    queries, elapsed, processor = len(captured), [], []
    for url in urls[1:]:
        started, started_processor = time.perf_counter(), time.process_time()
        response = request(url)
        elapsed.append((time.perf_counter() - started) * 1000)
        processor.append((time.process_time() - started_processor) * 1000)
        assert response.status_code == 200
    figures = [
        f"{statistics.median(times):8.0f} {statistics.quantiles(times, n=20)[-1]:8.0f}"
        for times in (elapsed, processor)
    ]
    print(f"{name:28}", *figures, f"{queries:8}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name, default in (("claims", 500), ("sources", 100), ("moves", 200)):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for name in ("DATABASE_URL", "REDIS_URL", "FACTCHECK_URL"):
            os.environ.pop(name, None)
        os.environ["FACTCHECK_DATA_DIR"] = folder
        from django.test import Client

        from factcheck.boot import start_django
        from factcheck.garbage import shorten_collections

        start_django()
        shorten_collections()  # As the server does.
        user, story = build_story(options.claims, options.sources)
        client = Client(headers={"Host": "localhost"})
        client.force_login(user)
        urls = random.Random(1).choices([claim.get_absolute_url() for claim in story.claims.all()], k=options.moves)
        print(f"{story.claims.count()} claims, {options.sources} sources; milliseconds")
        print(f"{'':28}", *(f"{title:>8}" for title in ("median", "p95", "CPU med", "CPU p95", "queries")))
        htmx, few = {"HX-Request": "true"}, urls[: max(options.moves // 5, 3)]

        def decide(url: str) -> object:
            headers = htmx | {"Idempotency-Key": uuid.uuid4().hex}
            return client.post(f"{url}resolve/", {"kind": "discarded"}, headers=headers, follow=True)

        measure("Move to a claim", lambda url: client.get(url, headers=htmx), urls)
        measure("Whole page (baseline)", client.get, few)
        measure("Decide, and move to the next", decide, few)


if __name__ == "__main__":
    main()
