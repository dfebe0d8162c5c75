"""The lines of a `verify` batch."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from itertools import islice
from operator import call

from factcheck.cli.opening import read_listed_source
from verification.engine.judge import Judge
from verification.errors import BadInput
from verification.pipeline.citations import spelling
from verification.pipeline.decoding import decode_json
from verification.pipeline.overlap import overlapped
from verification.pipeline.shapes import VerifyResult
from verification.pipeline.sources import Reader, Source, reading_pool
from verification.pipeline.verify import VerifyJob, verify

# Enough to keep the judge busy behind slow hosts, and few enough to hold in memory.
SOURCES_READ_AHEAD = 16


@dataclass(frozen=True)
class BadLine:
    line: int
    error: str


def parse_jobs(text: str) -> list[VerifyJob | BadLine]:
    """One for each line that is not blank, or one alone for a pretty-printed object."""
    # Not splitlines(), which also breaks at characters that JSON allows inside a string.
    lines = [(number, line) for number, line in enumerate(text.split("\n"), start=1) if line.strip()]
    if not lines:
        raise BadInput("The batch is empty. It needs one JSON object a line.")
    if len(lines) > 1 and _is_json(text):
        lines = [(lines[0][0], text)]
    return [_parsed(number, line) for number, line in lines]


def answers(lines: Sequence[VerifyJob | BadLine], judge: Judge, reader: Reader) -> Iterator[VerifyResult | BadLine]:
    """In order. Sources are read ahead of the judge, each once, and kept until the last line that needs them."""
    uses = Counter(spelling(line.source_url) for line in lines if isinstance(line, VerifyJob))
    unread, started = iter(list(uses)), set()
    readings: dict[str, Future[Source]] = {}
    with reading_pool() as pool:

        def read_ahead(count: int) -> None:
            for target in islice(unread, count):
                readings[target] = pool.submit(read_listed_source, target, reader)

        def begin(line: VerifyJob | BadLine) -> Callable[[], VerifyResult | BadLine]:
            """Moves the reading on, and returns the line's work for the judge."""
            if isinstance(line, BadLine):
                return lambda: line
            target = spelling(line.source_url)
            if target not in started:
                started.add(target)
                read_ahead(1)
            uses[target] -= 1
            reading = readings[target] if uses[target] else readings.pop(target)
            return lambda: verify(judge, line, reading.result())

        read_ahead(SOURCES_READ_AHEAD)
        yield from overlapped(call, map(begin, lines))


def _parsed(number: int, line: str) -> VerifyJob | BadLine:
    try:
        return decode_json(line, VerifyJob)
    except BadInput as error:
        return BadLine(number, str(error))


def _is_json(text: str) -> bool:
    try:
        decode_json(text, object)
    except BadInput:
        return False
    return True
