import hashlib
import os
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.servers import Reply, Server
from verification.config import Config
from verification.errors import ModelUnavailable
from verification.inference import Progress, Stage, load_models, missing_models, prepare_models
from verification.inference.catalogue import Release
from verification.inference.store import Store

WEIGHTS = b"weights" * 300_000
RELEASE = Release(
    "toy model", "maker/toy", "a" * 40, "toy.onnx", hashlib.sha256(WEIGHTS).hexdigest(), ("tokenizer.json",), None
)


def publish(folder, weights=WEIGHTS):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "tokenizer.json").write_text("{}")
    (folder / "toy.onnx").write_bytes(weights)
    return folder


def never(release, report):
    pytest.fail("Nothing should be downloaded.")


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "cache", None, lambda release, report: publish(tmp_path / "hub"), lambda progress: None)


def test_a_model_is_downloaded_once(store):
    assert store.prepared(RELEASE) is None
    folder = store.prepare(RELEASE)
    assert (folder / "model.onnx").read_bytes() == WEIGHTS
    assert replace(store, download=never).prepare(RELEASE) == folder


def test_the_second_to_ask_waits_for_the_first(store):
    waiting, downloads = threading.Event(), []

    def download(release, report):
        downloads.append(waiting.wait(10))
        return store.download(release, report)

    slow = replace(store, download=download, report=lambda progress: progress.stage == Stage.WAITING and waiting.set())
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(slow.prepare, [RELEASE, RELEASE])
    assert (first, downloads) == (second, [True])


def test_damaged_weights_are_named_and_never_prepared(store, tmp_path):
    damaged = replace(store, download=lambda release, report: publish(tmp_path / "hub", WEIGHTS[:-1]))
    with pytest.raises(ModelUnavailable, match=r"toy\.onnx is damaged"):
        damaged.prepare(RELEASE)
    assert store.prepared(RELEASE) is None


def test_what_a_killed_process_left_is_cleared(store):
    (publish(store.cache / f"{RELEASE.name}.partial") / "model.onnx").write_bytes(b"half")
    assert store.prepared(RELEASE) is None
    assert sorted(path.name for path in store.prepare(RELEASE).iterdir()) == ["model.onnx", "tokenizer.json"]


@pytest.mark.parametrize("place", ["toy", "maker/toy", f"models--maker--toy/snapshots/{RELEASE.revision}"])
def test_published_files_come_from_the_model_folder(store, tmp_path, place):
    publish(tmp_path / "models" / place)
    assert replace(store, model_dir=tmp_path / "models", download=never).prepare(RELEASE).parent == store.cache


def test_a_copied_cache_serves_as_the_model_folder(store, tmp_path):
    store.prepare(RELEASE)
    copy = shutil.move(store.cache, tmp_path / "copy")
    assert replace(store, model_dir=copy, download=never).prepare(RELEASE) == copy / RELEASE.name
    assert not store.cache.exists()


def test_an_empty_model_folder_says_what_it_lacks(tmp_path):
    config = Config(tmp_path, model_dir=tmp_path)
    assert missing_models(config) == ["search model", "base model", "large model"]
    with pytest.raises(ModelUnavailable, match="search model is not in FACTCHECK_MODEL_DIR"):
        prepare_models(config)
    with pytest.raises(ModelUnavailable, match=r"DeBERTa-v3-base-mnli-fever-anli that holds config\.json"):
        load_models(config).base.infer("It rained.", "It was wet.")


def test_the_fast_judge_needs_no_large_model(tmp_path):
    config = Config(tmp_path, model_dir=tmp_path, fast_judge=True)
    assert (missing_models(config), load_models(config).large) == (["search model", "base model"], None)


def test_progress_is_told_in_megabytes():
    assert (
        Progress("base model", Stage.DOWNLOADING, 2**20, 3 * 2**20).message == "Downloading the base model: 1 of 3 MB"
    )


PREPARE = """
import resource, sys
from pathlib import Path
from verification.errors import ModelUnavailable
from verification.inference.catalogue import Release
from verification.inference.download import download
from verification.inference.store import Store

resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))
try:
    Store(Path("cache"), None, download, lambda progress: print(progress.message)).prepare({release!r})
except ModelUnavailable as error:
    print(error)
"""


@pytest.fixture
def hub():
    def file(body):
        headers = {"ETag": f'"{hashlib.sha256(body).hexdigest()}"', "X-Repo-Commit": RELEASE.revision}
        return Reply(body, content_type="application/octet-stream", headers=headers)

    root = f"/maker/toy/resolve/{RELEASE.revision}"
    with Server({f"{root}/tokenizer.json": file(b"{}"), f"{root}/toy.onnx": file(WEIGHTS)}) as server:

        class Handler(server.RequestHandlerClass):
            do_HEAD = server.RequestHandlerClass.do_GET  # noqa: N815

        server.RequestHandlerClass = Handler
        yield server


def prepare_from(hub, folder, room=2**30):
    """In a process of its own: the Hub's client reads its settings on import, and `room` stands in for a full disk."""
    environment = {"HF_ENDPOINT": hub.url, "HF_HOME": str(folder / "hub"), "HOME": str(folder), "PATH": os.defpath}
    command = [sys.executable, "-c", PREPARE.format(room=room, release=RELEASE)]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, check=True)
    return done.stdout.splitlines()


def test_a_download_cut_short_by_a_full_disk_succeeds_later(hub, tmp_path):
    assert "could not be downloaded from huggingface.co: File too large" in prepare_from(hub, tmp_path, room=2**20)[-1]
    assert prepare_from(hub, tmp_path)[-2:] == ["Downloading the toy model: 2 of 2 MB", "The toy model is ready"]
    assert (tmp_path / "cache" / RELEASE.name / "model.onnx").read_bytes() == WEIGHTS

    shutil.rmtree(tmp_path / "cache")
    assert prepare_from(hub, tmp_path, room=2**20) == ["The toy model could not be prepared in cache: File too large."]
    assert not any(path.is_dir() for path in (tmp_path / "cache").iterdir())


def test_a_refusal_from_the_hub_points_to_the_model_folder(hub, tmp_path):
    hub.routes.clear()
    assert "set FACTCHECK_MODEL_DIR" in prepare_from(hub, tmp_path)[-1]


def test_a_hub_out_of_reach_is_not_retried_and_the_cause_is_given(tmp_path):
    with Server() as closed:
        pass
    (message,) = prepare_from(closed, tmp_path)
    assert "Connection refused" in message


def test_a_model_is_prepared_again_when_our_own_weights_change(tmp_path):
    names = {RELEASE.name}
    for weights in (b"one", b"other"):
        (tmp_path / "own").write_bytes(weights)
        names.add(replace(RELEASE, own_weights=(tmp_path / "own",)).name)
    assert len(names) == 3
