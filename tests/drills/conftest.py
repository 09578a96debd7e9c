import pytest

from tests.drills.cluster import NATS, Cluster
from tests.drills.network import Loopback


@pytest.fixture(scope="session")
def clusters_can_run():
    if not Loopback.has_many_addresses():
        pytest.skip("loopback has only one address here")


@pytest.fixture(scope="module")
def servers(clusters_can_run, tmp_path_factory):
    """The cluster's three NATS servers alone."""
    with Cluster(tmp_path_factory.mktemp("cluster"), Loopback(), only=NATS) as cluster:
        yield cluster
