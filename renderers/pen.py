"""Draws outlines on an oversampled image, in coordinates that move, turn and scale."""

from dataclasses import dataclass, replace
from typing import Self

from PIL import ImageDraw, ImageFont

from renderers.geometry import Outline, Point, oval, polar, traced
from renderers.palette import INK, Paint, mix


@dataclass(frozen=True, slots=True)
class Pen:
    """An outline is a list of points or an SVG path (see `traced`)."""

    draw: ImageDraw.ImageDraw
    origin: Point
    unit: complex
    mirrored: bool = False
    ink: Paint = INK
    weight: float = 2.4
    haze: tuple[Paint, float] | None = None

    def at(self, point: Point, scale: float = 1, turn: float = 0) -> Self:
        spin = polar(scale, -turn if self.mirrored else turn)
        return replace(self, origin=self._place(point), unit=self.unit * spin)

    def both_sides(self) -> tuple[Self, Self]:
        return self, replace(self, mirrored=not self.mirrored)

    def inked(self, ink: Paint, weight: float) -> Self:
        return replace(self, ink=ink, weight=weight)

    def hazy(self, paint: Paint, share: float) -> Self:
        """Mixes `paint` into all that is drawn, so that it steps back."""
        return replace(self, haze=(paint, share))

    def patch(self, outline: Outline | str, fill: Paint) -> None:
        self.draw.polygon(self._pixels(outline), self._mixed(fill))

    def shape(self, outline: Outline | str, fill: Paint) -> None:
        """A patch with an inked edge."""
        pixels = self._pixels(outline)
        self.draw.polygon(pixels, self._mixed(fill))
        self._stroke([*pixels, pixels[0]], self.ink, self.weight)

    def dot(self, point: Point, radius: float, fill: Paint) -> None:
        centre = self._place(point)
        self.draw.circle((centre.real, centre.imag), radius * abs(self.unit), self._mixed(fill))

    def ball(self, point: Point, radius: float, fill: Paint) -> None:
        """A dot with an inked edge."""
        self.dot(point, radius + self.weight / 2, self.ink)
        self.dot(point, radius - self.weight / 2, fill)

    def ring(self, radius: float, paint: Paint, width: float) -> None:
        self.line(oval(0, 0, radius), paint, width)

    def line(self, outline: Outline | str, paint: Paint | None = None, width: float = 0) -> None:
        self._stroke(self._pixels(outline), paint or self.ink, width or self.weight)

    def rope(self, outline: Outline | str, paint: Paint, width: float) -> None:
        """A line with inked edges."""
        self.line(outline, self.ink, width + 2 * self.weight)
        self.line(outline, paint, width)

    def sign(self, text: str, height: float, paint: Paint) -> None:
        """Bold letters or digits, centred on the origin."""
        size = height * abs(self.unit)
        font = ImageFont.load_default(size)
        left, top, right, bottom = font.getbbox(text)
        corner = (self.origin.real - (left + right) / 2, self.origin.imag - (top + bottom) / 2)
        self.draw.text(corner, text, paint, font, stroke_width=size * 0.04)
        if text == "I":
            # Without serifs it is a mere bar.
            for y in (-0.3 * height, 0.3 * height):
                self.line(
                    [complex(-0.16 * height, y), complex(0.16 * height, y)], paint, height / 7
                )

    def _stroke(self, pixels: list[tuple[float, float]], paint: Paint, width: float) -> None:
        thickness, paint = max(1, round(width * abs(self.unit))), self._mixed(paint)
        self.draw.line(pixels, paint, thickness)
        if thickness > 3:
            # Pillow's own round joints are ten times slower, and leave the ends square.
            reach = thickness / 2 - 0.5
            for x, y in pixels:
                self.draw.ellipse((x - reach, y - reach, x + reach, y + reach), paint)

    def _place(self, point: Point) -> Point:
        return self.origin + self.unit * (-point.conjugate() if self.mirrored else point)

    def _pixels(self, outline: Outline | str) -> list[tuple[float, float]]:
        points = traced(outline) if isinstance(outline, str) else outline
        return [(point.real, point.imag) for point in map(self._place, points)]

    def _mixed(self, paint: Paint) -> Paint:
        return mix(paint, *self.haze) if self.haze else paint
