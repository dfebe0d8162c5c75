import io
import wave

import numpy as np
import pytest

from tests.formats.recordings.files import FAILS, TONES, encoded, listen_for_tones, silence, tones
from tests.formats.test_containers import zipped
from verification.config import MEGABYTE, Limits
from verification.errors import BadInput, ModelUnavailable, Reason, Unavailable
from verification.formats import File, Recogniser, read_draft, read_file
from verification.formats.detection import recording_type
from verification.formats.recordings.clips import clip_of
from verification.formats.recordings.sound import decode_sound

TALK = tones(0, 3, 5, 0, 0, 7, 0)


def transcribed(data, limits=None, **options):
    return read_file(File("a", data), limits or Limits(), Recogniser(lambda: listen_for_tones, **options))


def lines(document):
    return [(block.timestamp, block.span.of(document.text)) for block in document.blocks]


def test_utterances_become_sentences_with_their_times():
    document = transcribed(encoded(np.concatenate([TALK, tones(9, 0)])))
    assert lines(document) == [("00:00:02", "The library lent 40,000 books last year."), ("00:00:10", TONES[7])]
    assert document.transcribed
    assert document.notices[0].startswith("A machine transcribed this recording.")
    assert document.notices[1:] == ("Some speech could not be made out, at 00:00:14.",)


@pytest.mark.parametrize(
    ("container", "codec", "options"),
    [
        ("wav", "pcm_s24le", {"rate": 48_000, "layout": "stereo"}),
        ("wav", "pcm_mulaw", {"rate": 8_000}),
        ("mp3", "mp3", {"rate": 44_100}),
        ("ipod", "aac", {}),
        ("ipod", "alac", {}),
        ("adts", "aac", {}),
        ("ogg", "libopus", {}),
        ("flac", "flac", {}),
        ("aiff", "pcm_s16be", {}),
        ("caf", "pcm_s16le", {}),
        ("amr", "libopencore_amrnb", {"rate": 8_000}),
        ("asf", "wmav2", {}),
        ("webm", "libopus", {}),
        ("mp4", "aac", {"picture": True}),
        ("mov", "aac", {"picture": True}),
        ("matroska", "flac", {"picture": True}),
        ("avi", "mp3", {"picture": True}),
        ("mpegts", "aac", {"picture": True}),
    ],
)
def test_each_kind_of_recording_is_known_and_keeps_its_times(tmp_path, container, codec, options):
    (path := tmp_path / "recording").write_bytes(data := encoded(tones(0, 3, 0), container, codec, **options))
    sound = decode_sound(path, tmp_path / "samples", 1)
    [heard] = listen_for_tones((tmp_path / "samples").read_bytes(), "en").utterances
    assert recording_type(data)
    assert (sound.seconds, heard.start, heard.text) == (pytest.approx(6, abs=0.3), pytest.approx(2, abs=0.3), TONES[3])


