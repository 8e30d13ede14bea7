"""The eight bonus items."""

from art.canvas import WHITE, Canvas, Material
from art.materials import GOLD, GREEN, RED, STEEL, WOOD
from art.shapes import below, circle, curve, ellipse, leaf, polygon, stroke, symmetric, union


def cherry() -> Canvas:
    canvas = Canvas()
    joint = (18, -54)
    stalks = stroke(curve((-29, 0), (-18, -34), joint), 7)
    stalks |= stroke(curve((29, 8), (31, -24), joint), 7)
    canvas.shade(stalks, GREEN, 2)
    canvas.shade(leaf(joint, (60, -32), 24), GREEN, 4)
    for x, y in ((-31, 21), (30, 31)):
        canvas.shade(circle(x, y, 29.5), RED)
        canvas.shine(x, y, 18, 7, 0.85)
    return canvas


def strawberry() -> Canvas:
    canvas = Canvas()
    shoulder = curve((0, -34), (28, -46), (54, -34), (51, -6))
    canvas.shade(symmetric(shoulder + curve((51, -6), (48, 24), (18, 61), (0, 61))), RED, 7)
    rows = ((-4, (-36, -12, 12, 36)), (17, (-24, 0, 24)), (37, (-11, 11)))
    canvas.fill(union(ellipse(x, y, 3.4, 5.2) for y, xs in rows for x in xs), "#fff0a8")
    canvas.shade(stroke([(0, -40), (4, -57)], 9), GREEN, 2)
    crown = (0, -39)
    sepals = leaf(crown, (43, -38), 17) | leaf(crown, (25, -16), 17)
    canvas.shade(sepals.with_mirror_image() | leaf(crown, (0, -12), 16), GREEN, 3)
    return canvas


def orange() -> Canvas:
    canvas = Canvas()
    canvas.shade(ellipse(0, 9, 55, 52), Material("#ffbc45", "#ff8f14", "#dd600a"), 8)
    pores = ((30, 14), (20, 28), (33, 28), (8, 39), (22, 40))
    canvas.fill(union(circle(x, y, 2.4) for x, y in pores), "#dd600a")
    canvas.shine(0, 9, 39, 9)
    canvas.shade(leaf((2, -39), (50, -54), 27), GREEN, 4)
    canvas.fill(ellipse(0, -37, 8, 6), GREEN.shadow)
    return canvas


def apple() -> Canvas:
    canvas = Canvas()
    canvas.shade(stroke(curve((0, -24), (0, -46), (-11, -57)), 8), WOOD, 2)
    cheek = curve((0, -27), (26, -48), (58, -32), (56, 4))
    chin = curve((56, 4), (54, 38), (30, 72), (0, 56))
    canvas.shade(symmetric(cheek + chin), RED, 8)
    canvas.shine(-8, 4, 32, 9, 0.8)
    canvas.shade(leaf((4, -39), (42, -58), 21), GREEN, 4)
    return canvas


def melon() -> Canvas:
    canvas = Canvas()
    vine = stroke([(0, -40), (0, -53)], 9) | stroke(curve((-17, -53), (0, -52), (19, -58)), 8)
    canvas.shade(vine, WOOD, 2)
    rind = ellipse(0, 9, 57, 52)
    canvas.shade(rind, Material("#c4fa7d", "#7ddc4b", "#46ac3c"), 8)
    for half_width in (14, 40):
        stripes = ellipse(0, 9, half_width + 5, 54) - ellipse(0, 9, half_width - 5, 51)
        canvas.fill(stripes & rind, "#147a38", 0.85)
    canvas.shine(0, 9, 40, 8)
    return canvas


def ship() -> Canvas:
    canvas = Canvas()
    flame = symmetric(curve((11, 34), (17, 48), (0, 63)))
    canvas.blend(flame, "#fff7a0", "#ff7a14", (canvas.y - 38) / 20)
    wing = polygon([(14, -12), (51, 20), (51, 42), (14, 26)]).grown(3)
    canvas.shade(wing.with_mirror_image(), Material("#6cc4ff", "#2f86ff", "#2058d0"), 5)
    canvas.shade(stroke([(53, 2), (53, 45)], 13).with_mirror_image(), RED, 3)
    hull = symmetric(curve((0, -60), (27, -38), (26, 4), (15, 35), steps=24)).grown(2)
    canvas.shade(hull, STEEL)
    canvas.shade(hull - below(-36), RED, 2)
    canvas.fill(ellipse(0, -10, 13, 16), "#1c3a96")
    canvas.fill(ellipse(0, -10, 9, 12), "#45dcff")
    canvas.fill(circle(-3, -14, 3.2), WHITE)
    return canvas


def bell() -> Canvas:
    canvas = Canvas()
    canvas.shade(circle(0, -49, 13) - circle(0, -49, 5), GOLD, 2)
    canvas.shade(circle(0, 47, 14), STEEL, 4)
    dome = curve((0, -44), (26, -44), (35, -26), (36, -4))
    canvas.shade(symmetric(dome + curve((36, -4), (37, 20), (52, 32))), GOLD, 9)
    lip = stroke([(-49, 36), (49, 36)], 16)
    canvas.fill(stroke([(-42, 28), (42, 28)], 7), GOLD.shadow)
    canvas.shade(lip, GOLD, 4)
    canvas.fill(stroke(curve((-12, -31), (-24, -24), (-24, 2)), 7), WHITE, 0.8)
    return canvas


def key() -> Canvas:
    canvas = Canvas()
    # Lying on the diagonal lets the key be longer and bolder than the frame is tall.
    blade = stroke([(0, -10), (0, 62)], 17)
    teeth = union(stroke([(0, y), (-23, y)], 14) for y in (33, 56))
    canvas.shade((blade | teeth).turned(-45), STEEL, 4)
    bow = (circle(0, -37, 34) - circle(0, -41, 13)) | stroke([(-11, 1), (11, 1)], 11)
    canvas.shade(bow.turned(-45), Material("#a6f4ff", "#38c6ff", "#1c84dc"), 5)
    canvas.shine(-26, -26, 26, 5, 0.85)
    return canvas
