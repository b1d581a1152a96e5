"""Pictures and transcripts as they should be. `make golden` rewrites those that differ."""

from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops

FOLDER = Path(__file__).parents[1] / "golden"
_ADVICE = "If the change is meant, run `make golden` and look at the result."
_WIDTH = 300
# Differences are averaged over patches smaller than any mark, so that one missing mark shows and
# another JPEG library's noise does not.
_PATCH = 5
_TOLERANCE = 20


class Golden:
    def __init__(self, rewrite):
        self.rewrite = rewrite

    def text(self, name, text):
        path = FOLDER / f"{name}.txt"
        if self.rewrite:
            path.write_text(text, encoding="utf-8")
        assert text == path.read_text(encoding="utf-8"), _ADVICE

    def picture(self, name, picture):
        path, image = FOLDER / f"{name}.jpg", Image.open(BytesIO(picture))
        size = _WIDTH, round(image.height * _WIDTH / image.width)
        image = image.resize(size, Image.Resampling.LANCZOS)
        if self.rewrite and not (path.exists() and _difference(image, path) <= _TOLERANCE):
            image.save(path, quality=90, subsampling="4:4:4", optimize=True)
        assert _difference(image, path) <= _TOLERANCE, f"{name} looks different. {_ADVICE}"


def _difference(image, path):
    with Image.open(path) as expected:
        if image.size != expected.size:
            return 255
        return np.asarray(ImageChops.difference(image, expected).reduce(_PATCH)).max()
