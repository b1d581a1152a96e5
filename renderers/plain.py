"""Plain pictures: labelled discs on a sheet."""

from collections.abc import Iterable
from io import BytesIO

from PIL import Image, ImageDraw


def sheet(discs: Iterable[tuple[float, float, str, str]], kind: str = "JPEG") -> bytes:
    image = Image.new("RGB", (1000, 1000), "wheat")
    pen = ImageDraw.Draw(image)
    for x, y, colour, sign in discs:
        pen.circle((x, y), 22 if sign else 36, colour, "black")
        pen.text((x, y), sign, "black", anchor="mm", font_size=30)
    out = BytesIO()
    image.save(out, kind)
    return out.getvalue()
