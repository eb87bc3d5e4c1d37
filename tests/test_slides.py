import struct
import zlib

import cv2
import numpy as np
import openslide
import pytest
import tifffile
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from exine.errors import InputError, LimitError
from exine.slides import InMemorySlide, open_slide
from exine.slides.pyramid import PyramidSlide


@pytest.fixture(scope="module")
def rgb(slide):
    return slide.pixels[:531, :777].copy()


def whole(path, downsample=1):
    with open_slide(path) as opened:
        return opened.read_region(0, 0, *opened.size_at(downsample), downsample)


def difference(first, second):
    assert first.shape == second.shape
    return np.abs(first.astype(int) - second).mean()


def save_svs(path, rgb, mpp="MPP = 0.5"):
    with tifffile.TiffWriter(path) as tiff:
        for step in (1, 4):
            level = cv2.resize(rgb, None, fx=1 / step, fy=1 / step, interpolation=cv2.INTER_AREA)
            description = f"Aperio Image Library\n|AppMag = 20|{mpp}"
            tiff.write(
                level, tile=(256, 256), compression="jpeg", description=description, metadata=None
            )


def save_turned(path, rgb):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(np.rot90(rgb)).save(path, "JPEG", exif=exif, quality=98)


def opaque(rgb, white):
    return np.dstack([rgb, np.full(rgb.shape[:2], white, rgb.dtype)])


LOSSLESS = {
    "plain.png": lambda path, rgb: Image.fromarray(rgb).save(path),
    "rgba.png": lambda path, rgb: Image.fromarray(opaque(rgb, 255)).save(path),
    "lzw.tif": lambda path, rgb: tifffile.imwrite(path, rgb, compression="lzw"),
    "tiled.tif": lambda path, rgb: tifffile.imwrite(path, rgb, tile=(64, 64), bigtiff=True),
    "planar.tif": lambda path, rgb: tifffile.imwrite(
        path, rgb.transpose(2, 0, 1), photometric="rgb"
    ),
    "16-bit.png": lambda path, rgb: cv2.imwrite(path, rgb[..., ::-1] * np.uint16(257)),
    "12-bit.tif": lambda path, rgb: tifffile.imwrite(path, rgb * np.uint16(16), tile=(64, 64)),
    "12-bit-alpha.tif": lambda path, rgb: tifffile.imwrite(
        path, opaque(rgb * np.uint16(16), 65535)
    ),
    "float.tif": lambda path, rgb: tifffile.imwrite(path, rgb / np.float32(255), photometric="rgb"),
    "a tiff named.JPG": lambda path, rgb: Image.fromarray(rgb).save(path, "TIFF"),
    "épi [1]": lambda path, rgb: Image.fromarray(rgb).save(path, "PNG"),
    "windows.bmp": lambda path, rgb: Image.fromarray(rgb).save(path),
}
LOSSY = {
    "plain.jpg": lambda path, rgb: Image.fromarray(rgb).save(path, quality=95),
    "progressive.jpg": lambda path, rgb: Image.fromarray(rgb).save(path, progressive=True),
    "turned.jpg": save_turned,
    "with-preview.jpg": lambda path, rgb: Image.fromarray(rgb).save(
        path, "MPO", save_all=True, append_images=[Image.new("RGB", (64, 48))]
    ),
    "cmyk.jpg": lambda path, rgb: Image.fromarray(rgb).convert("CMYK").save(path, quality=95),
    "palette.png": lambda path, rgb: Image.fromarray(rgb).quantize().save(path),
    "ycbcr.tif": lambda path, rgb: tifffile.imwrite(path, rgb, tile=(256, 256), compression="jpeg"),
    "pyramid.svs": save_svs,
}


@pytest.mark.parametrize("name", LOSSLESS | LOSSY)
def test_every_form_of_a_file_gives_the_same_pixels(tmp_path, rgb, name):
    (LOSSLESS | LOSSY)[name](tmp_path / name, rgb)
    assert difference(whole(tmp_path / name), rgb) <= (1 if name in LOSSLESS else 3.5)


@pytest.mark.parametrize("gain", [np.uint8(1), np.uint16(16), np.uint16(257)])
def test_grey_fills_all_three_channels(tmp_path, rgb, gain):
    tifffile.imwrite(tmp_path / "grey.tif", rgb[..., 1] * gain)
    assert difference(whole(tmp_path / "grey.tif"), rgb[..., [1, 1, 1]]) <= 1


def test_transparent_areas_are_blank_glass(tmp_path, rgb):
    pixels = opaque(rgb, 255)
    pixels[:100] = 0
    Image.fromarray(pixels).save(tmp_path / "holes.png")
    assert (whole(tmp_path / "holes.png")[:100] == 255).all()


def test_a_file_saved_again_is_read_again(tmp_path, rgb):
    for pixels in (rgb, 255 - rgb):
        Image.fromarray(pixels).save(tmp_path / "again.png")
        assert np.array_equal(whole(tmp_path / "again.png"), pixels)


