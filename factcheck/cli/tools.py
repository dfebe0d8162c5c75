"""The commands that each do one step of a check: `read`, `keywords`, `structure`, `assess` and `report`."""

import re
from enum import StrEnum
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from factcheck.cli import files
from factcheck.cli.terminal import StatusLine, one_line, printable, write, write_json
from verification.config import Config
from verification.errors import Unavailable

if TYPE_CHECKING:
    from verification.pipeline.shapes import ReadResult

ClaimOption = Annotated[str, typer.Option("--claim", metavar="TEXT", help="The claim, or - for standard input.")]
# Far more than a claim or a list of URLs needs.
TYPED_TEXT_MB = 1


class ReadFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


def register(app: typer.Typer) -> None:
    for command in (read, keywords, structure, assess, report):
        app.command()(command)


def read(
    target: Annotated[str, typer.Argument(metavar="PATH_OR_URL", help="A file or URL, or - for standard input.")],
    output_format: Annotated[ReadFormat, typer.Option("--format", help="How to print the result.")] = ReadFormat.TEXT,
) -> None:
    """Show what is read from a file or page.

    Prints the text that may serve as evidence, with the title, dates, links and notes, or else why there is none.
    """
    with StatusLine() as status:
        status.step("Reading")
        result = (_read_url if files.is_url(target) else _read_file)(target, Config.from_environment())
    if output_format is ReadFormat.JSON:
        write_json(result)
    else:
        write(_as_text(result))


def keywords(
    claim: ClaimOption,
    url: Annotated[list[str], typer.Option(metavar="URL", help="A page to look in. Give 1 to 10.")],
    keyword: Annotated[list[str], typer.Option(metavar="WORD", help="A word or phrase to look for. Give 1 to 20.")],
) -> None:
    """Look for keywords in some pages, and print JSON.

    A page supports the claim when at least half of the keywords appear in it. Matching words do not make a claim true:
    `verify` reads what the page says.

    \b
    Example:
      factcheck keywords --claim "The bridge opened in 1932" \\
        --url https://example.org/bridge --keyword bridge --keyword 1932
    """
    from factcheck.cli import opening
    from verification.pipeline.keywords import check_keywords

    claim = _typed(claim)
    with opening.open_reader(Config.from_environment()) as reader, StatusLine() as status:
        status.step("Reading the pages")
        result = check_keywords(reader, claim, url, keyword).result()
    write_json(result)


def structure(claim: ClaimOption) -> None:
    """Parse a claim and propose searches for it, as JSON.

    Nothing is searched or sent anywhere.

    \b
    Example:
      factcheck structure --claim "Singapore's GDP grew 4.1% in 2025" > claim.json
    """
    from verification.engine import structure as parser
    from verification.pipeline.statements import checked_statement

    write_json(parser.structure(checked_statement(_typed(claim))))


def assess(
    urls: Annotated[
        list[str], typer.Option(metavar="URL,URL", help="URLs with commas between them, or - for standard input.")
    ],
) -> None:
    """Count the independent origins among some sources, as JSON.

    Reads the pages where it can. Sources are one origin when they share a site, a wire, a byline or most of their text.
    """
    from factcheck.cli import opening
    from verification.pipeline.assess import assess as assess_urls

    # A comma within a URL, as in /photos/1,2, does not end it.
    parts = re.split(r"\s+|,(?=[\w+.-]{1,20}://|[\w-]{1,63}\.[a-z]{2,24}(?:[./,]|$))", " ".join(map(_typed, urls)))
    with opening.open_reader(Config.from_environment()) as reader, StatusLine() as status:
        status.step("Reading the pages")
        result = assess_urls(reader, [url for part in parts if (url := part.strip(","))])
    write_json(result)


def report(
    claim: Annotated[
        str, typer.Option(metavar="claim.json", help="What `structure` printed, or - for standard input.")
    ],
    sources: Annotated[str, typer.Option(metavar="sources.json", help="The passages, or - for standard input.")],
    output: Annotated[Path | None, typer.Option(metavar="FILE", help="Write here, not to standard output.")] = None,
) -> None:
    """Write a Markdown report from collected passages.

    Nothing is fetched. A passage with no stance is judged by the model.

    \b
    sources.json is a list of:
      {"url", "title", "passage", "stance", "source_type", "accessed_at", "published_at"}
    """
    from verification import inference
    from verification.pipeline.decoding import decode_json
    from verification.pipeline.report import Collected, ReportedClaim, write_report

    files.only_one_from_standard_input(claim, sources)
    config = Config.from_environment()
    reported = decode_json(files.read_text(claim, config.limits.draft_mb), ReportedClaim, field="claim")
    collected = decode_json(files.read_text(sources, config.limits.draft_mb), list[Collected], field="sources")
    with StatusLine() as status:
        markdown = write_report(inference.load_judge(config, status.model), reported, collected, config)
    if output and str(output) != files.STANDARD_INPUT:
        files.write_text(output, f"{printable(markdown)}\n")
    else:
        write(markdown)


def _read_url(url: str, config: Config) -> "ReadResult":
    from factcheck.cli import opening
    from verification.pipeline.shapes import read_result

    with opening.open_reader(config) as reader:
        source = reader.read(opening.open_source(url, reader))
    return read_result(source.failure or source.document)


def _read_file(path: str, config: Config) -> "ReadResult":
    """Apart from `_read_url`, since importing the fetcher takes longer than reading most files."""
    from factcheck.cli.recognising import recogniser_for
    from verification import formats
    from verification.pipeline.shapes import read_result

    try:
        file = files.source_file(path, Path(path).name, config.limits)
        with StatusLine() as status:
            return read_result(formats.read_file(file, config.limits, recogniser_for(config, status)))
    except Unavailable as failure:
        return read_result(failure)


def _typed(argument: str) -> str:
    return files.read_text(argument, TYPED_TEXT_MB) if argument == files.STANDARD_INPUT else argument


def _as_text(result: "ReadResult") -> str:
    if result.reason:
        return f"Source unavailable ({result.reason}): {result.message}"
    about = {
        "Title": result.title,
        "Authors": ", ".join(result.authors),
        "Publisher": result.publisher,
        "Published": result.published,
        "Modified": result.modified,
        "Language": result.language,
        "Wire": result.wire,
    }
    sections = (
        [f"{name}: {value}" for name, value in about.items() if value] + [f"Notice: {n}" for n in result.notices],
        [_with_times(result) if result.transcribed else result.text],
        [f"{note.kind.capitalize()}: {one_line(note.text)}" for note in result.notes],
        [f"Link: {url}" for url in result.links],
    )
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _with_times(result: "ReadResult") -> str:
    cuts = [0, *(moment.char_range[0] for moment in result.times), len(result.text)]
    labels = ["", *(f"[{moment.time}] " for moment in result.times)]
    return "".join(label + result.text[start:end] for label, (start, end) in zip(labels, pairwise(cuts), strict=True))
