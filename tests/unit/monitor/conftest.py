import pytest

from ludolog.cli.monitoring import monitor
from ludolog.cli.monitoring.folder import state_folder
from ludolog.cli.monitoring.remote import Remote
from ludolog.log.verify import verify_game
from tests.support.exports import KEY, KINDS
from tests.support.witnesses import Front, answering


@pytest.fixture
def front():
    with answering(front := Front()) as front.url:
        yield front


@pytest.fixture
def state(tmp_path):
    return tmp_path / "state"


@pytest.fixture
def look(front, state, monkeypatch):
    """One run of a monitor, which shares only its folder with the others."""
    monkeypatch.setattr(monitor, "SECOND_LOOK_SECONDS", 0)

    def run(operator=None, key=KEY, kinds=KINDS, players=(), dismiss=False):
        def check(logs):
            for log in logs:
                run.checked.append(log.game)
                yield verify_game(log, kinds)

        front.operator = operator or front.operator
        with state_folder(state) as folder:
            one = monitor.Monitor(folder, Remote(front.url, None), key, check, players, None)
            if dismiss:
                one.findings.dismiss()
            one.mark_told((outcome := one.round()).keys)
        outcome.kinds = [finding.kind for _, finding in outcome.findings]
        outcome.said = [finding.message for _, finding in outcome.findings]
        return outcome

    run.checked = []
    return run
