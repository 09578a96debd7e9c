"""What players have signed in the games that hold, in sentences and in JSON."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Final

from ludolog.audit.entered_keys import EnteredKeys
from ludolog.audit.verify import MOST_LISTED
from ludolog.cli.auditing.labels import Labels
from ludolog.cli.auditing.words import count, listing, moment
from ludolog.contracts.ids import PlayerId
from ludolog.log.signing.check import Coverage
from ludolog.log.verify import Problem, Sound

Json = dict[str, Any]

_MOST_TOLD: Final = 6
"""Players whose unsigned commands or whose keys are each told of, in one game."""


@dataclass
class SignatureTally:
    """It sees every log that holds, where a report keeps only the first."""

    required: bool = False
    logs: Counter[str] = field(default_factory=Counter)
    commands: int = 0
    signed_commands: int = 0
    profiles: list[Sound] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def take(self, sound: Sound) -> None:
        if self.required and len(self.problems) < MOST_LISTED:
            self.problems += _unsigned_in(sound)
        if sound.proceedings:
            return
        if sound.summary.ongoing and len(self.profiles) < MOST_LISTED:
            self.profiles.append(sound)
        self.logs[extent(sound)] += 1
        self.commands += sum(each.commands for each in sound.coverage.values())
        self.signed_commands += sum(each.signed_commands for each in sound.coverage.values())

    def sentences(self) -> Iterator[str]:
        if self.commands:
            yield (
                f"Players signed {self.signed_commands:,} of their"
                f" {count(self.commands, 'command')}: all in {count(self.logs['all'], 'log')},"
                f" some in {self.logs['some']:,} and none in {self.logs['none']:,}."
            )
        if self.signed_commands < self.commands:
            yield "The operator could have written or changed whatever is unsigned."

    def as_json(self) -> Json:
        logs = {each: self.logs[each] for each in ("all", "some", "none", "empty")}
        return {"commands": self.commands, "signed_commands": self.signed_commands, "logs": logs}


def extent(sound: Sound) -> str:
    """How many of the players' commands are signed."""
    sent = sum(each.commands for each in sound.coverage.values())
    signed = sum(each.signed_commands for each in sound.coverage.values())
    return "empty" if not sent else "all" if signed == sent else "some" if signed else "none"


def _unsigned_in(sound: Sound) -> Iterator[Problem]:
    """Nobody can sign the opening of a tournament, so that is not held against it."""
    for player, it in sound.coverage.items():
        number, step = it.commands - it.signed_commands, it.first_unsigned
        if sound.proceedings and step == 1:
            acts = (each for each in sound.acts if each.player == player)
            steps = [each.step for each in acts if not (each.signed and it.signed_commands)]
            number, step = len(steps), min(steps, default=None)
        if number:
            cause = (
                f"Signatures are required, and {player} has {count(number, 'unsigned command')}."
            )
            yield Problem(sound.ended.game, None, cause, step=step, player=player)


class GameSignatures:
    def __init__(self, sound: Sound, keys: EnteredKeys, labels: Labels) -> None:
        self._sound, self._withdrawn, self._labels = sound, keys.withdrawn, labels
        self._game, self._coverage = sound.ended.game, sound.coverage
        self._players = {each.player_id for each in sound.summary.players}

    def statement(self) -> str:
        return " ".join([*self._commands(), *self._seed(), *self._keys()])

    def _names(self, players: Iterable[PlayerId]) -> str:
        return listing([self._labels.name(each) for each in players])

    def _commands(self) -> Iterator[str]:
        items, signed = self._coverage.items(), extent(self._sound)
        if signed == "all":
            yield "All commands are signed."
        if unsigned := [player for player, it in items if it.commands and not it.signed_commands]:
            yield f"Unsigned: {self._names(unsigned)}."
        partly = [player for player, it in items if 0 < it.signed_commands < it.commands]
        yield from (self._gap(each, self._coverage[each]) for each in partly[:_MOST_TOLD])
        if partly[_MOST_TOLD:]:
            yield f"Partly signed: {self._names(partly[_MOST_TOLD:])}."
        if signed == "some":
            yield "The rest is signed."
        if silent := [each for each, it in items if each in self._players and not it.commands]:
            yield f"{self._names(silent)} sent no command."
        if self._sound.opened_by_server:
            required = ", and required signatures" if self._sound.requires_signatures else ""
            yield f"The server opened it{required}."

    def _gap(self, player: PlayerId, it: Coverage) -> str:
        length = count(it.commands - it.signed_commands, "command")
        if it.inputs > it.signed_inputs:
            length += f" ({count(it.inputs - it.signed_inputs, 'key event')})"
        sort = "an unsigned tail of" if player in self._sound.unsigned_tails else "no signature on"
        start = self._labels.moment(self._game, it.first_unsigned)
        return f"{self._labels.name(player)} has {sort} {length}, from {start}."

    def _seed(self) -> Iterator[str]:
        contributors = [player for player, it in self._coverage.items() if it.contributed]
        if self._sound.takes_contributions:
            yield f"{self._names(contributors) or 'Nobody'} contributed to the seed."
        if others := [each for each in contributors if each not in self._players]:
            yield f"{self._names(others)} did so without playing."

    def _keys(self) -> Iterator[str]:
        items = self._coverage.items()
        if several := [player for player, it in items if len(it.keys) > 1]:
            yield f"{self._names(several)} signed with several keys."
        withdrawn = [
            (player, time)
            for player, it in items
            for key in it.keys
            if (time := self._withdrawn.get((player, key))) is not None
        ]
        for player, time in withdrawn[:_MOST_TOLD]:
            yield f"A key of {self._labels.name(player)} was withdrawn on {moment(time)}."
        if withdrawn[_MOST_TOLD:]:
            yield f"So were {count(len(withdrawn) - _MOST_TOLD, 'more key')}."

    def as_json(self) -> Json:
        return {
            "game": self._game,
            "signed": extent(self._sound),
            "required": self._sound.requires_signatures,
            "opened_by_server": self._sound.opened_by_server,
            "statement": self.statement(),
            "players": [self._player(*each) for each in self._coverage.items()],
        }

    def _player(self, player: PlayerId, it: Coverage) -> Json:
        keys = [
            {"key": key.hex(), "withdrawn": self._withdrawn.get((player, key))} for key in it.keys
        ]
        return {"player": player, "played": player in self._players} | (
            it._asdict()
            | {
                "keys": keys,
                "first_unsigned": self._labels.moment(self._game, it.first_unsigned),
                "unsigned_tail": player in self._sound.unsigned_tails,
            }
        )
