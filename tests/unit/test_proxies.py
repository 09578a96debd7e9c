from unittest.mock import Mock

import pytest
from aiohttp.test_utils import make_mocked_request
from multidict import CIMultiDict
from pydantic import ValidationError

from ludolog.gateway.proxies import client_address
from ludolog.runtime.settings import Settings

TRUSTED = Settings(trusted_proxies="127.0.0.1, 10.0.0.0/8,fd00::/8").trusted_proxies


@pytest.mark.parametrize(
    ("peer", "forwarded", "counted"),
    [
        ("192.0.2.1", ["198.51.100.7"], "192.0.2.1"),
        ("127.0.0.1", [], "127.0.0.1"),
        ("127.0.0.1", ["198.51.100.7"], "198.51.100.7"),
        ("127.0.0.1", ["203.0.113.9, 198.51.100.7, 10.1.2.3"], "198.51.100.7"),
        ("127.0.0.1", ["203.0.113.9", "198.51.100.7:4711"], "198.51.100.7"),
        ("127.0.0.1", ["203.0.113.9, unknown"], "127.0.0.1"),
        ("::ffff:10.0.0.2", ["::ffff:198.51.100.7"], "198.51.100.7"),
        ("fd00::2", ["[2001:db8::1]:4711"], "2001:db8::/64"),
        ("2001:db8:0:1::5", ["198.51.100.7"], "2001:db8:0:1::/64"),
    ],
)
def test_a_request_counts_under_the_last_address_that_is_no_proxy(peer, forwarded, counted):
    headers = CIMultiDict(("X-Forwarded-For", each) for each in forwarded)
    transport = Mock(get_extra_info={"peername": (peer, 1)}.get)
    request = make_mocked_request("GET", "/", headers, transport=transport)
    assert client_address(request, TRUSTED) == counted


def test_the_proxies_are_read_from_the_environment_and_a_host_name_is_refused(monkeypatch):
    monkeypatch.setenv("LUDOLOG_TRUSTED_PROXIES", ", ".join(map(str, TRUSTED)))
    assert Settings().trusted_proxies == TRUSTED
    with pytest.raises(ValidationError, match="'nginx' does not appear to be"):
        Settings(trusted_proxies="nginx")
