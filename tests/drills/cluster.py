"""The compose file's containers as plain processes.

Commands, variables, health checks and mounted files are the file's own. Only the addresses and
paths in them are replaced.
"""

import json
import re
import subprocess
import sys
import urllib.request
from pathlib import Path

from tests.drills import compose
from tests.drills.names import Names
from tests.support.nats import nats_program
from tests.support.nginx import AS_ONE_PROCESS, NGINX
from tests.support.server import clean_environment, wait_for

NATS = ("nats-1", "nats-2", "nats-3")
METRICS_TOKEN = "drill"
_SETTINGS = {"LUDOLOG_RATE_LIMITS": "off", "LUDOLOG_METRICS_TOKEN": METRICS_TOKEN}
_DOCKER_DNS = "127.0.0.11"
_START_SECONDS = 150
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Container:
    def __init__(self, cluster, service, name):
        self.service, self.name = service, name
        self.process = None
        self._cluster = cluster
        self._folder = cluster.folder / "containers" / name
        self._paths = {"/data": self._folder / "data", "/tmp": self._folder / "tmp"}
        for path in self._paths.values():
            path.mkdir(parents=True)
        self.log_file = cluster.folder / f"{name}.log"
        cluster.network.add(name)
        self.address = cluster.network.addresses[name]

    @property
    def _spec(self):
        return self._cluster.services[self.service]

    def mount(self):
        mounts = [each.split(":")[:2] for each in self._spec.get("volumes", ())]
        for source, target in mounts:
            parent = self._folder if source.startswith(".") else self._cluster.folder / "volumes"
            if (self._cluster.files / source).is_file():
                continue
            (place := parent / source).mkdir(parents=True, exist_ok=True)
            outer, _, name = target.rpartition("/")
            if outer not in self._paths:
                self._paths[target] = place
            elif not (link := self._paths[outer] / name).exists():
                link.symlink_to(place)
        for source, target in mounts:
            if (given := self._cluster.files / source).is_file():
                Path(self._placed(target)).write_text(self._placed(given.read_text()))
            for file in given.glob("*") if source.startswith(".") else ():
                (self._paths[target] / file.name).write_text(self._placed(file.read_text()))

    def _placed(self, text):
        network = self._cluster.network
        here = {name: network.addresses.get(name) for name in NATS} | self._paths
        here["http://proxy"] = f"http://{network.addresses.get('proxy')}"
        here[compose.PROXY_ADDRESS] = network.addresses.get("proxy", compose.PROXY_ADDRESS)
        here |= {"0.0.0.0": self.address, "127.0.0.1": self.address}
        here[_DOCKER_DNS] = self._cluster.names.address
        pattern = "|".join(rf"{re.escape(each)}\b" for each in here)
        return re.sub(pattern, lambda found: str(here[found[0]]), text)

    def _launch(self, command, **options):
        variables = compose.image_environment() | self._spec.get("environment", {})
        environment = clean_environment(**{k: self._placed(v) for k, v in variables.items()})
        environment |= self._cluster.image
        environment["PATH"] = f"{self._cluster.programs}:{environment['PATH']}"
        environment["no_proxy"] = "*"
        # With two threads, nats-server 2.10 can lose a race as it starts, and never find its peers.
        if nats_program().version < (2, 11):
            environment["GOMAXPROCS"] = "1"
        placed = self._cluster.network.on(self.name, command)
        return subprocess.Popen(placed, env=environment, cwd=self._folder, **options)

    def start(self):
        program, *arguments = map(self._placed, self._spec["command"])
        if program == "nginx":
            program, arguments = NGINX, [*arguments, *AS_ONE_PROCESS]
        with self.log_file.open("a") as log:
            self.process = self._launch([program, *arguments], stdout=log, stderr=log)

    def execute(self, *command):
        """As `docker compose exec` would; it must succeed."""
        both = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        process = self._launch(list(map(str, command)), **both)
        said = process.communicate(timeout=_START_SECONDS)[0]
        assert process.returncode == 0, f"{command}: {said}"
        return said

    def passes_health_check(self):
        check = list(map(self._placed, self._spec["healthcheck"]["test"][1:]))
        return self._launch(check, stderr=subprocess.DEVNULL).wait(_START_SECONDS) == 0

    def is_healthy(self):
        """Asks what the health check asks, without the cost of starting its program."""
        check = self._placed(" ".join(self._spec["healthcheck"]["test"]))
        try:
            _DIRECT.open(re.search(r"http://[^' ]+", check)[0], timeout=5).close()
        except OSError:
            return False
        return True

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    def signal(self, number):
        self.process.send_signal(number)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def get(self, port, path):
        with _DIRECT.open(f"http://{self.address}:{port}{path}", timeout=5) as answer:
            return json.load(answer)


