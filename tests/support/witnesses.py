"""Witnesses for a test: the real litewitness, our own monitor, and servers that misbehave."""

import base64
import hashlib
import json
import shutil
import subprocess
import tempfile
import threading
from contextlib import ExitStack, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from ludolog.audit.cosignatures import WitnessKey
from ludolog.audit.notes import Key
from ludolog.cli.serving.network import usable_port
from tests.support.server import LUDOLOG, accepts, clean_environment, wait_for
from tests.support.torchwood import FOLDER

_PROGRAMS = FOLDER / "usr" / "bin"


@contextmanager
def running(*command, **options):
    with subprocess.Popen(list(map(str, command)), text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Litewitness:
    def __init__(self, folder, name, stack):
        private, self.port = Ed25519PrivateKey.generate(), usable_port("127.0.0.1")
        self.key, self.url = WitnessKey.of(name, private), f"http://127.0.0.1:{self.port}"
        self._database, agent = f"{folder}/witness.db", f"{folder}/agent"
        stack.enter_context(
            running("ssh-agent", "-D", "-a", agent, stdout=subprocess.PIPE)
        ).stdout.readline()
        pem, ssh = serialization.Encoding.PEM, serialization.PrivateFormat.OpenSSH
        secret = private.private_bytes(pem, ssh, serialization.NoEncryption())
        environment = clean_environment(SSH_AUTH_SOCK=agent)
        subprocess.run(["ssh-add", "-q", "-"], input=secret, env=environment, check=True)
        public = private.public_key().public_bytes(
            serialization.Encoding.OpenSSH, serialization.PublicFormat.OpenSSH
        )
        digest = hashlib.sha256(base64.b64decode(public.split()[1])).digest()
        self.process = stack.enter_context(
            running(
                *(_PROGRAMS / "litewitness", "-name", name, "-db", self._database),
                *("-key", f"SHA256:{base64.b64encode(digest).decode().rstrip('=')}"),
                *("-ssh-agent", agent, "-listen", f"127.0.0.1:{self.port}"),
                stderr=subprocess.DEVNULL,
            )
        )
        wait_for(lambda: accepts(self.port))

    def control(self, verb, *arguments):
        command = [_PROGRAMS / "witnessctl", verb, "-db", self._database, *arguments]
        subprocess.run(command, check=True, capture_output=True)

    def trust(self, key):
        self.control("add-log", "-origin", key.origin)
        self.control("add-key", "-origin", key.origin, "-key", str(key))

    def stop(self):
        self.process.terminate()
        self.process.wait()


@contextmanager
def litewitness(name):
    if not (_PROGRAMS / "litewitness").exists():
        pytest.skip("litewitness is not here; on Debian, `make torchwood` fetches it")
    if not shutil.which("ssh-agent"):
        pytest.skip("litewitness keeps its key in ssh-agent, which is not on PATH")
    # The path of a socket must be short.
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        yield Litewitness(folder, name, stack)


@contextmanager
def monitor_as_witness(url, key, state, *more, port=0):
    """A real process, with its witness's `key` and `url`."""
    command = (LUDOLOG, "monitor", "--url", url, "--key", key, "--state", state, "--json")
    more = ("--every", 0.1, "--witness-port", port, *more)
    with running(*command, *more, stdout=subprocess.PIPE, env=clean_environment()) as process:
        said = json.loads(process.stdout.readline())
        process.key, process.url = WitnessKey.parse(said["witness"]), said["url"]
        yield process


@contextmanager
def answering(answer):
    """The URL of a server. `answer` takes a path and a query, and gives a status and a body."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            url = urlsplit(self.path)
            status, body = answer(url.path, {name: int(n) for name, n in parse_qsl(url.query)})
            with suppress(ConnectionError):
                self.send_response(status)
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

        do_POST = do_GET  # noqa: N815

        def log_message(self, *_): ...

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


class Front:
    """The routes that a monitor asks, for whichever history its `operator` shows at the moment."""

    def __init__(self, operator=None):
        self.operator, self.signers = operator, None
        self.asked = []
        self.instead = {}
        """A status and a body for a route."""

    def __call__(self, path, query):
        operator, route = self.operator, path.rpartition("/")[2]
        self.asked.append((route, *query.values()))
        if route in self.instead:
            return self.instead[route]
        if route == "checkpoint":
            return 200, operator.checkpoint(self.signers).encode()
        if route == "key":
            return 200, str(Key.of(operator.origin, operator.signer)).encode()
        if route == "leaves":
            page = operator.leaves[query["old"] : query["new"]][:50]
            return 200, json.dumps({"leaves": page}).encode()
        return 200, operator.span(**query)
