"""Sound. The game's one Speaker plays the cues that each battle's BattleSounds chooses.

After every tick: `for noise in sounds.noises(frame, events, camera): speaker.play(*noise)`.
"""
