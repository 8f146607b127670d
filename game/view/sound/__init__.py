"""Sound. The game has one Speaker, which plays cues; each battle has a Din, which chooses them.

After every tick: `for noise in din.noises(frame, events, camera): speaker.play(*noise)`.
"""
