"""The tools that agents call over MCP. Every string that names a source is a URL: none opens a local path."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from typing import Annotated

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from verification.errors import BadInput, FactcheckError, ModelUnavailable
from verification.pipeline import keywords as keyword_check
from verification.pipeline.check import Checker
from verification.pipeline.shapes import CheckResult, KeywordsResult, VerifyResult
from verification.pipeline.statements import checked_statement
from verification.pipeline.verify import Statement, VerifyJob, verify_url
from verification.selectors import library
from verification.selectors.shelf import Shelf
from verification.services.drafts import draft_from_text
from verification.services.shared_tools import toolkit

Claim = Annotated[str, Field(description="One factual claim, as a sentence that stands alone.")]


def build_server(open_shelf: Callable[[], Shelf | None]) -> MCPServer:
    """`open_shelf` is asked on each call, so that documents added meanwhile are found."""
    server = MCPServer("factcheck", version=version("factcheck"), log_level="WARNING")
    reads_the_web = server.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=True))
    reads_the_desk = server.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False))

    @reads_the_web
    def verify_claim(
        claim: Claim,
        evidence_urls: Annotated[list[str], Field(description="1 to 10 web pages.")],
        keywords: Annotated[list[str], Field(description="1 to 20 words or phrases to look for.")],
    ) -> KeywordsResult:
        """Look for keywords in web pages. Matching words do not make a claim true: verify_source reads the page."""
        with _as_tool_error({"urls": "evidence_urls"}):
            return keyword_check.check_keywords(toolkit().reader, claim, evidence_urls, keywords).result()

    @reads_the_desk
    def claim_check(
        claim: Claim, k: Annotated[int, Field(ge=1, le=library.MOST_HITS)] = library.DEFAULT_HITS
    ) -> library.SearchResult:
        """Find the k passages of the desk's library that best match a claim."""
        with _as_tool_error():
            claim, shelf = checked_statement(claim), open_shelf()
            return library.search_result(library.search(claim, shelf.workspaces, shelf.embedder, k) if shelf else [])

    @reads_the_web
    def verify_source(source_url: str, claims: list[Statement]) -> VerifyResult:
        """Read one web page, and give for each claim its stance, the verbatim passage and how the two differ."""
        with _as_tool_error():
            return verify_url(toolkit().judge, toolkit().reader, VerifyJob(source_url, claims))

    @reads_the_web
    def check_draft(text: Annotated[str, Field(description="Markdown or plain text, with its links.")]) -> CheckResult:
        """Find a draft's factual claims, and check each against the pages that it links to and the desk's library."""
        with _as_tool_error({None: "text"}):
            kit = toolkit()
            checker = Checker(
                kit.reader, kit.judge, open_shelf(), kit.config.own_domains, second_reader=kit.second_reader
            )
            checked = checker.check(draft_from_text(text).document)
            if checked.lacked_model:
                raise ModelUnavailable("The model could not be loaded. Run `factcheck doctor`.")
            return checked.result()

    return server


@contextmanager
def _as_tool_error(argument_names: dict[str | None, str] | None = None) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        argument = (argument_names or {}).get(error.field, error.field)
        raise ToolError(f"{argument}: {error}" if argument else str(error)) from error
    except FactcheckError as error:
        raise ToolError(str(error)) from error
