"""How many claims keep their decisions when real articles are revised at random.

    python -m benchmarks.revisions ARTICLES.jsonl [--seed 0] [--articles 180] [--list]

Each row has `reports`, each with its `text`. In every article, figures are changed, sentences are cut and added, and
paragraphs are moved. A claim is untouched if its sentence is as it was. No model runs.
"""

import argparse
import json
import random
import re
from collections import Counter, defaultdict
from pathlib import Path

from verification import formats
from verification.config import Limits
from verification.engine.claim import Change
from verification.engine.claims import find_claims
from verification.engine.claims.context import FURTHEST_BACK
from verification.engine.claims.draft import squeezed
from verification.engine.revisions import match_claims
from verification.engine.sentences import split_sentences

ADDED = "Officials in Norwood counted {} complaints about the matter."
FIGURE = re.compile(r"\b\d{2,3}\b")


def claims_of(paragraphs):
    text = "\n\n".join(" ".join(sentences) for sentences in paragraphs if sentences)
    return find_claims(formats.read_draft(text.encode(), Limits(), name="draft.txt"), None).claims


def revised(paragraphs, chance):
    def edit(sentence):
        luck = chance.random()
        if luck < 0.04:
            return []
        if luck < 0.08:
            return [sentence, ADDED.format(chance.randrange(1_000, 9_999))]
        return [FIGURE.sub(lambda figure: str(int(figure[0]) + 1), sentence, count=1) if luck < 0.6 else sentence]

    edited = [[new for sentence in sentences for new in edit(sentence)] for sentences in paragraphs]
    for _ in range(2):
        edited.insert(chance.randrange(len(edited)), edited.pop(chance.randrange(len(edited))))
    return edited


def leading_up(paragraphs):
    """The sentences just before each one, apart from their figures and those that were added."""
    plain = [re.sub(r"\d", "", squeezed(sentence)) for sentences in paragraphs for sentence in sentences]
    plain = [sentence for sentence in plain if sentence != ADDED.format("")]
    return {sentence: plain[max(0, at - FURTHEST_BACK) : at] for at, sentence in enumerate(plain)}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rows", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--articles", type=int, default=180)
    parser.add_argument("--list", action="store_true", help="Print each untouched claim that was reopened.")
    options = parser.parse_args()
    chance, kept = random.Random(options.seed), defaultdict(Counter)
    texts = [report["text"] for line in options.rows.open() for report in json.loads(line)["reports"]]
    for text in texts[: options.articles]:
        lines = text.rpartition("\n---\n")[2].strip().split("\n\n")
        paragraphs = [[span.of(line) for span in split_sentences(line)] for line in lines]
        revision = revised(paragraphs, chance)
        old, new = claims_of(paragraphs), claims_of(revision)
        before, now_before = leading_up(paragraphs), leading_up(revision)
        sentences = {claim.sentence for claim in old}
        for claim, match in zip(new, match_claims(old, new), strict=True):
            if claim.sentence not in sentences:
                kind = "In an edited sentence" if claim.text not in {was.text for was in old} else None
            elif before.get(plain := re.sub(r"\d", "", claim.sentence)) == now_before.get(plain):
                kind = "Untouched"
            else:
                kind = "Untouched, after a cut or a move"
            kept[kind][match.change is Change.SAME] += 1
            if options.list and kind and kind.startswith("Untouched") and match.change is not Change.SAME:
                print(f"{kind}: {claim.context[-160:]!r} | {claim.text}")
    for kind in sorted(filter(None, kept)):
        print(f"{kind:36} {kept[kind][True]:5,} of {kept[kind].total():5,} kept")


if __name__ == "__main__":
    main()