@pytest.mark.parametrize("text", ["ID3 tags are old.", "The ftyp box.", "Free wide roads", "GO" * 200, "FORM 990"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be"])
def test_text_is_no_recording(text, encoding):
    assert recording_type(text.encode(encoding)) is None


@pytest.mark.parametrize(
    ("data", "reason", "words"),
    [
        (lambda: silence(2), Reason.EMPTY, "No speech was heard"),
        (lambda: encoded(tones(9)), Reason.UNREADABLE, "could not be made out"),
        (lambda: encoded(None, "mp4", None, picture=True), Reason.EMPTY, "has no sound"),
        (lambda: encoded(TALK, "ipod", "aac")[:5000], Reason.UNREADABLE, "cut short"),
        (lambda: b"ID3\x04" + bytes(6) + b"ffconcat version 1.0\nfile a.wav\n", Reason.UNREADABLE, "damaged"),
        (lambda: silence(61), Reason.TOO_LARGE, "longer than the limit of 1 minutes"),
    ],
)
def test_a_recording_that_gives_no_text_says_why_and_leaves_no_sound(tmp_path, data, reason, words):
    with pytest.raises(Unavailable, match=words) as refusal:
        transcribed(data(), Limits(recording_minutes=1), folder=tmp_path)
    assert (refusal.value.reason, list(tmp_path.rglob("samples"))) == (reason, [])


def test_a_damaged_stretch_is_passed_over_and_later_times_hold():
    data = bytearray(encoded(TALK, "ipod", "aac"))
    data[2000:6000] = b"\xff" * 4000
    document = transcribed(bytes(data))
    assert lines(document)[-1] == ("00:00:10", TONES[7])
    assert "Part of the recording is damaged, and was passed over." in document.notices


def test_a_window_that_fails_costs_only_itself():
    document = transcribed(encoded(tones(7, 0, FAILS, *[0] * 15, 7, 0)))
    assert lines(document) == [("00:00:00", TONES[7]), ("00:00:36", TONES[7])]
    assert "Some speech could not be made out, at 00:00:02." in document.notices


def test_what_was_heard_before_a_lasting_failure_is_kept_for_another_try(tmp_path):
    with pytest.raises(Unavailable):
        transcribed(encoded(tones(7, *[FAILS] * 40)), folder=tmp_path)
    assert [path.name for path in tmp_path.glob("*/*")] == ["0.00"]


def test_an_interrupted_transcription_goes_on_where_it_stopped(tmp_path):
    def stop_half_way(step):
        if step.done > 3:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        transcribed(encoded(TALK), folder=tmp_path, on_progress=stop_half_way)
    [kept] = tmp_path.glob("*/0.00")
    kept.write_bytes(kept.read_bytes().replace(b"library", b"LIBRARY"))
    assert transcribed(encoded(TALK), folder=tmp_path).text.startswith("The LIBRARY lent 40,000 books last year.")


def test_an_archives_finished_recording_is_not_heard_again_after_an_interruption(tmp_path):
    archive, openings = zipped({"a.wav": encoded(tones(3)), "b.wav": encoded(tones(7))}), []

    def stop_at_the_second(step):
        openings.append(not step.total)
        if sum(openings) == 2:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        transcribed(archive, folder=tmp_path, on_progress=stop_at_the_second)
    [kept] = tmp_path.glob("*/0.00")
    kept.write_bytes(kept.read_bytes().replace(b"library", b"LIBRARY"))
    assert "The LIBRARY lent" in transcribed(archive, folder=tmp_path).text


def test_a_recording_on_disk_is_not_held_and_has_a_limit_of_its_own(tmp_path):
    (path := tmp_path / "a.wav").write_bytes(silence(40))
    file = File.at(path, "a.wav", limits := Limits(source_mb=1))
    assert len(file.data) < MEGABYTE < path.stat().st_size
    file.check_size(limits)
    with pytest.raises(Unavailable, match="limit of 1 MB"):
        file.check_size(Limits(recording_mb=1))


def test_an_archive_read_as_one_source_is_marked_by_its_recording():
    assert transcribed(zipped({"notes.txt": "Fares rose.", "call.wav": encoded(tones(7))})).transcribed


def test_a_model_that_cannot_be_had_fails_only_this_source():
    def offline():
        raise ModelUnavailable("The speech model could not be downloaded.")

    with pytest.raises(Unavailable, match="could not be downloaded"):
        read_file(File("a", silence(1)), Limits(), Recogniser(offline))


def test_a_recording_is_no_draft():
    with pytest.raises(BadInput, match="This is a recording"):
        read_draft(silence(1), Limits())


def test_a_clip_starts_at_its_second(tmp_path):
    (path := tmp_path / "a.wma").write_bytes(encoded(TALK, "asf", "wmav2"))
    with wave.open(io.BytesIO(clip_of(path, 9, Limits()))) as clip:
        [heard] = listen_for_tones(clip.readframes(clip.getnframes()), "en").utterances
    assert (heard.start, heard.text) == (pytest.approx(1, abs=0.3), TONES[7])
