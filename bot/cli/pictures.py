"""Writes a picture where the user says, but over nothing except one that we drew."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from bot.cli.console import fail
from renderers import film, jpeg

_LARGEST = max(film.MOST_BYTES, jpeg.MOST_BYTES)


def write_picture(path: Path, picture: bytes) -> None:
    try:
        size = path.stat().st_size if path.is_file() else 0
        if size and (size > _LARGEST or _make(path.read_bytes()) != _make(picture)):
            fail(
                f"{path} is there already, and is not such a picture by Gingerbread. "
                "Name another file, or delete it first."
            )
        path.write_bytes(picture)
    except OSError as error:
        fail(f"Cannot write {path}: {error.strerror}.")


def _make(content: bytes) -> object:
    """What all our pictures of one kind share. A photograph, for one, has two unlike tables."""
    try:
        with Image.open(BytesIO(content), formats=("JPEG", "GIF")) as image:
            tables = {tuple(each) for each in getattr(image, "quantization", {}).values()}
            return image.format, image.width, image.info, len(tables)
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
