"""A real `ludolog serve`, with all its processes, for a test to use and to abuse."""

import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

LUDOLOG = str(Path(sys.executable).with_name("ludolog"))


def clean_environment(**more):
    inherited = {name: v for name, v in os.environ.items() if not name.startswith("LUDOLOG_")}
    return inherited | {name: str(value) for name, value in more.items()}


def ludolog(*arguments, timeout=120, stdin=None, **env):
    """Run a command to its end."""
    return subprocess.run(
        [LUDOLOG, *map(str, arguments)],
        capture_output=True,
        text=True,
        timeout=timeout,
        stdin=stdin,
        env=clean_environment(**env),
    )


def wait_for(condition, seconds=60, every=0.05):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(every)
    return outcome


def accepts(port, host="127.0.0.1"):
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


def _state_of(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return state.stdout.strip()[:1]


def is_running(pid):
    return _state_of(pid) not in ("", "Z")


class Server:
    def __init__(self, folder, program=LUDOLOG, **env):
        """`env` holds variables such as LUDOLOG_SIGNUP. Rate limits are off unless it says."""
        self.data_dir = folder / "data"
        self.port = 0
        self._program = program
        self._folder = folder
        self._log = folder / "serve.log"
        self.env = {"LUDOLOG_RATE_LIMITS": "off"} | env

    def start(self):
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [self._program, "serve", "--port", str(self.port), "--data-dir", self.data_dir],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                cwd=self._folder,
                env=clean_environment(**self.env),
            )
        with self.process.stdout:
            self.greeting = self.process.stdout.readline()
        assert self.greeting.startswith("Ludolog is ready at "), self.log
        self.url = self.greeting.split()[-1]
        self.port = int(self.url.rpartition(":")[2])
        return self

    def stop(self):
        self.process.terminate()
        return self.process.wait(60)

    def stop_and_check(self):
        self.stop()
        assert "Traceback" not in self.log, self.log

    def restart(self):
        """On the same port and folder."""
        self.stop()
        self.start()

    @property
    def log(self):
        return self._log.read_text()

    def children(self):
        """Process ids, and the command line of each."""
        table = subprocess.check_output(["ps", "-eww", "-o", "pid=,ppid=,args="], text=True)
        rows = (line.split(maxsplit=2) for line in table.splitlines())
        return {
            int(pid): command for pid, parent, command in rows if int(parent) == self.process.pid
        }

    def pids(self, name):
        """`name` is `nats`, `gateway` or a service."""
        ending = "nats.conf" if name == "nats" else f" run {name}"
        return sorted(pid for pid, command in self.children().items() if command.endswith(ending))

    def kill(self, name, number=signal.SIGKILL):
        """Signal one child, which the supervisor restarts if it dies; return its process id."""
        pid = wait_for(lambda: self.pids(name))[0]
        os.kill(pid, number)
        # On a busy machine, its other threads run on until one is given the time to stop them.
        wait_for(lambda: number != signal.SIGSTOP or _state_of(pid) == "T")
        return pid

    def is_healthy(self):
        try:
            urllib.request.urlopen(f"{self.url}/healthz", timeout=5).close()
        except OSError:
            return False
        return True


def serving(folder, **env):
    """The body of a fixture."""
    yield (server := Server(folder, **env).start())
    server.stop_and_check()
