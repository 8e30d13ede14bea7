"""The backdrop's garden later that night, with every hedge alight."""

from collections.abc import Callable

import numpy as np
import skia
from art import firefly
from art.anatomy import Pose
from art.outlines import curve
from art.pen import Pen, channels
from PIL import Image

from scenery import backdrop, vista
from scenery.backdrop import ACROSS, HEIGHT, MAZE_END, WIDTH
from scenery.paint import Random, Sheet, brush, fade, firefly_light, picture, placed, rgb

SKY = {0: (6, 8, 30), 260: (14, 20, 60), 460: (30, 50, 92), 600: (78, 110, 112)}
DAWN = {0: (50, 84, 160), 240: (110, 134, 196), 430: (244, 176, 160), 600: (255, 226, 150)}
MOONLIT = (76, 128, 176)  # multiplies the colours of dusk
PIP_TRAIL = (760, 720), (600, 650), (450, 610), (390, 520), (425, 400), (480, 300)
LUMA_TRAIL = (1120, 720), (1260, 670), (1400, 630), (1450, 560), (1410, 470), (1360, 390)
# Who flies, how large, her heading in degrees, and her trail, which ends where she is.
FLIGHTS = (firefly.PIP, 240, 28, PIP_TRAIL), (firefly.LUMA, 210, -30, LUMA_TRAIL)


def heavens(canvas: skia.Canvas, random: Random) -> None:
    """The backdrop's, with the Milky Way come out."""
    canvas.drawLine(200, 480, 1500, -60, brush(rgb((120, 120, 220), 0.2), width=170, blur=70))
    for along in random.uniform(0, 1, 1100):
        x, y = random.normal((200 + 1300 * along, 480 - 540 * along), (150, 62))
        star = brush(rgb((226, 230, 255), random.uniform(0.15, 0.8)))
        canvas.drawCircle(x, y, 0.6 + random.uniform() ** 5, star)
    backdrop.heavens(canvas, random)


def distance(canvas: skia.Canvas, random: Random) -> None:
    moonlight = skia.ColorFilters.Blend(rgb(MOONLIT), skia.BlendMode.kModulate)
    canvas.saveLayer(None, skia.Paint(ColorFilter=moonlight))
    backdrop.distance(canvas, random)
    canvas.restore()
    glow = rgb((255, 206, 110), 0), rgb((255, 190, 90), 0.06), rgb((255, 196, 90), 0.3)
    canvas.drawPaint(fade((0, 470), (0, MAZE_END + 10), *glow))


def maze(canvas: skia.Canvas, random: Random) -> None:
    canvas.saveLayer()
    ground = backdrop.land(MAZE_END + 2 + vista.swell(ACROSS))
    canvas.drawPath(
        ground, fade((0, MAZE_END), (0, 980), rgb((255, 232, 150)), rgb((255, 186, 84)))
    )
    walls = vista.plant(random, vista.lit_way())
    vista.draw_hedges(canvas, random, walls, list(zip(*np.nonzero(walls == 0), strict=True)))
    # The light gathers in the middle of the garden, and spills into the air above it.
    night = [rgb((10, 34, 56), alpha) for alpha in (0, 0.06, 0.42, 0.8)]
    with placed(canvas, WIDTH / 2, 770):
        canvas.scale(1, 0.3)
        shade = skia.Paint(Shader=skia.GradientShader.MakeRadial((0, 0), 1150, night))
        shade.setBlendMode(skia.BlendMode.kSrcATop)
        canvas.drawPaint(shade)
    canvas.restore()
    with placed(canvas, WIDTH / 2, 720):
        canvas.scale(1, 0.3)
        spill = [rgb((255, 190, 80), alpha) for alpha in (0.28, 0.15, 0.04, 0)]
        light = skia.GradientShader.MakeRadial((0, 0), 1100, spill)
        canvas.drawPaint(skia.Paint(Shader=light, BlendMode=skia.BlendMode.kScreen))


def swarm(canvas: skia.Canvas, random: Random) -> None:
    for x in random.uniform(0, WIDTH, 330):
        firefly_light(canvas, x, 860 - random.gamma(2, 110), 1 + 2.6 * random.uniform() ** 3)


def fireflies(canvas: skia.Canvas, random: Random) -> None:
    for fly, size, heading, trail in FLIGHTS:
        light, way = channels(fly.light), skia.PathMeasure(curve(*trail), False)
        for share in np.linspace(0, 0.86, 30):
            at, _ = way.getPosTan(share * way.getLength())
            x, y = random.normal((at.x(), at.y()), 1.2)
            canvas.drawCircle(x, y, 4 + 7 * share, brush(rgb(light, 0.6), blur=6))
            canvas.drawCircle(x, y, 1.4 + 3 * share, brush(rgb((255, 255, 240))))
        pen = Pen(size)
        firefly.draw(pen, fly, Pose(0), -4, fly.light)
        with placed(canvas, *trail[-1], np.radians(heading)):
            canvas.drawCircle(0, size / 5, size / 2.4, brush(rgb(light, 0.5), blur=size / 4))
            sprite = skia.Image.fromarray(pen.pixels(), skia.kRGBA_8888_ColorType)
            canvas.drawImage(
                sprite, -size / 2, -size / 2, skia.SamplingOptions(skia.FilterMode.kLinear)
            )


def garden_aglow() -> Image.Image:
    return _painted((heavens, distance), SKY, 0.15)


def garden_at_dawn() -> Image.Image:
    return _painted((backdrop.distance,), DAWN, 1)


def _painted(
    far: tuple[Callable[[skia.Canvas, Random], None], ...],
    sky: dict[int, tuple[int, int, int]],
    sun: float,
) -> Image.Image:
    sheet = Sheet(WIDTH, HEIGHT)
    layers = *far, maze, backdrop.great_trees, backdrop.foreground, swarm, fireflies
    for seed, layer in enumerate(layers, 2 - len(far)):
        layer(sheet.canvas, np.random.default_rng(seed))
    random = np.random.default_rng(9)
    return picture(backdrop.varnish(sheet.over(backdrop.sky(random, sky, sun)), random, 0.1))
