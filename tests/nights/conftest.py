import pytest

from jukras.host import screens
from tests.support.hosted_nights import serving_nights


@pytest.fixture(autouse=True)
def told_at_once(monkeypatch):
    monkeypatch.setattr(screens, "TELLING_SECONDS", 0)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving_nights(tmp_path_factory.mktemp("server")) as server:
        yield server
