"""The commands that need no story. Nothing is stored."""

from ninja import Schema

from verification.api.base import Body, Request, Routes, Text
from verification.engine.structure import Structure, structure
from verification.pipeline import assess, keywords, report, verify
from verification.pipeline.citations import checked_urls
from verification.pipeline.shapes import AssessResult, KeywordsResult, ReadResult, VerifyResult, read_result
from verification.pipeline.statements import checked_statement
from verification.services.shared_tools import toolkit
from verification.services.slow_requests import waiting_on_the_web

router = Routes(tags=["Tools"])


class OneClaim(Body):
    claim: Text


class KeywordCheck(OneClaim):
    urls: list[Text]
    keywords: list[Text]


class Urls(Body):
    urls: list[Text]


class OneUrl(Body):
    url: Text


class Statement(Body):
    id: Text | int
    statement: Text


class Verification(Body):
    source_url: Text
    claims: list[Statement]


class Collection(Schema):
    """`claim` may be all that `structure` gave."""

    claim: report.ReportedClaim
    sources: list[report.Collected]


class Markdown(Schema):
    markdown: str


@router.route("POST", "/keywords", KeywordsResult)
@waiting_on_the_web()
def check_keywords(request: Request, body: KeywordCheck) -> KeywordsResult:
    """A claim of 5 characters or more, 1 to 10 URLs and 1 to 20 keywords."""
    return keywords.check_keywords(toolkit().reader, body.claim, body.urls, body.keywords).result()


@router.route("POST", "/verify", VerifyResult)
@waiting_on_the_web()
def verify_claims(request: Request, body: Verification) -> VerifyResult:
    job = verify.VerifyJob(body.source_url, [verify.Statement(claim.id, claim.statement) for claim in body.claims])
    return verify.verify_url(toolkit().judge, toolkit().reader, job)


@router.route("POST", "/read", ReadResult)
@waiting_on_the_web()
def read_page(request: Request, body: OneUrl) -> ReadResult:
    source = toolkit().reader.read(checked_urls([body.url], most=1, field="url")[0])
    return read_result(source.failure or source.document)


@router.route("POST", "/structure", Structure)
def structure_claim(request: Request, body: OneClaim) -> Structure:
    return structure(checked_statement(body.claim))


@router.route("POST", "/assess", AssessResult)
@waiting_on_the_web()
def assess_urls(request: Request, body: Urls) -> AssessResult:
    return assess.assess(toolkit().reader, body.urls)


@router.route("POST", "/report", Markdown)
@waiting_on_the_web()
def write_report(request: Request, body: Collection) -> dict[str, str]:
    return {"markdown": report.write_report(toolkit().judge, body.claim, body.sources, toolkit().config)}
