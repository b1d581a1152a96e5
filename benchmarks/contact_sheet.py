"""Draws the hard cases as players may come to see them.

Usage: python -m benchmarks.contact_sheet OUT_DIR
"""

import sys
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image

from tests.renderers.hard_pictures import pictures

_PREVIEW = 300
# Deuteranopia in linear light: Machado, Oliveira and Fernandes (2009), severity 1.
_RED_GREEN = np.array([[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]])


def _red_green_blind(image: Image.Image) -> Image.Image:
    light = (np.asarray(image) / 255) ** 2.2 @ _RED_GREEN.T
    return Image.fromarray((light.clip(0, 1) ** (1 / 2.2) * 255).round().astype(np.uint8))


def _recompressed(image: Image.Image) -> Image.Image:
    """As Telegram stores a photo: at most 1280 px a side, as a JPEG with halved colour."""
    smaller, file = image.copy(), BytesIO()
    smaller.thumbnail((1280, 1280), Image.Resampling.LANCZOS)
    smaller.save(file, "JPEG", quality=80, subsampling="4:2:0")
    return Image.open(file)


def sheet(picture: bytes) -> Image.Image:
    """Full size, recompressed, and a column of previews: plain, grey and red-green blind."""
    image = Image.open(BytesIO(picture))
    size = _PREVIEW, round(image.height * _PREVIEW / image.width)
    small = image.resize(size, Image.Resampling.LANCZOS)
    result = Image.new("RGB", (2 * image.width + _PREVIEW, max(image.height, 3 * small.height)))
    result.paste(image)
    result.paste(_recompressed(image), (image.width + _PREVIEW, 0))
    for row, seen in enumerate((small, small.convert("L"), _red_green_blind(small))):
        result.paste(seen, (image.width, row * small.height))
    return result


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, picture in pictures():
        sheet(picture).save(folder / f"{name}.png", compress_level=1)
        print(f"{name}: {len(picture) / 1000:.0f} kB")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
