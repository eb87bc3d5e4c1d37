import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from exine import Analyzer
from exine.errors import DamagedModelError, InputError, NotFoundError
from exine_serving.manifest import MANIFEST_FILE, read_manifest, verified
from exine_serving.store import SHIPPED, ModelStore

DEMO = SHIPPED / "demo/1"


@pytest.fixture
def variant(tmp_path):
    """A copy of the demo classifier with some fields of its manifest changed."""

    def make(**fields):
        folder = shutil.copytree(DEMO, tmp_path / "variant", dirs_exist_ok=True)
        manifest = json.loads((DEMO / MANIFEST_FILE).read_text())
        (folder / MANIFEST_FILE).write_text(json.dumps(manifest | fields))
        return folder

    return make


@pytest.mark.parametrize("name", ["starter", "demo"])
def test_a_shipped_model_is_whole_and_holds_no_pickle(name):
    folder = SHIPPED / name / "1"
    manifest = read_manifest(folder)
    files = {verified(folder, manifest, file) for file in manifest.sha256}
    assert files == set(folder.iterdir()) - {folder / MANIFEST_FILE}
    assert (
        {".onnx", ".safetensors"}
        <= {f.suffix for f in files}
        <= {".onnx", ".safetensors", ".xml", ".bin"}
    )


def test_publishers_at_once_each_get_a_version_and_the_first_is_current(tmp_path):
    store = ModelStore(tmp_path)
    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(lambda _: store.publish("oak", DEMO), range(4))) == [1, 2, 3, 4]
    assert store.locate("oak")[0] == 1
    assert store.names() == ["demo", "oak", "starter"]


def test_a_damaged_model_is_not_published(tmp_path, variant):
    source, store = variant(), ModelStore(tmp_path)
    (source / "model.onnx").write_bytes(b"cut")
    with pytest.raises(DamagedModelError, match=r"model\.onnx"):
        store.publish("oak", source)
    assert not list(tmp_path.glob("models/oak/*"))


@pytest.mark.parametrize("name", ["../x", "a/b", ".hidden", "", "x" * 65, "starter"])
def test_a_name_that_is_a_path_or_is_shipped_is_refused(tmp_path, name):
    with pytest.raises((NotFoundError, InputError)):
        ModelStore(tmp_path).publish(name, DEMO)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"format_version": 99}, "newer than this release"),
        ({"classes": ["oak", "total"]}, "cannot be named 'total'"),
        ({"input_px": "wide"}, "input_px"),
    ],
)
def test_a_bad_manifest_names_its_fault(variant, fields, words):
    with pytest.raises(DamagedModelError, match=words):
        read_manifest(variant(**fields))


def test_a_promotion_takes_effect_at_the_next_slide(server, slide, variant):
    store = ModelStore()
    store.publish("promoted", DEMO)
    store.publish("promoted", variant(classes=list("abcd")))
    with Analyzer(server=server.address, classifier="promoted") as analyzer:
        during = analyzer.analyze(
            slide.pixels, tile_px=192, progress=lambda *_: store.promote("promoted", 2)
        )
        after = analyzer.analyze(slide.pixels)
    assert during.provenance["classifier"]["version"] == 1
    assert not set(during.species) & set("abcd")
    assert after.provenance["classifier"]["version"] == 2
    assert set("abcd") <= set(after.species)


def test_weights_damaged_in_the_store_are_not_served(server, slide):
    store = ModelStore()
    folder = store.locate("rotten", store.publish("rotten", DEMO))[1]
    for path in [*folder.glob("*.onnx"), *folder.glob("*.bin")]:
        path.write_bytes(path.read_bytes()[:-99] + bytes(range(99)))
    with (
        Analyzer(server=server.address, classifier="rotten") as analyzer,
        pytest.raises(DamagedModelError, match=r"cannot load rotten@1: .* checksum"),
    ):
        analyzer.analyze(slide.pixels)


def test_a_model_in_microns_needs_the_scale_and_uses_it(server, analyzer, slide, variant):
    ModelStore().publish("metric", variant(size_unit="um"))
    with Analyzer(server=server.address, classifier="metric") as metric:
        with pytest.raises(InputError, match="--mpp"):
            metric.analyze(slide.pixels)
        assert metric.analyze(slide.pixels, mpp=1).counts["unknown"] <= 1
        assert metric.analyze(slide.pixels, mpp=0.25).counts["unknown"] == len(slide.boxes)
