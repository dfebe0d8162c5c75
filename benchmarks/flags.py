"""How well the right-of-reply flags do: on labelled cases, or as a rate on unlabelled articles.

python -m benchmarks.flags [--articles FILE.jsonl] [--list]

Each row of the articles' file has `reports`, each with a Markdown `text`.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from verification.engine.claims import find_claims
from verification.engine.document import Document
from verification.engine.parties import read_parties
from verification.engine.sentences import split_sentences
from verification.formats.markdown import read_markdown

CASES = Path(__file__).parent / "flag_cases"


def cases_in(path: Path) -> Iterator[tuple[set[str], str]]:
    for line in path.read_text().splitlines():
        if line and not line.startswith("#"):
            names, text = line.split(" | ")
            yield set(names.split("; ")) - {"-"}, text


def flagged_in(text: str) -> set[str]:
    """Who must be asked about the last sentence."""
    document = read_markdown(text)
    last = split_sentences(document.text)[-1]
    return {concern.party.name for concern in read_parties(document).concerns if last.contains(concern.span)}


def score_cases(path: Path, *, listing: bool) -> None:
    results = [(wanted, flagged_in(text), text) for wanted, text in cases_in(path)]
    due = [(wanted, got) for wanted, got, _ in results if wanted]
    harmless = [got for wanted, got, _ in results if not wanted]
    print(
        f"{path.name}: {sum(bool(got) for _, got in due)} of {len(due)} flagged, "
        f"{sum(wanted == got for wanted, got in due)} with the right name; "
        f"{sum(map(bool, harmless))} false flags in {len(harmless)}"
    )
    for wanted, got, text in results if listing else ():
        if wanted != got:
            print(f"  {sorted(got)}: {text}")


def flags_of(document: Document) -> tuple[list[str], int]:
    """A line for each flagged claim, and how many claims there are."""
    claims, concerns = find_claims(document, None).claims, read_parties(document).concerns
    raised = [([each for each in concerns if claim.span.contains(each.span)], claim) for claim in claims]
    lines = [f"{[(c.party.name, c.words) for c in found]}: {claim.text}" for found, claim in raised if found]
    return lines, len(claims)


def rate_articles(path: Path, *, listing: bool) -> None:
    rows = map(json.loads, path.read_text().splitlines())
    articles = [flags_of(read_markdown(report["text"])) for row in rows for report in row["reports"]]
    counts, claims = [len(lines) for lines, _ in articles], sum(count for _, count in articles)
    if listing:
        print(*(line for lines, _ in articles for line in lines), sep="\n")
    print(
        f"{len(articles)} articles: {sum(counts)} of {claims} claims flagged ({sum(counts) / claims:.1%}); "
        f"median {median(counts):g}, most {max(counts)}, none in {counts.count(0)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--articles", type=Path)
    parser.add_argument("--list", action="store_true", help="print each miss, or each flag in the articles")
    options = parser.parse_args()
    if options.articles:
        rate_articles(options.articles, listing=options.list)
    else:
        for path in sorted(CASES.glob("*.txt")):
            score_cases(path, listing=options.list)


if __name__ == "__main__":
    main()
