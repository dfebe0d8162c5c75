"""Fits the large model's two branches, each with a probe that reads it. `fit_judge` must then be run again.

    pip install scikit-learn torch
    python -m benchmarks.fit_branch DATA STATES

The folder STATES gains about 35 GB. The run takes about two hours on two cores that have bfloat16.
"""

import argparse
import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save
from sklearn.linear_model import LogisticRegression
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as surprise
from tqdm import tqdm

from benchmarks.examples import Example
from benchmarks.lessons import lessons, pile_lessons
from benchmarks.torch_branch import TorchBranch
from benchmarks.trunk import Trunk
from verification.config import Config
from verification.inference import load_models
from verification.inference.catalogue import BRANCH_FILE, SECOND_BRANCH_FILE
from verification.inference.probe import QUESTIONS
from verification.pipeline.overlap import overlapped

CREDIT = (
    "Fitted by benchmarks/fit_branch.py on WiCE's training split (Kamoi et al. 2023, ODC-BY) and RAGTruth's answers "
    "(Niu et al. 2024, MIT), each with its own annotators' labels, on model-labelled sentences of articles in BASIL "
    "(Fan et al. 2019), and on model-written sentences about those articles, other saved pages and invented sources."
)
BATCH, WARM_UP = 8, 20
# How often an example comes round. Sentences that people wrote come more often than ours.
PASSES, PASSES_IF_OURS = 3, {"rewrites": 1, "invented": 2}
# The second branch starts from the first, and learns from piles of backup.
# It has each sentence that people wrote once more, and one in so many of ours.
PASSES_ON_PILES, REMINDERS = 2, 9
BRANCH_RATE, PROBE_RATE, BIAS_RATE = 7e-4, 3e-4, 1e-2
# So many words count as much as the two questions about the whole claim.
WORDS = 12


def first_probe(branch: TorchBranch, trunk: Trunk, examples: Sequence[Example]) -> tuple[Tensor, Tensor]:
    """From the states before any tuning. A word is far less often contradicted than unsupported."""
    examples = [found for found in examples if found.set == "wice spans" and found.wrong]
    with torch.no_grad():
        states = np.vstack([branch([trunk.states(found)])[0] for found in examples])
    fitted = LogisticRegression(C=0.0005, max_iter=40).fit(states, np.concatenate([found.wrong for found in examples]))
    weights, bias = torch.tensor(fitted.coef_[0]).float(), float(fitted.intercept_[0])
    return torch.stack([weights, weights / 2]), torch.tensor([bias - 0.5, bias / 2 - 3])


def loss(found: Example, log_odds: Tensor) -> Tensor:
    """Each question is asked of each word, and of the claim, for which its worst words answer."""
    total = torch.zeros(())
    for question, odds, whole in zip(QUESTIONS, log_odds.T, (not found.is_true, found.is_changed), strict=True):
        if labels := found.labels(question):
            total += surprise(odds, torch.tensor(labels).float(), reduction="sum") / WORDS
        if whole is not None:
            total += surprise(odds.logsumexp(0), torch.tensor(float(whole))) / 2
    return total


def first_branch(trunk: Trunk, examples: Sequence[Example]) -> dict[str, Tensor]:
    torch.manual_seed(0)
    branch = TorchBranch(trunk.published)
    order = [found for found in examples for _ in range(PASSES_IF_OURS.get(found.set, PASSES))]
    return fit(trunk, branch, first_probe(branch, trunk, examples), order)


def second_branch(
    trunk: Trunk, first: dict[str, Tensor], earlier: Sequence[Example], piles: list[Example]
) -> dict[str, Tensor]:
    branch = TorchBranch(trunk.published)
    branch.factors = {name: first[name].float().requires_grad_() for name in branch.factors}
    ours = [found for found in earlier if found.set in PASSES_IF_OURS]
    reminders = [found for found in earlier if found.set not in PASSES_IF_OURS] + ours[::REMINDERS]
    return fit(trunk, branch, (first["probe"][:, :-1], first["probe"][:, -1]), piles * PASSES_ON_PILES + reminders)


def fit(trunk: Trunk, branch: TorchBranch, probe: tuple[Tensor, Tensor], order: list[Example]) -> dict[str, Tensor]:
    weights, bias = (each.detach().clone().requires_grad_() for each in probe)
    random.Random(0).shuffle(order)
    batches = [order[start : start + BATCH] for start in range(0, len(order), BATCH)]
    groups = ((list(branch.factors.values()), BRANCH_RATE), ([weights], PROBE_RATE), ([bias], BIAS_RATE))
    optimiser = torch.optim.AdamW([{"params": group, "lr": rate} for group, rate in groups], weight_decay=0, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min((n + 1) / WARM_UP, 1 - n / len(batches)))
    read_ahead = overlapped(lambda batch: [trunk.states(found) for found in batch], batches)
    for batch, texts in zip(tqdm(batches, mininterval=30), read_ahead, strict=True):
        losses = (loss(found, states @ weights.T + bias) for found, states in zip(batch, branch(texts), strict=True))
        (sum(losses) / BATCH).backward()
        torch.nn.utils.clip_grad_norm_(branch.factors.values(), 1)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
    return {name: factor.half() for name, factor in branch.factors.items()} | {
        "probe": torch.column_stack([weights, bias])
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("states", type=Path)
    arguments = parser.parse_args()
    examples, trunk = lessons(arguments.data, load_models(Config.from_environment())), Trunk(arguments.states)
    piles = pile_lessons()
    list(tqdm(overlapped(trunk.keep, examples + piles), total=len(examples + piles)))
    first = first_branch(trunk, examples)
    BRANCH_FILE.write_bytes(save(first, {"credit": CREDIT}))
    SECOND_BRANCH_FILE.write_bytes(save(second_branch(trunk, first, examples, piles), {"credit": CREDIT}))


if __name__ == "__main__":
    main()
