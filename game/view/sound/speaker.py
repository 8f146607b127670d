"""Play cues, a limited number at a time."""

import random
import time
from contextlib import suppress

import pygame

from game.paths import ASSETS
from game.view.sound.cues import SAMPLE_RATE, STRIDE_SECONDS, Cue

VOICES = 24
_HOOVES = (Cue.TROT, Cue.GALLOP, Cue.THUNDER, Cue.SPLASH)
_FIRST_VOICE = {
    **dict.fromkeys(Cue, 13),
    **dict.fromkeys((*_HOOVES, Cue.CRASH, Cue.SPLINTER, Cue.CHARGE_HORN, Cue.RETREAT_HORN), 3),
    **dict.fromkeys((Cue.CLICK, Cue.ORDER, Cue.REFUSAL, Cue.ALERT, Cue.VICTORY, Cue.DEFEAT), 0),
}
"""Small blows never crowd out a charge, and nothing crowds out a signal to the player."""
_RESTS = {
    Cue.CHARGE_HORN: 7.0,
    Cue.RETREAT_HORN: 5.0,
    Cue.ALERT: 1.0,
    **dict.fromkeys(_HOOVES, STRIDE_SECONDS * 0.7),
}
"""Seconds before a cue may sound again."""
_USUAL_REST = 0.07
_HEADROOM = 0.5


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
        voices = reversed(self._voices[_FIRST_VOICE[cue] :])
        voice = next((voice for voice in voices if not voice.get_busy()), None)
        if voice is None:
            return False
        self._rests_until[cue] = now + _RESTS.get(cue, _USUAL_REST)
        level = self.volume * loudness * _HEADROOM
        voice.play(self._random.choice(self._takes[cue]))
        voice.set_volume(level * min(1 - pan, 1), level * min(1 + pan, 1))
        return True
