"""Whatever is sent, the marking is one that the net can reach."""

import contextlib
import random

import pytest

from ludolog.contracts.packing import pack
from ludolog.contracts.refusal import Refusal
from ludolog.towerdefense.content import ITEMS
from ludolog.towerdefense.profile.decide import awaits_rank, awaits_round
from ludolog.towerdefense.wiring import NET
from tests.support.defense import PlayedProfile, PlayedRound


@pytest.fixture(scope="module")
def reachable():
    found, frontier = set(), [NET.initial]
    while frontier:
        tokens = frontier.pop()
        if (key := frozenset(tokens.items())) not in found:
            found.add(key)
            frontier += [NET.fire(tokens, each) for each in NET.enabled(tokens)]
    assert len(found) == 133
    return found


def menu_command(chance, enabled):
    item = chance.choice(list(ITEMS))
    return chance.choice(
        [
            *[("fire", {"transition": chance.choice(enabled or ["t1"])})] * 12,
            ("fire", {"transition": f"t{chance.randint(1, 120)}"}),
            ("register", {}),
            ("choose", {"level": chance.randint(1, 2)}),
            ("change", {"settings": chance.choice([{"volume": 5}, {"net": False}])}),
            ("buy", {"item": item}),
            ("upgrade", {"item": item, "branch": chance.randint(0, 1), "tier": 1}),
            ("restart" if chance.random() < 0.1 else "reload", {}),
        ]
    )


def round_command(chance):
    aim, tile = [chance.randint(0, 5120), chance.randint(0, 3072)], chance.randrange(240)
    hand, item = chance.choice(["rest", "aim", "fire"]), chance.choice(list(ITEMS))
    steering = {"seq": 1, "steps": str(chance.randrange(8)) * 12, "aim": aim, "hand": hand}
    return chance.choice(
        [
            ("steer", steering),
            ("shoot", {"aim": aim, "target": chance.randrange(20)}),
            ("reload", {}),
            ("equip", {"item": item}),
            ("build", {"item": chance.choice([item, "wall"]), "tile": tile}),
            ("sell", {"tile": tile}),
            ("give_up" if chance.random() < 0.03 else "resume", {}),
        ]
    )


def attempt(log, kind, fields):
    before = pack(log.game.state)
    with contextlib.suppress(Refusal):
        return log.order(kind, **fields)
    assert pack(log.game.state) == before
    return []


def as_tokens(marking):
    return {place: marking.count(place) for place in marking}


def play_at_random(profile, chance):
    """Gives each marking that the round rests in, once the token game has confirmed the way."""
    played = PlayedRound(profile.state.terms, number=profile.state.rounds)
    profile.rounds.append(played)
    tokens = NET.play([f"t{n}" for n in played.fired], as_tokens(profile.state.marking))
    while not played.state.result:
        attempt(played, *round_command(chance))
        if not played.state.result:
            played.wait(chance.randint(1, 2))
        tokens = NET.play([f"t{n}" for n in played.state.fired], tokens)
        assert tokens == as_tokens(played.state.marking)
        yield tokens
    profile.take_back()


@pytest.mark.parametrize("seed", range(3))
def test_random_commands_stay_within_the_133_markings(reachable, seed):
    chance, profile, seen = random.Random(seed), PlayedProfile(), []
    for _ in range(900):
        attempt(profile, *menu_command(chance, profile.view["enabled"]))
        if awaits_round(profile.state):
            seen += play_at_random(profile, chance)
        if awaits_rank(profile.state):
            profile.send(None, "tell_rank", rank=1)
        seen.append(as_tokens(profile.state.marking))
        assert profile.state.coins >= 0
    markings = {frozenset(each.items()) for each in seen}
    assert markings <= reachable
    assert len(markings) > 25
