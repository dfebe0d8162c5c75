"""Each page of an image or a PDF, as a picture of a size that OCR reads well."""

import io

import pi_heif
from PIL import Image, ImageOps

from verification.errors import BadInput, Reason, Unavailable
from verification.formats.detection import Format, binary_format
from verification.formats.pdf.opening import opened

LONGEST_SIDE = 2000
# A screenshot of a long page would be illegible at that size, and a strip of one line costs little at any size.
MOST_PIXELS, LONGEST_STRIP = 3_000_000, 8000
KINDS = ("JPEG", "PNG", "TIFF", "GIF", "WEBP", "AVIF", "HEIF")

pi_heif.register_heif_opener()


def count_pictures(image: bytes) -> int:
    """The further frames of any other kind are an animation or a preview."""
    with _opened_image(image) as file:
        return int(getattr(file, "n_frames", 1)) if file.format == "TIFF" else 1


def picture_of(data: bytes, number: int) -> Image.Image:
    """The page with this number, from 1."""
    if binary_format(data) is Format.PDF:
        with opened(data) as pdf:
            page = pdf[number - 1]
            picture: Image.Image = page.render(scale=LONGEST_SIDE / max(page.get_size())).to_pil().convert("RGB")
            return picture
    if not 1 <= number <= count_pictures(data):
        raise BadInput(f"There is no page {number} in this image.")
    with _opened_image(data) as file:
        file.seek(number - 1)
        across, down = (float(dots) or 1 for dots in file.info.get("dpi", (1, 1)))  # a fax's dots are not square
        picture = _on_white(ImageOps.exif_transpose(file))
    width, height = picture.width, picture.height * (across / down if 1.5 < across / down < 2.5 else 1)
    scale = min(1, (MOST_PIXELS / (width * height)) ** 0.5, LONGEST_STRIP / max(width, height))
    return picture.resize((max(1, round(width * scale)), max(1, round(height * scale))), Image.Resampling.LANCZOS)


def turned(picture: Image.Image, angle: float) -> Image.Image:
    return picture.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor="white")


def _opened_image(data: bytes) -> Image.Image:
    try:
        return Image.open(io.BytesIO(data), formats=KINDS)
    except Image.DecompressionBombError as error:
        raise Unavailable(Reason.TOO_LARGE, "This image has too many pixels. Save a smaller copy.") from error
    except OSError as error:
        raise Unavailable(Reason.UNREADABLE, "This image is damaged, or was cut short.") from error


def _on_white(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I;16"):
        picture = picture.point(lambda level: level / 256).convert("L")
    if not picture.has_transparency_data:
        return picture.convert("RGB")
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA")).convert("RGB")
