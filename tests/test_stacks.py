import cv2
import numpy as np
import pytest
import tifffile
from PIL import Image

from exine.boxes import centres
from exine.errors import InputError
from exine.matching import match
from exine.slides import open_slide
from exine.synthetic.demo_species import demo_slide


@pytest.fixture(scope="module")
def stack():
    """Three planes, the true boxes, and the plane in which each grain is sharp."""
    slide, rng = demo_slide(seed=5, width=1500, height=1100, grains=45), np.random.default_rng(0)
    sharp_in = np.arange(len(slide.boxes)) % 3
    y, x = np.mgrid[:1100, :1500]
    reach = (slide.boxes[:, 2] - slide.boxes[:, 0]) / 2
    distance = [
        np.hypot(x - a, y - b) - r for (a, b), r in zip(centres(slide.boxes), reach, strict=True)
    ]
    depth = sharp_in[np.argmin(distance, 0)]
    blurred = [slide.pixels, *(cv2.GaussianBlur(slide.pixels, None, sigma) for sigma in (7, 14))]
    planes = np.array([np.choose(abs(depth - z)[..., None], blurred) for z in range(3)])
    noisy = (planes + rng.normal(0, 2, planes.shape)).clip(0, 255).astype(np.uint8)
    return noisy, slide, sharp_in


def page_by_page(path, planes):
    with tifffile.TiffWriter(path) as tiff:
        for plane in planes:
            tiff.write(plane)


def with_pillow(path, planes):
    first, *rest = map(Image.fromarray, planes)
    first.save(path, save_all=True, append_images=rest)


FORMS = {
    "pages.tif": page_by_page,
    "pillow.tif": with_pillow,
    "imagej.tif": lambda path, planes: tifffile.imwrite(
        path, planes, imagej=True, metadata={"axes": "ZYXS"}
    ),
    "tiled.ome.tif": lambda path, planes: tifffile.imwrite(
        path, planes * np.uint16(16), tile=(256, 256), metadata={"axes": "ZYXS"}
    ),
    "channels.ome.tif": lambda path, planes: tifffile.imwrite(
        path, planes.transpose(3, 0, 1, 2), photometric="minisblack", metadata={"axes": "CZYX"}
    ),
}


@pytest.mark.parametrize("name", FORMS)
def test_each_grain_is_counted_once_from_its_sharp_plane(analyzer, stack, tmp_path, name):
    planes, truth, sharp_in = stack
    FORMS[name](tmp_path / name, planes)
    result = analyzer.analyze(tmp_path / name)
    rows = match(result.detections, truth.boxes, 0.7)
    assert sorted(rows) == list(range(len(truth.boxes)))
    assert result.table["plane"].tolist() == sharp_in[rows].tolist()
    assert (result.species == np.array(truth.species)[rows]).mean() > 0.95


def test_pages_of_different_fields_are_no_stack(slide, tmp_path):
    page_by_page(tmp_path / "fields.tif", [slide.pixels[:900, :1200], slide.pixels[-900:, -1200:]])
    with pytest.raises(InputError, match="pages 1 and 2 show different fields"):
        open_slide(tmp_path / "fields.tif")


@pytest.mark.parametrize(("axis", "words"), [("T", "2 steps of time"), ("C", "2 channels")])
def test_other_axes_are_refused_by_name(stack, tmp_path, axis, words):
    tifffile.imwrite(tmp_path / "s.ome.tif", stack[0][:2, ..., 0], metadata={"axes": f"{axis}YX"})
    with pytest.raises(InputError, match=words):
        open_slide(tmp_path / "s.ome.tif")


def test_two_scenes_in_one_file_are_refused(stack, tmp_path):
    page_by_page(tmp_path / "s.ome.tif", stack[0][:2])
    with pytest.raises(InputError, match="holds 2 images"):
        open_slide(tmp_path / "s.ome.tif")


def test_a_stack_that_is_cut_between_two_pages_is_refused(stack, tmp_path):
    with_pillow(path := tmp_path / "s.tif", stack[0])
    with tifffile.TiffFile(path) as file:
        end = file.pages[2].offset
    path.write_bytes(path.read_bytes()[:end])
    with pytest.raises(InputError, match="truncated or damaged"):
        open_slide(path)
