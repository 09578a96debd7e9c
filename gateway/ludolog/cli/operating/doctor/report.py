"""Makes every check, whichever of them fail, and prints what they found."""

import json
from collections.abc import Callable, Iterable, Iterator

from ludolog.cli.loop import run_fast
from ludolog.cli.operating.doctor import machine
from ludolog.cli.operating.doctor.finding import Finding
from ludolog.cli.operating.doctor.server import check_server
from ludolog.cli.serving.folder import DataFolder
from ludolog.runtime.fatal import Fatal, reason
from ludolog.runtime.plugins import code_of, installed_games
from ludolog.runtime.settings import Settings


def examine(settings: Settings, as_json: bool) -> bool:
    """False if there is a problem."""
    findings = list(_findings(settings))
    well = all(each.level != "problem" for each in findings)
    if as_json:
        print(json.dumps({"ok": well, "findings": [each._asdict() for each in findings]}))
    else:
        print("\n".join(f"{level:8} {check:13} {message}" for check, level, message in findings))
    return well


def _findings(settings: Settings) -> Iterator[Finding]:
    checks: dict[str, Callable[[Settings], Iterable[Finding]]] = {
        "settings": machine.check_settings,
        "folder": machine.check_folder,
        "key": machine.check_key,
        **{kind: code_of(kind, it.checks) for kind, it in installed_games().items() if it.checks},
        "server": _check_server,
    }
    yield from machine.check_installation()
    for name, check in checks.items():
        try:
            yield from check(settings)
        except Fatal as error:
            yield Finding(name, "problem", str(error))
        except OSError as error:
            yield Finding(name, "problem", f"Cannot look at {error.filename}: {reason(error)}.")


def _check_server(settings: Settings) -> Iterable[Finding]:
    if settings.nats_url or DataFolder(settings.data_dir).is_served:
        return run_fast(check_server(settings))
    return machine.check_could_start(settings)
