import os
import shutil
from pathlib import Path

import cv2
import grpc
import pytest
from hypothesis import settings

from exine import Analyzer
from exine.synthetic.demo_species import demo_slide
from exine_serving.manifest import read_manifest, write_manifest
from exine_serving.store import SHIPPED, ModelStore
from processes import Server
from references import write_reference

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The files that train go first, so that neither worker is left waiting for one at the end."""
    slow = {"test_docs", "test_holograms", "test_training"}
    items.sort(key=lambda item: item.path.stem not in slow)


@pytest.fixture(scope="session", autouse=True)
def home(tmp_path_factory):
    """A model store of the tests' own, for this process and all that it starts."""
    folder = tmp_path_factory.mktemp("home")
    os.environ["EXINE_HOME"] = str(folder)
    return folder


@pytest.fixture(scope="session")
def server(home):
    with Server("all") as running:
        yield running


@pytest.fixture(scope="session")
def channel(server):
    with grpc.insecure_channel(server.address) as opened:
        yield opened


@pytest.fixture(scope="session")
def analyzer(server):
    with Analyzer(server=server.address, classifier="demo") as opened:
        yield opened


@pytest.fixture(scope="session")
def slide():
    return demo_slide(seed=11, width=2600, height=1900, grains=120)


@pytest.fixture(scope="session")
def slide_file(slide, tmp_path_factory):
    path = tmp_path_factory.mktemp("slides") / "slide.jpg"
    cv2.imwrite(path, slide.pixels[..., ::-1])
    return path


@pytest.fixture(scope="session")
def reference(tmp_path_factory):
    return write_reference(tmp_path_factory.mktemp("reference"))


@pytest.fixture(scope="session")
def data():
    """The public data sets, from EXINE_DATA or from beside the checkout."""
    folder = Path(os.environ.get("EXINE_DATA") or Path(__file__).parents[2] / "shared/data")
    if not folder.is_dir():
        pytest.skip("the public data sets are not here; set EXINE_DATA")
    return folder


@pytest.fixture
def starter_as(tmp_path):
    """Publishes the weights of `starter` under a name, with changes to its manifest."""

    def publish(name, **changes):
        folder = shutil.copytree(SHIPPED / "starter/1", tmp_path / name)
        write_manifest(folder, read_manifest(folder).model_copy(update=changes))
        ModelStore().publish(name, folder)

    return publish


@pytest.fixture
def small_file(slide, tmp_path):
    cv2.imwrite(tmp_path / "small.png", slide.pixels[:600, :800, ::-1])
    return tmp_path / "small.png"
