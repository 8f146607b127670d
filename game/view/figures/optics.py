"""The scale, camera and sun that sprites are baked with. Axes are east, north and up."""

import math

import numpy as np

from game.view.camera import DEPTH_SCALE, HEIGHT_SCALE, TILT

PIXELS_PER_METRE = 32
"""Of scenery."""
FIGURE_PIXELS_PER_METRE = 40
FAR_ZOOM = 6
"""From here outwards a figure is a speck, which needs contrast more than detail."""

VIEW = np.array([(1, 0, 0), (0, -DEPTH_SCALE, -HEIGHT_SCALE), (0, math.cos(TILT), -math.sin(TILT))])
"""Turns a place into metres right, down and away from the camera."""

SUN = np.array([-0.55, -0.24, 0.80])
"""A unit vector towards the sun."""
TO_GROUND = np.eye(3) - np.outer(SUN / SUN[2], (0, 0, 1))
"""Turns a place into the place where its shadow falls."""
SHADOW_COLOUR = (0.03, 0.06, 0.10)
SHADOW_OPACITY = 0.45
