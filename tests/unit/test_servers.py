import pytest

from ludolog.runtime.servers import server_urls


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("nats://a:4222", "nats://a:4222"),
        ("a:1, b:2,", "nats://a:1 nats://b:2"),
        ("tls://me:pw@a,b,[::1]:3", "tls://me:pw@a tls://me:pw@b tls://me:pw@[::1]:3"),
        ("nats://me:pw@a:1,nats://you:x@b", "nats://me:pw@a:1 nats://you:x@b"),
        ("nats://a:1,nats://token@b", "nats://a:1 nats://token@b"),
        ("nats://me:p,w@a,b", "nats://me:p,w@a nats://me:p,w@b"),
    ],
)
def test_a_list_of_servers(given, expected):
    assert server_urls(given) == expected.split()
