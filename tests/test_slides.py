import shutil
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
from exine.inputs import find_inputs
from exine.matching import match
from exine.slides import InMemorySlide, open_slide
from exine.slides.levels import LevelledSlide
from exine.source import digest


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


def save_ome_pyramid(path, rgb, **options):
    options = {"tile": (128, 128), "photometric": "rgb", "compression": "zlib"} | options
    with tifffile.TiffWriter(path, ome=True, bigtiff=True) as tiff:
        tiff.write(rgb, subifds=1, metadata={"PhysicalSizeX": 0.5}, **options)
        half = cv2.resize(rgb, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        tiff.write(half, subfiletype=1, **options)


def save_channels(path, rgb, **options):
    planes = rgb.transpose(2, 0, 1)
    tifffile.imwrite(path, planes, photometric="minisblack", metadata={"axes": "CYX"}, **options)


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
    "zstd.tif": lambda path, rgb: tifffile.imwrite(path, rgb, compression="zstd"),
    "plain.ome.tif": tifffile.imwrite,
    "pyramid.ome.tif": save_ome_pyramid,
    "12-bit.ome.tif": lambda path, rgb: save_ome_pyramid(path, rgb * np.uint16(16)),
    "jpeg-2000.ome.tif": lambda path, rgb: save_ome_pyramid(path, rgb, compression="jpeg2000"),
    "channels.ome.tif": save_channels,
    "tiled-channels.ome.tif": lambda path, rgb: save_channels(path, rgb, tile=(64, 64)),
    "planar.ome.tif": lambda path, rgb: tifffile.imwrite(
        path, rgb.transpose(2, 0, 1), photometric="rgb", planarconfig="separate", tile=(64, 64)
    ),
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
    "jpeg.ome.tif": lambda path, rgb: save_ome_pyramid(path, rgb, compression="jpeg"),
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
@pytest.mark.parametrize("save", [save_svs, save_ome_pyramid])
def test_a_pyramid_and_an_array_agree_at_every_scale(tmp_path, slide, downsample, save):
    save(tmp_path / "s.svs", slide.pixels)
    region = (21, 13, 2400 // downsample, 1500 // downsample, downsample)
    with open_slide(tmp_path / "s.svs") as pyramid:
        assert isinstance(pyramid, LevelledSlide)
        expected = InMemorySlide(slide.pixels).read_region(*region)
        inside = np.s_[:, : 2600 // downsample - 22]
        assert difference(pyramid.read_region(*region)[inside], expected[inside]) < 3.5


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
    "name",
    [
        "plain.jpg",
        "progressive.jpg",
        "plain.png",
        "lzw.tif",
        "tiled.tif",
        "windows.bmp",
        "pyramid.ome.tif",
        "channels.ome.tif",
    ],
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


def test_a_claimed_size_past_the_limit_is_refused_from_the_header(tmp_path, rgb):
    Image.fromarray(rgb).save(tmp_path / "huge.png")
    content = bytearray((tmp_path / "huge.png").read_bytes())
    content[16:24] = struct.pack(">II", 90_000, 90_000)
    content[29:33] = struct.pack(">I", zlib.crc32(content[12:29]))
    (tmp_path / "huge.png").write_bytes(content)
    with pytest.raises(LimitError, match="90000 x 90000 is over the limit"):
        whole(tmp_path / "huge.png")


@pytest.mark.parametrize("array", [np.zeros((3, 9, 9)), np.zeros(9), np.zeros((9, 9), bool)])
def test_an_array_of_another_layout_is_refused(array):
    with pytest.raises(InputError, match="an array must hold numbers"):
        InMemorySlide(array)


def test_an_array_of_any_depth_gives_the_same_pixels(rgb):
    for array in (rgb / 255, rgb * np.uint16(16), opaque(rgb, 255), rgb.astype(int)):
        assert difference(InMemorySlide(array).read_region(0, 0, 777, 531), rgb) <= 1


@pytest.mark.parametrize("name", LOSSLESS | LOSSY)
def test_every_form_of_a_file_gives_the_same_grains(tmp_path, analyzer, slide, name):
    clean = slide.pixels[:1000, :1300].copy()
    (LOSSLESS | LOSSY)[name](tmp_path / name, clean)
    expected, found = analyzer.analyze(clean), analyzer.analyze(tmp_path / name)
    assert expected.whole.sum() > 20
    assert found.whole.sum() == expected.whole.sum()
    assert (match(found.detections[found.whole], expected.boxes, 0.8) >= 0).all()


@pytest.mark.parametrize("place", [b"\xff\xd9", b"\xff\xdb"])
def test_the_padding_of_a_usb_camera_is_no_damage(tmp_path, rgb, place):
    LOSSY["plain.jpg"](tmp_path / "clean.jpg", rgb)
    padded = (tmp_path / "clean.jpg").read_bytes().replace(place, bytes(12) + place, 1)
    (tmp_path / "padded.jpg").write_bytes(padded)
    assert np.array_equal(whole(tmp_path / "padded.jpg"), whole(tmp_path / "clean.jpg"))
    (tmp_path / "cut.jpg").write_bytes(padded[: len(padded) // 2])
    with pytest.raises(InputError, match="truncated or damaged"):
        whole(tmp_path / "cut.jpg")


def test_the_scale_of_ome_and_imagej_in_any_unit(tmp_path, rgb):
    in_nm = {"PhysicalSizeX": 500, "PhysicalSizeXUnit": "nm"}
    tifffile.imwrite(tmp_path / "a.ome.tif", rgb, metadata=in_nm)
    save_ome_pyramid(tmp_path / "b.ome.tif", rgb)
    for unit in ("um", "micron"):
        options = {"imagej": True, "resolution": (2, 2), "metadata": {"unit": unit}}
        tifffile.imwrite(tmp_path / f"{unit}.tif", rgb, **options)
    for path in tmp_path.iterdir():
        with open_slide(path) as opened:
            assert opened.mpp == pytest.approx(0.5), path


def test_a_tile_that_was_never_scanned_is_blank_glass(tmp_path, rgb):
    tiles = iter([rgb[:256, :256].copy(), None])
    options = {"shape": (256, 512, 3), "dtype": np.uint8, "tile": (256, 256)}
    tifffile.imwrite(tmp_path / "sparse.ome.tif", tiles, **options)
    pixels = whole(tmp_path / "sparse.ome.tif")
    assert np.array_equal(pixels[:, :256], rgb[:256, :256])
    assert (pixels[:, 256:] == 255).all()


def test_a_tiled_file_that_claims_a_huge_size_is_refused(tmp_path, rgb):
    LOSSLESS["tiled.tif"](tmp_path / "huge.tif", rgb)
    with tifffile.TiffFile(tmp_path / "huge.tif", mode="r+") as file:
        for tag in ("ImageWidth", "ImageLength"):
            file.pages.first.tags[tag].overwrite(2_000_000)
    with pytest.raises(LimitError, match="2000000 x 2000000 is over the limit"):
        whole(tmp_path / "huge.tif")


def test_real_slides_have_the_pixels_and_scale_that_openslide_gives(data):
    paths = sorted(data.glob("slide-formats/[a-z]*"))
    assert len(paths) == 5
    for path in paths:
        with openslide.OpenSlide(path) as theirs, open_slide(path) as ours:
            expected = np.asarray(theirs.read_region((0, 0), 0, theirs.dimensions))[..., :3]
            assert np.array_equal(ours.read_region(0, 0, ours.width, ours.height), expected)
            mpp = float(theirs.properties["openslide.mpp-x"])
            assert ours.mpp == (None if round(25400 / mpp) == 72 else mpp)


def test_a_slide_of_several_files_is_one_input(data, tmp_path):
    for path in data.glob("slide-formats/*.dcm"):
        shutil.copy(path, tmp_path)
    (tmp_path / "a").mkdir()
    for name in ("a.mrxs", "a/Data0000.dat", "b.jpg", "b_map.jpg", "c.jpg"):
        (tmp_path / name).write_text(name)
    (tmp_path / "b.vms").write_text(
        "[Virtual Microscope Specimen]\nImageFile=b.jpg\nMapFile=b_map.jpg"
    )
    found = find_inputs([tmp_path], tmp_path / "out", pytest.fail)
    assert list(found) == ["a.mrxs", "b.vms", "boxes_0.dcm", "c.jpg"]
    before = digest(tmp_path / "a.mrxs")
    (tmp_path / "a/Data0000.dat").write_text("scanned again")
    assert digest(tmp_path / "a.mrxs") != before
