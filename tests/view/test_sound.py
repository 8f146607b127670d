"""What a battle sounds like, and the speaker that plays it."""

import wave

import numpy as np
import pygame
import pytest

from game.battle.events import Happening
from game.paths import ASSETS
from game.view.sound import speaker as speaking
from game.view.sound.battle import BattleSounds
from game.view.sound.cues import Cue
from game.view.sound.speaker import VOICES, Speaker
from tests.view.film import camera, charge


@pytest.fixture
def fresh_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def heard(ticks, looking):
    film, sounds = charge(), BattleSounds(charge().level.field)
    return [
        noise for t in ticks for noise in sounds.noises(film.frames[t], film.events[t], looking)
    ]


def test_hooves_swell_as_a_charge_comes_on():
    blow = charge().first(Happening.CHARGE)
    looking, hooves = camera((blow.x, blow.y), 10), (Cue.TROT, Cue.GALLOP, Cue.THUNDER)
    standing, setting_off, arriving = (
        sum(n.loudness for n in heard(range(t, t + 8), looking) if n.cue in hooves)
        for t in (0, blow.tick // 2, blow.tick - 8)
    )
    assert standing == 0 < setting_off < arriving


def test_a_blow_is_heard_from_its_own_side_and_fainter_from_afar():
    blow = charge().first(Happening.WOUNDED)
    left, here, right = (
        next(n for n in heard([blow.tick], camera((blow.x + east, blow.y))) if n.cue is Cue.CRASH)
        for east in (20, 0, -20)
    )
    assert left.pan < -0.5 < here.pan < 0.5 < right.pan
    assert here.loudness > 1.5 * max(left.loudness, right.loudness)


@pytest.mark.parametrize("cue", Cue)
def test_every_take_is_audible_and_neither_clips_nor_ends_in_a_click(cue):
    files = list((ASSETS / "sounds").glob(f"{cue}-*.wav"))
    assert files
    for file in files:
        with wave.open(str(file)) as take:
            samples = np.frombuffer(take.readframes(take.getnframes()), "<i2") / 32768
        assert 0.2 < abs(samples).max() < 0.95
        assert abs(samples[-1]) < 0.001


def test_voices_are_capped_and_small_blows_crowd_out_nothing_greater(fresh_mixer, monkeypatch):
    speaker = Speaker()
    monkeypatch.setattr(speaking, "_USUAL_REST", 0)
    assert 0 < sum(speaker.play(Cue.CLASH) for _ in range(100)) < VOICES
    assert speaker.play(Cue.THUNDER)
    assert sum(speaker.play(Cue.CRASH) for _ in range(100)) < VOICES
    assert speaker.play(Cue.CLICK)


def test_a_horn_rests_between_calls(fresh_mixer):
    speaker = Speaker()
    assert [speaker.play(Cue.CHARGE_HORN) for _ in range(2)] == [True, False]


def test_with_no_audio_device_there_is_silence(fresh_mixer, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-device")
    speaker = Speaker()
    assert not any(speaker.play(cue) for cue in Cue)
