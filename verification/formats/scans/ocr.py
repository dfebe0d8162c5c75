"""OCR, by RapidOCR with the models that its package holds."""

import math
from functools import cache
from pathlib import Path
from statistics import fmean, median
from typing import Any

import numpy as np
from PIL import Image

from verification.engine.document import Scan, Strip
from verification.formats.scans.order import in_reading_order
from verification.formats.scans.pictures import LONGEST_STRIP, picture_of, turned

THREADS = 2
# Which way up a page is shows in a small copy, and in a few of its lines.
SMALL_SIDE, LINES_SAMPLED = 960, 5
LEAST_SKEW_DEGREES = 0.4


def recognise(data: bytes, number: int) -> Scan:
    picture = picture_of(data, number)
    angle = _slant(picture)
    return Scan(number, angle, tuple(in_reading_order(_strips(turned(picture, angle)))))


def _slant(picture: Image.Image) -> float:
    """How far it must be turned, in degrees, for its lines to run from left to right."""
    small = picture.copy()
    small.thumbnail((SMALL_SIDE, SMALL_SIDE))
    boxes = _engine()(small, use_det=True, use_rec=False).boxes
    if boxes is None:
        return 0
    lines = sorted(boxes, key=lambda box: -_length(box))
    angle = median(_angle(box, lines[0]) for box in lines[: 4 * LINES_SAMPLED])
    samples = [_cut_out(picture, box * (picture.width / small.width), angle) for box in lines[:LINES_SAMPLED]]
    angle += max((0, 180), key=lambda turn: fmean(_confidence(sample.rotate(turn)) for sample in samples))
    square = 90 * round(angle / 90)
    return square if abs(angle - square) < LEAST_SKEW_DEGREES else angle


def _strips(picture: Image.Image) -> list[Strip]:
    found = _engine()(picture, use_det=True, use_rec=True)
    if not getattr(found, "txts", None):
        return []
    return [
        Strip(" ".join(text.split()), *map(round, map(float, (*box.min(axis=0), *box.max(axis=0)))))
        for text, box in zip(found.txts, found.boxes, strict=True)
        if text.strip()
    ]


@cache
def _engine() -> Any:
    from omegaconf import OmegaConf
    from rapidocr import RapidOCR

    engine = RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.use_cls": False,  # it turns single lines over, and cannot put a page's lines in order
            "Global.max_side_len": 2 * LONGEST_STRIP,
            "Global.use_vertical_padding": False,
            "Det.limit_side_len": 32,  # or it would enlarge a small picture, and a narrow one without bound
            "Rec.rec_batch_num": 1,  # a batch is padded to its longest line
        }
    )
    engine.cfg = OmegaConf.create(engine.cfg, flags={"allow_objects": True})
    for part in ("Det", "Rec"):
        [model] = Path(engine.cfg.Global.model_root_dir).glob(f"*_{part.lower()}_small.onnx")
        engine.cfg[part].session = _session(model)
    return engine


def _session(model: Path) -> Any:
    """RapidOCR's own spin while they wait, which on a busy machine doubles the CPU time that the limits count."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = THREADS
    options.enable_cpu_mem_arena = False
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def _length(box: Any) -> float:
    return max(math.dist(box[0], box[1]), math.dist(box[1], box[2]))


def _angle(box: Any, like: Any | None = None) -> float:
    """Of the box's longer side, in degrees. Of the two ways along it, the one nearer to that of `like`."""
    start, end = max((box[:2], box[1:3]), key=lambda side: math.dist(*side))
    angle, near = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])), 0 if like is None else _angle(like)
    return (angle - near + 90) % 180 - 90 + near


def _cut_out(picture: Image.Image, box: Any, angle: float) -> Image.Image:
    length, height = _length(box), max(1, min(math.dist(box[0], box[1]), math.dist(box[1], box[2])))
    x, y = map(float, np.mean(box, axis=0))
    half = min(length, 12 * height) / 2
    level = picture.crop((x - half, y - half, x + half, y + half)).rotate(angle, Image.Resampling.BICUBIC)
    return level.crop((0, half - height / 2, 2 * half, half + height / 2))


def _confidence(line: Image.Image) -> float:
    read = _engine()(line, use_det=False, use_rec=True)
    return float(read.scores[0]) * len(read.txts[0]) ** 0.25 if read.txts else 0
