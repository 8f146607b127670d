"""Play cues, a limited number at a time."""

import random
import time
from contextlib import suppress

import pygame

from game.paths import ASSETS
from game.view.sound.cues import SAMPLE_RATE, STRIDE_SECONDS, Cue

VOICES = 20
_KEPT_FOR_SIGNALS = 4
_SIGNALS = {Cue.CLICK, Cue.ORDER, Cue.REFUSAL, Cue.ALERT, Cue.VICTORY, Cue.DEFEAT}
"""These speak to the player, so the noise of battle never crowds them out."""
_RESTS = {
    Cue.CHARGE_HORN: 7.0,
    Cue.RETREAT_HORN: 5.0,
    Cue.ALERT: 1.0,
    **dict.fromkeys((Cue.TROT, Cue.GALLOP, Cue.THUNDER, Cue.SPLASH), STRIDE_SECONDS * 0.7),
}
"""Seconds before a cue may sound again."""
_USUAL_REST = 0.07
_HEADROOM = 0.6


class Speaker:
    """With no audio device, it is silent."""

    def __init__(self, volume: float = 1) -> None:
        self.volume = volume
        """From 0 to 1."""
        self._takes: dict[Cue, list[pygame.mixer.Sound]] = {}
        self._voices: list[pygame.mixer.Channel] = []
        self._rests_until = dict.fromkeys(Cue, 0.0)
        self._random = random.Random()
        with suppress(pygame.error):
            pygame.mixer.init(SAMPLE_RATE, channels=2, allowedchanges=0)
        if pygame.mixer.get_init():
            pygame.mixer.set_num_channels(VOICES)
            self._voices = [pygame.mixer.Channel(number) for number in range(VOICES)]
            for cue in Cue:
                files = sorted((ASSETS / "sounds").glob(f"{cue}-*.wav"))
                self._takes[cue] = [pygame.mixer.Sound(file) for file in files]

    def play(self, cue: Cue, loudness: float = 1, pan: float = 0) -> bool:
        """`pan` runs from -1 (left) to 1. Returns False if the cue was dropped."""
        now = time.monotonic()
        if self.volume <= 0 or now < self._rests_until[cue]:
            return False
        voices = self._voices if cue in _SIGNALS else self._voices[_KEPT_FOR_SIGNALS:]
        voice = next((voice for voice in voices if not voice.get_busy()), None)
        if voice is None:
            return False
        self._rests_until[cue] = now + _RESTS.get(cue, _USUAL_REST)
        level = self.volume * loudness * _HEADROOM
        voice.play(self._random.choice(self._takes[cue]))
        voice.set_volume(level * min(1 - pan, 1), level * min(1 + pan, 1))
        return True
