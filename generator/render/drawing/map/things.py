"""Pieces of furniture out of doors, where they are seen from far higher up than on a plan."""

from generator.render.drawing import geometry as g
from generator.render.drawing.canvas import BLACK, WHITE, Canvas
from generator.render.drawing.furniture import furnish
from generator.render.drawing.geometry import Shape
from generator.site.model import Piece


def enlarged(piece: Piece, scale: float, least: float = 5.5) -> Piece:
    """To at least so many points, so that it can be made out."""
    symbol, x, y, turn, width, depth = piece
    larger = max(1, least / scale / max(width, depth, 0.1))
    return symbol, x, y, turn, width * larger, depth * larger


def ground_of(piece: Piece, scale: float) -> Shape:
    _, x, y, turn, width, depth = piece
    return g.rectangle((x * scale, y * scale), width * scale + 2, depth * scale + 2, turn)


def stand(canvas: Canvas, pieces: list[Piece], scale: float) -> None:
    """On ground cleared of texture, and with as deep a shadow as the wrecks about them."""
    canvas.shapes([ground_of(piece, scale) for piece in pieces], WHITE, 0)
    shadow = Canvas(canvas.width, canvas.height)
    furnish(shadow, pieces, scale, (0.9, 0.9))
    for style, paths in shadow.elements:
        if f'fill="{WHITE}"' in style:
            canvas.elements.append((style.replace(WHITE, BLACK), paths))
    furnish(canvas, pieces, scale)
