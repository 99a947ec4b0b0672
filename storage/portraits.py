"""Portraits: upright, small, and with nothing in them but the picture."""

import warnings
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple, Self

from campaign_ledger.domain.errors import BadInput
from campaign_ledger.domain.messages import msg

if TYPE_CHECKING:
    from PIL.Image import Image

LARGEST_PORTRAIT = 25 * 2**20
_MOST_MEGAPIXELS = 100
_LONGEST_SIDE = 512
_DRAWINGS = ("PNG", "GIF")
_FORMATS = (*_DRAWINGS, "JPEG", "WEBP", "AVIF", "HEIF")
_CHECKSUM_BYTES = 32


class NoPicture(BadInput):
    """The bytes are of no known format, or are damaged."""


class Portrait(NamedTuple):
    digest: str
    """The hash of the file that was given, by which events name it."""
    picture: bytes

    @classmethod
    def cleaned(cls, given: bytes, name: str = "portrait") -> Self:
        return cls(sha256(given).hexdigest(), _cleaned(given, name))

    @classmethod
    def from_stored(cls, digest: str, stored: object) -> Self | None:
        """None if it has been changed since it was stored."""
        if type(stored) is not bytes:
            return None
        readings = (cls(digest, stored), cls(digest, stored[:-_CHECKSUM_BYTES]))
        return next((each for each in readings if each.stored() == stored), None)

    def stored(self) -> bytes:
        """The digest cannot vouch for a cleaned picture, so a checksum of the two follows it."""
        if self._is_as_given():
            return self.picture
        return self.picture + sha256(self.digest.encode() + self.picture).digest()

    def shown(self) -> bytes | None:
        """Older ledgers hold pictures as they were given. What cannot be cleaned stays in."""
        with suppress(BadInput):
            return (self.cleaned(self.picture) if self._is_as_given() else self).picture
        return None

    def _is_as_given(self) -> bool:
        return sha256(self.picture).hexdigest() == self.digest


def _cleaned(given: bytes, name: str) -> bytes:
    from PIL import Image
    from pillow_heif import register_heif_opener

    if len(given) > LARGEST_PORTRAIT:
        raise BadInput("{file} is larger than {limit} MB.", file=name, limit=LARGEST_PORTRAIT >> 20)
    register_heif_opener()
    try:
        # Pillow warns of odd metadata, and of sizes that are within the limit here.
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(given), formats=_FORMATS) as image,
        ):
            if image.width * image.height > _MOST_MEGAPIXELS * 10**6:
                raise Image.DecompressionBombError
            plain, file = _redrawn(image), BytesIO()
            lossless = image.format in _DRAWINGS or plain.mode == "RGBA"
            plain.save(file, "PNG" if lossless else "JPEG", quality=88)
    except Image.DecompressionBombError:
        raise BadInput(
            "{file} has more than {limit} megapixels. Make it smaller.",
            file=name,
            limit=_MOST_MEGAPIXELS,
        ) from None
    # Each decoder fails in its own ways, which none of them lists.
    except Exception as error:
        why = msg(
            "{file} is not a PNG, JPEG, HEIC, AVIF, WebP or GIF picture, or is damaged.", file=name
        )
        raise NoPicture(why) from error
    return file.getvalue()


def _redrawn(image: "Image") -> "Image":
    """The pixels alone, in a new image, so that no kind of metadata can be overlooked."""
    from PIL import ExifTags, Image, ImageOps

    image.draft(None, (2 * _LONGEST_SIDE, 2 * _LONGEST_SIDE))
    small = _in_eight_bits(image)
    small.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.LANCZOS)
    colours = _in_srgb(small.convert(small.mode.removesuffix("A")), image.info.get("icc_profile"))
    plain = Image.frombytes("RGB", small.size, colours.tobytes())
    if small.mode.endswith("A"):
        plain.putalpha(small.getchannel("A"))
    plain.getexif()[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation, 1)
    return ImageOps.exif_transpose(plain)


def _in_eight_bits(image: "Image") -> "Image":
    """Grey, RGB or CMYK, as its colour profile expects, with any transparency as a channel."""
    if image.mode == "I;16":
        # `convert` alone would clip all but the darkest shades to white.
        grey = image.point(lambda shade: shade / 257).convert("I").convert("L")
        grey.info.clear()
        if image.has_transparency_data:
            grey.putalpha(image.convert("RGBA").getchannel("A"))
        return grey
    mode = {"1": "L", "L": "L", "LA": "L", "CMYK": "CMYK"}.get(image.mode, "RGB")
    return image.convert(mode + "A" * image.has_transparency_data)


def _in_srgb(image: "Image", profile: bytes | None) -> "Image":
    """A profile can name the device, so it is applied and left out. Viewers ignore a bad one."""
    from PIL import ImageCms

    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            return (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode="RGB") or image
            )
    return image.convert("RGB")
