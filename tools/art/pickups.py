"""Pellets, coins and power-ups."""

import numpy as np

from art.canvas import WHITE, Canvas, Material
from art.materials import GOLD, GREEN, WOOD
from art.shapes import circle, curve, leaf, polygon, star, stroke


def pellet() -> Canvas:
    canvas = Canvas()
    canvas.blend(circle(0, 0, 61), "#fff0d2", "#ffd49c", np.hypot(canvas.x, canvas.y) / 61)
    return canvas


def power_pellet() -> Canvas:
    canvas = Canvas()
    canvas.glow(circle(0, 0, 54), "#ffb85c", 10)
    canvas.blend(circle(0, 0, 56), WHITE, "#ffe6ac", (np.hypot(canvas.x, canvas.y) - 26) / 30)
    return canvas


def super_pellet() -> Canvas:
    canvas = Canvas()
    orb = circle(0, 0, 50)
    canvas.glow(orb, "#ff4fd8", 14)
    # No rim, and a glint: it must read as a ball, unlike the special coin with its star.
    canvas.blend(orb, "#ff9ae6", "#d01ed8", np.hypot(canvas.x + 12, canvas.y + 14) / 58)
    canvas.fill(orb - orb.moved(-3, -5), "#ff9cf0", 0.8)
    canvas.shine(0, 0, 41, 6, 0.85)
    emblem = star(5, 31, 14).grown(3).moved(0, 2)
    canvas.glow(emblem, WHITE, 8, 0.5)
    canvas.blend(emblem, WHITE, "#fff3a8", canvas.y / 36)
    return canvas


def coin() -> Canvas:
    canvas = Canvas()
    canvas.shade(circle(0, 0, 61), GOLD, 5)
    face = circle(0, 0, 46)
    canvas.fill(face, "#c47400")
    canvas.fill(face.grown(-3) & face.moved(3, 5).grown(-3), "#ffbe1a")
    # One broad bar is the only emblem that survives at 12 pixels.
    bar = stroke([(0, -21), (0, 21)], 17)
    canvas.fill(bar.moved(5, 4), "#b86a00")
    canvas.fill(bar, "#fff5b0")
    canvas.shine(0, 0, 53.5, 6, 0.9)
    return canvas


def special_coin() -> Canvas:
    canvas = Canvas()
    canvas.shade(circle(0, 0, 60), Material("#d2ffff", "#3ce6f0", "#14a0d2"), 5)
    face = circle(0, 0, 47)
    canvas.fill(face, "#0a56a8")
    canvas.fill(face & face.moved(3, 5), "#128ad8")
    emblem = star(5, 36, 16).grown(3).moved(0, 2)
    canvas.fill(emblem.moved(3, 4), "#0a56a8")
    canvas.blend(emblem, WHITE, "#ffe866", (canvas.y + 16) / 46)
    sparkle = star(4, 21, 5.5).grown(1).moved(41, -41)
    canvas.fill(sparkle.grown(2) & circle(0, 0, 60), "#128ad8")
    canvas.fill(sparkle, WHITE)
    return canvas


def grapes() -> Canvas:
    canvas = Canvas()
    canvas.shade(stroke(curve((0, -30), (-1, -50), (-13, -57)), 9), WOOD, 2)
    rows = ((44, (0,)), (23, (-15, 15)), (0, (-30, 30, 0)), (-22, (-36, 36, -13, 13)))
    for y, columns in rows:
        for x in columns:
            canvas.fill(circle(x, y, 18), "#4e1a96")
            canvas.shade(circle(x, y, 16.5), Material("#d896ff", "#a84cf5", "#7f2fd6"), 4)
            canvas.fill(circle(x - 5, y - 6, 3.8), WHITE, 0.75)
    canvas.shade(leaf((3, -42), (49, -54), 24), GREEN, 4)
    return canvas


def banana() -> Canvas:
    canvas = Canvas()
    stalk, tip = (36, -42), (-54, 30)
    canvas.shade(stroke([(39, -34), (34, -55)], 13), Material("#b8d24a", "#c8cc3a", "#8a9a2a"), 3)
    outer = curve(stalk, (80, -12), (44, 88), tip, steps=32)
    inner = curve(tip, (-24, 14), (26, 18), stalk, steps=32)
    peel = polygon(outer + inner).grown(5)
    canvas.shade(peel, Material("#fff78c", "#ffe135", "#eaae14"), 8)
    canvas.fill(stroke(curve((41, -24), (45, 14), (10, 42), (-38, 31)), 3.5), "#eaae14")
    canvas.fill(circle(-55, 30, 6.5) | stroke([(30, -56), (37, -58)], 7), WOOD.shadow)
    return canvas