@pytest.mark.parametrize("downsample", [1, 2, 3, 4, 6, 16])
def test_a_pyramid_and_an_array_agree_at_every_scale(tmp_path, slide, downsample):
    save_svs(tmp_path / "s.svs", slide.pixels)
    region = (21, 13, 2400 // downsample, 1500 // downsample, downsample)
    with open_slide(tmp_path / "s.svs") as pyramid:
        assert isinstance(pyramid, PyramidSlide)
        expected = InMemorySlide(slide.pixels).read_region(*region)
        inside = np.s_[:, : 2600 // downsample - 22]
        assert difference(pyramid.read_region(*region)[inside], expected[inside]) < 3


@given(st.integers(1, 90), st.integers(1, 90), st.sampled_from([1, 2, 3, 4, 6, 12, 16]))
def test_a_reduced_pixel_is_the_mean_of_its_block(width, height, step):
    pixels = np.random.default_rng(0).integers(0, 256, (height, width, 3), np.uint8)
    slide = InMemorySlide(pixels)
    reduced = slide.read_region(0, 0, *slide.size_at(step), step)
    assert reduced.shape == (-(-height // step), -(-width // step), 3)
    rows, columns = height // step, width // step
    blocks = pixels[: rows * step, : columns * step].reshape(rows, step, columns, step, 3)
    assert np.allclose(reduced[:rows, :columns], blocks.mean((1, 3)), atol=1.5)


def test_a_region_that_leaves_the_slide_repeats_its_edge(rgb):
    expected = np.pad(rgb, ((5, 9), (7, 3), (0, 0)), "edge")
    assert np.array_equal(InMemorySlide(rgb).read_region(-7, -5, 787, 545), expected)


@pytest.mark.parametrize("field", ["MPP = 0.496094", "MPP =0.496094", "MPP=0.496094"])
def test_the_scale_of_a_scanner_header(tmp_path, rgb, field):
    save_svs(tmp_path / "s.svs", rgb, field)
    with open_slide(tmp_path / "s.svs") as opened:
        assert opened.mpp == pytest.approx(0.496094)


@pytest.mark.parametrize(
    ("per_unit", "unit", "mpp"),
    [(20000, "CENTIMETER", 0.5), (50800, "INCH", 0.5), (72, "INCH", None), (1200, "INCH", None)],
)
def test_the_scale_of_a_tiff_is_not_a_printers_dpi(tmp_path, rgb, per_unit, unit, mpp):
    tifffile.imwrite(tmp_path / "s.tif", rgb, resolution=(per_unit, per_unit), resolutionunit=unit)
    with open_slide(tmp_path / "s.tif") as opened:
        assert opened.mpp == pytest.approx(mpp)


@pytest.mark.parametrize("share", [0.02, 0.5, 0.97])
@pytest.mark.parametrize(
    "name", ["plain.jpg", "progressive.jpg", "plain.png", "lzw.tif", "tiled.tif", "windows.bmp"]
)
def test_a_truncated_file_is_refused(tmp_path, rgb, name, share):
    path = tmp_path / name
    (LOSSLESS | LOSSY)[name](path, rgb)
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * share)])
    with pytest.raises(InputError, match="truncated or damaged"):
        whole(path)


def test_a_truncated_pyramid_is_refused(tmp_path, slide):
    path = tmp_path / "s.svs"
    save_svs(path, slide.pixels)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(InputError, match="truncated or damaged"):
        whole(path)


def test_a_jpeg_with_a_hole_in_it_is_refused(tmp_path, slide_file):
    content = slide_file.read_bytes()
    (tmp_path / "holed.jpg").write_bytes(content[:100_000] + content[400_000:])
    with pytest.raises(InputError, match="truncated or damaged"):
        whole(tmp_path / "holed.jpg")


def test_a_stack_is_not_counted_by_its_first_plane(tmp_path, rgb):
    tifffile.imwrite(tmp_path / "stack.tif", np.stack([rgb] * 5))
    with pytest.raises(InputError, match="stack of 5 planes"):
        whole(tmp_path / "stack.tif")


def test_a_claimed_size_past_the_limit_is_refused_from_the_header(tmp_path, rgb):
    Image.fromarray(rgb).save(tmp_path / "huge.png")
    content = bytearray((tmp_path / "huge.png").read_bytes())
    content[16:24] = struct.pack(">II", 90_000, 90_000)
    content[29:33] = struct.pack(">I", zlib.crc32(content[12:29]))
    (tmp_path / "huge.png").write_bytes(content)
    with pytest.raises(LimitError, match="90000 x 90000 is over the limit"):
        whole(tmp_path / "huge.png")


@pytest.mark.parametrize("array", [np.zeros((9, 9, 3)), np.zeros((9, 9, 4), np.uint8)])
def test_an_array_of_another_layout_is_refused(array):
    with pytest.raises(InputError, match="must be uint8"):
        InMemorySlide(array)


def test_a_real_slide_has_the_pixels_and_scale_that_openslide_gives(data):
    path = data / "slide-formats/cmu-1-small-region.svs"
    with openslide.OpenSlide(path) as theirs, open_slide(path) as ours:
        expected = np.asarray(theirs.read_region((700, 900), 0, (300, 200)))[..., :3]
        assert np.array_equal(ours.read_region(700, 900, 300, 200), expected)
        assert ours.mpp == 0.499
