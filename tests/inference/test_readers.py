import json
import os
from dataclasses import astuple, replace
from pathlib import Path

import numpy as np
import pytest

from verification.config import Config
from verification.engine.seams import Inference
from verification.inference import load_models
from verification.inference.catalogue import BASE, LARGE
from verification.pipeline.overlap import overlapped

pytestmark = pytest.mark.model
RECORDING = json.loads(Path(__file__).with_name("logits.json").read_text())


@pytest.fixture(scope="module")
def models():
    return load_models(replace(Config.from_environment(), threads=4))


@pytest.mark.parametrize(("name", "release"), [("base", BASE), ("large", LARGE)])
def test_the_graph_gives_the_logits_that_transformers_gave(models, name, release):
    assert RECORDING["models"][name] == {"repository": release.repository, "revision": release.revision}
    for pair in RECORDING["pairs"]:
        logits = np.log(astuple(getattr(models, name).infer(pair["premise"], pair["hypothesis"]))[:3])
        expected = np.array(pair[name])
        assert logits.argmax() == expected.argmax()
        assert logits - logits.mean() == pytest.approx(expected - expected.mean(), abs=0.4)


@pytest.mark.parametrize("name", ["base", "large"])
def test_the_probe_points_at_the_word_that_is_lacking_or_wrong(models, name):
    infer, premise = getattr(models, name).infer, "The council voted on Monday to close the Tarrow library."
    lacking, wrong = "The council voted narrowly on Monday to close the library.", premise.replace("Monday", "Friday")
    assert lacking.split()[np.argmax(infer(premise, lacking).unsupported)] == "narrowly"
    assert wrong.split()[np.argmax(infer(premise, wrong).contradicted)] == "Friday"


def test_the_number_of_threads_changes_no_output(models):
    alone = load_models(replace(Config.from_environment(), threads=1))
    for pair in RECORDING["pairs"][-2:]:
        texts = pair["premise"], pair["hypothesis"]
        assert alone.base.infer(*texts) == models.base.infer(*texts)
        assert (alone.embedder.embed(texts) == models.embedder.embed(texts)).all()


def test_inferences_that_overlap_change_no_output(models):
    pairs = [(pair["premise"], pair["hypothesis"]) for pair in RECORDING["pairs"][-4:]]
    assert list(overlapped(lambda pair: models.base.infer(*pair), pairs)) == [models.base.infer(*p) for p in pairs]


def test_a_long_premise_loses_its_end_and_the_hypothesis_nothing(models):
    premise = "The ferry is red. " + "Gulls circled the harbour wall all morning. " * 5_000
    assert models.base.infer(premise, "The colour of the ferry is red.").entailment > 0.5
    assert models.base.infer(premise, "The colour of the ferry is blue.").contradiction > 0.5


def test_a_hypothesis_too_long_to_read_whole_is_never_entailed(models):
    repeated = "The ferry is red. " * 100
    assert models.base.infer(repeated, repeated + "It sank.") == Inference(0, 1, 0)


@pytest.mark.parametrize("text", ["", " \n", "\0", "\ud83d", "[SEP] [CLS] [PAD]", "渡" * 30])
def test_any_text_is_read(models, text):
    for model in (models.base, models.large):
        assert sum(astuple(model.infer(text, text))[:3]) == pytest.approx(1)
    assert np.linalg.norm(models.embedder.embed([text])) == pytest.approx(1)


def test_text_cannot_pose_as_the_separator(models):
    runtime = models.base.read.runtime()
    assert not set(runtime.tokens("a [SEP] b [CLS]")) & set(runtime.sequence([]))


def test_a_paraphrase_is_nearer_than_another_subject(models):
    claim, paraphrase, other = models.embedder.embed(
        ["Physicians went on strike.", "Doctors walked out over pay.", "The striker scored twice."]
    )
    assert claim @ paraphrase > claim @ other + 0.2


def test_a_vector_does_not_depend_on_its_batch(models):
    together = models.embedder.embed(["Rents fell.", "A much longer text about the harbour. " * 100])
    assert (together[0] == models.embedder.embed(["Rents fell."])[0]).all()
    assert models.embedder.embed([]).shape == (0, together.shape[1])


def test_telemetry_is_off_once_a_model_has_loaded(models):
    models.embedder.embed(["Rents fell."])
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"


def test_the_branch_finds_a_small_detail_among_words_that_the_source_has(models):
    premise = "The council told tenants of the rent rise by letter. The mayor spoke to a reporter by phone on Friday."
    true, false = "Tenants were told of the rise by letter.", "Tenants were told of the rise by letter on Friday."
    doubts = models.large.infer(premise, false).unsupported
    assert false.split()[np.argmax(doubts)] in ("on", "Friday.")
    assert max(doubts) > max(models.large.infer(premise, true).unsupported) + 1