class Cluster:
    def __init__(self, folder, network, scale=None, only=None, image=None):
        """`image` holds the variables under which Python finds the games of deploy/games."""
        self.folder, self.network = folder, network
        self.files, self.image = folder / "deploy", dict(image or {})
        self.passwords = compose.set_up(self.files, self.image)
        (folder / "bin").mkdir()
        (folder / "bin/nats-server").symlink_to(nats_program().path)
        self.programs = f"{folder / 'bin'}:{Path(sys.executable).parent}"
        self.services = compose.services(self.files, self.passwords | _SETTINGS)
        self.names = Names(network.own_address, self._running_addresses)
        self.containers = []
        for service in only or self.services:
            count = (scale or {}).get(service) or self.services[service].get("scale", 1)
            for number in range(1, count + 1):
                name = f"{service}-{number}" if count > 1 else service
                self.containers.append(Container(self, service, name))

    @property
    def started(self):
        """Those that `up` leaves running."""
        return [it for it in self.containers if self.services[it.service].get("restart") != "no"]

    def of(self, *services):
        return [each for each in self.containers if each.service in services]

    def _running_addresses(self, service):
        return [each.address for each in self.of(service) if each.running]

    @property
    def url(self):
        return f"http://{self.of('proxy')[0].address}:8080"

    def nats_url(self, user="admin", servers=NATS):
        addresses = ",".join(self.network.addresses[name] for name in servers)
        return f"nats://{user}:{self.passwords[f'{user.upper()}_PASSWORD']}@{addresses}"

    def __enter__(self):
        try:
            for each in self.containers:
                each.mount()
            self._start(self.of(*NATS))
            for each in self.of("upgrade"):
                each.execute(*self.services["upgrade"]["command"])
            self._start([each for each in self.started if not each.running])
        except BaseException:
            self.__exit__()
            raise
        return self

    def _start(self, containers):
        for each in containers:
            each.start()
        for each in containers:
            self.wait_until_healthy(each)

    def wait_until_healthy(self, container):
        def settled():
            return container.is_healthy() or not container.running

        wait_for(settled, _START_SECONDS, every=0.3)
        assert container.running, (
            f"{container.name} stopped:\n{container.log_file.read_text()}\n{self._nats_warnings()}"
        )
        wait_for(container.passes_health_check, _START_SECONDS, every=0.3)

    def _nats_warnings(self):
        lines = (it for each in self.of(*NATS) for it in each.log_file.read_text().splitlines())
        return "\n".join(line for line in lines if "[WRN]" in line or "[ERR]" in line)

    def up_again(self, image):
        """After a change to deploy/games: every container is made anew, and orphans go."""
        self.__exit__()
        self.image = image
        compose.run_games_sh(self.files, image).check_returncode()
        self.services = compose.services(self.files, self.passwords | _SETTINGS)
        self.containers = [each for each in self.containers if each.service in self.services]
        self.__enter__()

    def __exit__(self, *_):
        for each in self.containers:
            if each.running:
                each.kill()
