"""Pac-Man: chomping, invincible and dying.

The game rotates these frames, so their shading is radial and has no light direction.
"""

import numpy as np

from art.canvas import WHITE, Canvas
from art.shapes import Shape, arc, circle, polar, polygon, star, stroke

RADIUS = 60
# Half of the mouth's opening, in degrees.
CHOMP_ANGLES = (0, 11, 23, 35, 46)
DYING_ANGLES = (30, 46, 62, 79, 96, 113, 129, 144, 158, 169)
BURST_FRAMES = 4
# A hinge behind the centre gives a deeper mouth, which reads better when small.
HINGE = -12


def _mouth(half_angle: float, hinge: float) -> Shape:
    return polygon([(hinge, 0), *arc((hinge, 0), 200, -half_angle, half_angle)])


def _bitten(shape: Shape, half_angle: float, hinge: float) -> Shape:
    return shape.carved(_mouth(half_angle, hinge), 5) if half_angle else shape


def _yellow_figure(body: Shape) -> Canvas:
    canvas = Canvas()
    canvas.fill(body, "#ffb80f")
    canvas.blend(body.grown(-4), "#fff35c", "#ffd814", (np.hypot(canvas.x, canvas.y) / 56) ** 2)
    return canvas


def chomping() -> list[Canvas]:
    return [_yellow_figure(_bitten(circle(0, 0, RADIUS), angle, HINGE)) for angle in CHOMP_ANGLES]


def invincible() -> list[Canvas]:
    frames = []
    for index, angle in enumerate(CHOMP_ANGLES):
        canvas = Canvas()
        from_centre = np.hypot(canvas.x, canvas.y)
        # The spikes shift from frame to frame, so the aura crackles as he chomps.
        spikes = star(12, 61.5, 47).turned(index * 12).grown(1)
        aura = _bitten(spikes, angle, HINGE)
        body = _bitten(circle(0, 0, 46), angle, HINGE)
        canvas.glow(_bitten(circle(0, 0, 52), angle, HINGE).grown(-5), "#1e8cff", 16)
        canvas.blend(aura, "#12a8ff", "#b4ffff", (from_centre - 46) / 13)
        canvas.fill(body, "#ffcb24")
        canvas.blend(body.grown(-4), WHITE, "#ffe96a", (from_centre - 20) / 22)
        frames.append(canvas)
    return frames


def _burst(progress: float) -> Canvas:
    canvas = Canvas()
    outer = 24 + 35 * progress**0.8
    inner = 9 + 47 * progress**1.2
    width, opacity = 9 - 3 * progress, 1 - 0.3 * progress**2
    for angle in range(0, 360, 45):
        spark = stroke([polar(inner, angle), polar(outer, angle)], width)
        canvas.fill(spark, "#ffe23c", opacity)
        if progress:
            ember = circle(*polar(outer * 0.76, angle + 22.5), width / 2 - 0.5)
            canvas.fill(ember, "#ff9a2e", opacity)
    if progress < 0.5:
        canvas.fill(star(4, 22, 8).scaled(1 - progress), WHITE)
    return canvas


def dying() -> list[Canvas]:
    frames = []
    for index, angle in enumerate(DYING_ANGLES):
        hinge = HINGE * (1 - index / (len(DYING_ANGLES) - 1))
        radius = RADIUS - max(0, angle - 110) * 0.2
        frames.append(_yellow_figure(_bitten(circle(0, 0, radius), angle, hinge).turned(-90)))
    return frames + [_burst(index / (BURST_FRAMES - 1)) for index in range(BURST_FRAMES)]
