"""A picture from a phone says where, when and with what it was taken. No portrait does."""

import random
import re
import struct
import zlib
from base64 import b64decode
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageCms, PngImagePlugin
from pillow_heif import register_heif_opener

from campaign_ledger.domain.duel import Join
from campaign_ledger.domain.errors import BadInput
from campaign_ledger.storage.portraits import Portrait
from tests.kit import campaign
from tests.storage.stores import beside, rows, sql

register_heif_opener()

RED, BLUE = (220, 20, 20), (20, 20, 220)
TELLTALE = "Nevsky 18"


def saved(image, form, **options):
    image.save(file := BytesIO(), form, **options)
    return file.getvalue()


def snapshot(form="JPEG", size=(1200, 600)):
    """Red on the left as it is stored, which is the top once it is turned."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0] // 2, size[1]))
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x0112], exif[0x0110] = 6, TELLTALE
    exif.get_ifd(0x8825)[2] = (59.0, 56.0, 11.0)
    text.add_text("Comment", TELLTALE)
    more = {"xmp": f"<x>{TELLTALE}</x>".encode(), "comment": TELLTALE, "pnginfo": text}
    if form == "MPO":
        more |= {"save_all": True, "append_images": [image.resize((16, 8))]}
    return saved(image, form, exif=exif.tobytes(), **more)


def require_clean_and_upright(picture):
    image = Image.open(BytesIO(picture))
    assert TELLTALE.encode() not in picture
    assert [key for key in image.info if not key.startswith("jfif")] == []
    assert (dict(image.getexif()), getattr(image, "n_frames", 1)) == ({}, 1)
    assert image.size == (256, 512)
    assert image.getpixel((128, 50)) == pytest.approx(RED, abs=8)
    assert image.getpixel((128, 460)) == pytest.approx(BLUE, abs=8)


def published(*options):
    campaign("report --out page.html", *options)
    page = Path("page.html").read_text("utf-8")
    return [
        b64decode(each) for each in re.findall(r"data:image/(?:png|jpeg);base64,([^\"]+)", page)
    ]


def cleaned(image, form, **options):
    return Image.open(BytesIO(Portrait.cleaned(saved(image, form, **options)).picture))


@pytest.mark.parametrize("form", ["JPEG", "MPO", "HEIF", "AVIF", "WEBP", "PNG"])
def test_a_snapshot_is_cleaned_and_named_by_its_own_hash(ledger, form):
    Path("me").write_bytes(given := snapshot(form))
    assert TELLTALE.encode() in given
    campaign("duel join A --portrait me")
    assert campaign("show A --json").json["portrait"] == f"sha256:{sha256(given).hexdigest()}"
    assert TELLTALE.encode() not in Path("campaign.db").read_bytes()
    (picture,) = published()
    require_clean_and_upright(picture)


def test_a_photograph_of_several_megabytes_is_taken(ledger):
    noise = Image.frombytes("RGB", (2000, 1500), random.Random(1).randbytes(9_000_000))
    noise.save("me.jpg", quality=95)
    assert Path("me.jpg").stat().st_size > 3_000_000
    campaign("duel join A --portrait me.jpg")
    assert Image.open(BytesIO(*published())).size == (512, 384)


@pytest.mark.parametrize("as_given", [False, True], ids=["new", "as the first release stored it"])
def test_a_kept_portrait_goes_out_clean_also_from_a_copy(kept, place, as_given):
    digest = sha256(given := snapshot()).hexdigest()
    with kept.batch() as batch:
        batch.record(Join(name="A", portrait=f"sha256:{digest}"))
        batch.save_portrait(Portrait(digest, given)) if as_given else batch.keep_portrait(given)
    assert (kept.store().portrait(digest) == given) == as_given
    campaign("copy --to copy.db")
    campaign("salvage --to", saved_place := beside(place))
    for each in (place, "copy.db", saved_place):
        require_clean_and_upright(*published("--ledger", each))


def test_a_cleaned_portrait_under_another_name_is_damage(kept, place):
    with kept.batch() as batch:
        batch.keep_portrait(snapshot())
    sql(place, f"UPDATE portraits SET digest = '{'0' * 64}' WHERE {{mine}}")
    assert kept.store().portrait("0" * 64) is None
    assert "portrait has been changed" in campaign("copy --to copy.db", code=3).err
    campaign("salvage --to saved.db")
    assert rows("saved.db", "portraits") == []


def test_what_cannot_be_cleaned_is_refused_or_never_shown(ledger):
    Path("half.jpg").write_bytes(half := snapshot()[:3000])
    assert "damaged" in campaign("duel join A --portrait half.jpg", code=2).err
    with ledger.batch() as batch:
        batch.record(Join(name="A", portrait=f"sha256:{sha256(half).hexdigest()}"))
        batch.keep_portrait(half)
    assert published() == []


def stating(width, height):
    """A PNG whose pixels would fail to decode."""
    data = saved(Image.new("L", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("given", "limit"),
    [
        (lambda: stating(10_001, 10_000), "100 megapixels"),
        (lambda: stating(60_000, 60_000), "100 megapixels"),
        (lambda: snapshot() + bytes(25 * 2**20), "25 MB"),
    ],
)
def test_limits_come_before_decoding(ledger, given, limit):
    with ledger.batch() as batch, pytest.raises(BadInput, match=limit):
        batch.keep_portrait(given())


@pytest.mark.parametrize(
    ("mode", "form", "options"),
    [
        *(("RGBA", form, {}) for form in ("PNG", "WEBP", "AVIF", "HEIF")),
        ("LA", "PNG", {}),
        *((mode, form, {"transparency": 0}) for mode in "PL" for form in ("PNG", "GIF")),
        ("RGB", "PNG", {"transparency": (0, 0, 0)}),
    ],
)
def test_transparency_stays(mode, form, options):
    image = Image.new("RGBA", (64, 64))
    image.paste((200, 200, 200, 255), (32, 0, 64, 64))
    image = image.convert("L").convert(mode) if options else image.convert(mode)
    clean = cleaned(image, form, **options)
    assert clean.getpixel((4, 4))[3] == 0
    assert clean.getpixel((60, 4)) == pytest.approx((200, 200, 200, 255), abs=4)


def swapped_profile():
    """sRGB with its red and blue primaries changed over."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return re.sub(b"[rb]XYZ", lambda tag: {b"rXYZ": b"bXYZ", b"bXYZ": b"rXYZ"}[tag[0]], profile)


@pytest.mark.parametrize(
    ("mode", "colour", "form", "options", "seen"),
    [
        *(
            ("RGB", RED, form, {"icc_profile": swapped_profile()}, BLUE)
            for form in ("JPEG", "PNG", "HEIF", "AVIF")
        ),
        ("RGBA", (*RED, 128), "PNG", {"icc_profile": swapped_profile()}, (*BLUE, 128)),
        ("RGB", RED, "JPEG", {"icc_profile": b"nonsense"}, RED),
        ("CMYK", (0, 255, 255, 0), "JPEG", {}, (255, 0, 0)),
        ("I;16", 0x8080, "PNG", {}, (128, 128, 128)),
        ("1", 1, "PNG", {}, (255, 255, 255)),
    ],
    ids=lambda each: str(each)[:16],
)
def test_colours_stay(mode, colour, form, options, seen):
    clean = cleaned(Image.new(mode, (64, 64), colour), form, **options)
    assert clean.getpixel((9, 9)) == pytest.approx(seen, abs=5)
    assert "icc_profile" not in clean.info
