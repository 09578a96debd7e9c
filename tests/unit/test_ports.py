import socket

from ludolog.cli.serving.network import usable_port


def test_a_free_port_is_not_handed_out_again_before_its_server_listens():
    ports = [usable_port("127.0.0.1") for _ in range(500)]
    assert len(set(ports)) == len(ports)
    socket.create_server(("127.0.0.1", ports[0])).close()
