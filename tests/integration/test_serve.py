import os
import shutil
import signal
import socket
from urllib.parse import urlsplit

import pytest

from ludolog.cli.serving.network import usable_port
from tests.support.nats import Nats
from tests.support.server import is_running, ludolog, wait_for


def one_sentence(outcome):
    assert (outcome.returncode, outcome.stdout) == (2, "")
    [line] = outcome.stderr.splitlines()
    return line


def serve(folder, *flags, **env):
    return ludolog("serve", "--data-dir", folder, *flags, **env)


def test_a_busy_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = one_sentence(serve(tmp_path, LUDOLOG_PORT=port))
    assert said == f"Port {port} is already in use; choose another with --port."


@pytest.mark.parametrize("inside", ["", "below"])
def test_an_unwritable_data_folder(tmp_path, inside):
    (tmp_path / "file").touch()
    said = one_sentence(serve(tmp_path / "file" / inside, "--port", 0))
    assert said.startswith("Cannot write to the data folder")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--nats-server", "/no/such/program"], "no nats-server that runs at /no/such/program"),
        (["--workers", "tetris"], "'tetris' is not NAME=N"),
        (["--workers", "chess=2"], "no service 'chess'"),
        (["--signup", "invite"], "needs --invite-code"),
        (["--public-url", "example.org"], "public_url"),
        (["--port", "http"], "port: Input should be a valid integer"),
    ],
)
def test_bad_settings(tmp_path, flags, cause):
    assert cause in one_sentence(serve(tmp_path, "--port", 0, *flags))


def test_run_needs_a_bus(tmp_path):
    assert "give --nats-url" in one_sentence(ludolog("run", "auth", "--data-dir", tmp_path))


def test_each_service_is_a_process_and_a_second_serve_is_refused(server):
    assert [len(server.pids(n)) for n in ("nats", "auth", "tetris", "leaderboard", "gateway")] == [
        1
    ] * 5
    assert "Another Ludolog server" in one_sentence(serve(server.data_dir, "--port", 0))
    assert server.is_healthy()
    assert (server.data_dir / "nats.conf").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_child_outlives_the_supervisor(start_server, number):
    server = start_server()
    children = server.children()
    os.kill(server.process.pid, number)
    assert server.process.wait(30) == (-number if number == signal.SIGKILL else 0)
    wait_for(lambda: not any(map(is_running, children)), seconds=10)
    assert server.log == ""


def test_a_dead_service_is_unhealthy_until_it_is_back(start_server):
    server = start_server()
    pid = server.kill("auth", signal.SIGSTOP)
    wait_for(lambda: not server.is_healthy())
    os.kill(pid, signal.SIGKILL)
    wait_for(server.is_healthy)
    assert server.pids("auth") != [pid]


def test_a_store_that_has_vanished_or_is_from_the_future_is_not_touched(start_server):
    server = start_server()
    server.stop()
    shutil.rmtree(next(server.data_dir.rglob("ludolog_archive_tetris")))
    said = serve(server.data_dir, "--port", 0)
    assert said.returncode == 2
    assert "The stream ludolog_archive_tetris has vanished" in said.stderr
    shutil.rmtree(server.data_dir / "store")
    assert "have vanished" in one_sentence(serve(server.data_dir, "--port", 0))
    (server.data_dir / "ludolog.json").write_text('{"format": 3}')
    assert "newer Ludolog" in one_sentence(serve(server.data_dir, "--port", 0))


async def test_an_outside_nats_and_more_workers(start_server, tmp_path, guest):
    nats = Nats(tmp_path).start()
    try:
        server = start_server(LUDOLOG_NATS_URL=nats.url, LUDOLOG_WORKERS="gateway=2,auth=2")
        assert [len(server.pids(name)) for name in ("nats", "gateway", "auth")] == [0, 2, 2]
        assert (await (await guest(server)).open_game("tetris"))["version"] == 1
        server.stop()
    finally:
        nats.kill()


def test_a_nats_that_does_not_answer(tmp_path):
    url = f"nats://user:secret@127.0.0.1:{usable_port('127.0.0.1')}"
    said = one_sentence(serve(tmp_path, "--port", 0, "--nats-url", url))
    assert said.startswith(f"Cannot use the NATS server at 127.0.0.1:{urlsplit(url).port}")
    assert "secret" not in said


def test_a_wrong_password_is_named_though_another_server_is_down(tmp_path):
    (folder := tmp_path / "nats").mkdir()
    nats = Nats(folder).start()
    try:
        ports = (nats.port, usable_port("127.0.0.1"))
        urls = ",".join(f"nats://user:wrong@127.0.0.1:{port}" for port in ports)
        said = one_sentence(serve(tmp_path / "data", "--port", 0, "--nats-url", urls))
    finally:
        nats.kill()
    assert "Authorization Violation" in said
    assert "connection refused" in said
