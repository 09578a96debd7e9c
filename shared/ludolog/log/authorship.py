"""Who sent each command of a log, and with which key. It takes the log's notes at their word."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ludolog.contracts.ids import TOURNAMENT, PlayerId, kind_of
from ludolog.contracts.packing import unpack
from ludolog.log.record import Outlined, outline
from ludolog.log.signing.check import Coverage
from ludolog.log.signing.notes import Contributed, SignedInputs, SignedRequest, Signer


@dataclass(slots=True)
class Authored:
    """A command in a player's name."""

    step: int
    player: PlayerId
    command: bytes
    events: bytes
    command_id: bytes | None = None
    """Only a request has one."""
    sent: bytes | None = None
    key: bytes | None = None


class Authorship:
    """Raises BadRecord if a record is malformed."""

    def __init__(self, records: Iterable[bytes]) -> None:
        self.commands: list[Authored] = []
        """Without an opening that the server made in someone's name."""
        self.contributions: dict[PlayerId, tuple[int, bytes]] = {}
        self.keys_from: dict[Signer, int] = {}
        """These two have the step at which the log first shows each."""
        self.version = 0
        self.has_ended = False
        self._signers: dict[int, Signer] = {}
        self._inputs = defaultdict[PlayerId, list[Authored]](list)
        self._settled: Counter[PlayerId] = Counter()
        for record in map(outline, records):
            request = self._take_steps(record)
            self._take_notes(record, request)
            self.has_ended = bool(record.summary and record.summary.ended)

    def _take_steps(self, record: Outlined) -> Authored | None:
        """Returns the record's request."""
        last, request = self.version + len(record.steps), None
        # The tournament service sends an organiser's opening, and so nobody can sign it.
        has_request = record.command_id and (record.number or kind_of(record.game) != TOURNAMENT)
        for step, (_, actor, command, events) in enumerate(record.steps, self.version + 1):
            is_request = step == last and has_request
            if actor and (is_request or step > 1):
                self.commands.append(it := Authored(step, actor, bytes(command), bytes(events)))
                if is_request:
                    it.command_id, request = record.command_id, it
                else:
                    self._inputs[actor].append(it)
        self.version = last
        return request

    def _take_notes(self, record: Outlined, request: Authored | None) -> None:
        for note in record.notes:
            if isinstance(note, Signer):
                self._signers[len(self._signers)] = note
                self.keys_from.setdefault(note, self.version)
            match note, self._signers.get(getattr(note, "signer", -1)):
                case Contributed(value=value), Signer(player):
                    self.contributions[player] = self.version, value
                case SignedRequest(sent=sent), Signer(_, key) if request:
                    request.sent, request.key = sent, key
                case SignedInputs(first=first, end=end), Signer(player, key):
                    for each in self._inputs[player][max(first, self._settled[player]) : end]:
                        each.key = key
                    self._settled[player] = max(end, self._settled[player])


def unsigned_tails(
    records: Iterable[bytes], coverage: Mapping[PlayerId, Coverage]
) -> set[PlayerId]:
    """The players who signed all their commands up to some step, and none after it."""
    tails = {player for player, it in coverage.items() if 0 < it.signed_commands < it.commands}
    for each in Authorship(records).commands if tails else ():
        if each.key and each.step > (coverage[each.player].first_unsigned or 0):
            tails.discard(each.player)
    return tails


class Act(NamedTuple):
    """What a player or an organiser asked of a tournament."""

    step: int
    player: PlayerId
    type: str
    signed: bool
    rulings: int
    """How many it made."""


def acts_in(records: Iterable[bytes]) -> list[Act]:
    return [
        Act(
            it.step,
            it.player,
            unpack(it.command)["type"],
            it.key is not None,
            sum(each["type"] == "ruled" and bool(each["by"]) for each in unpack(it.events)),
        )
        for it in Authorship(records).commands
    ]
