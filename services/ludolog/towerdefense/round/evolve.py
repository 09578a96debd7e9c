"""How events change a round."""

from ludolog.sdk import GameAbandoned
from ludolog.towerdefense.contracts import round as events
from ludolog.towerdefense.contracts.round import RoundEvent
from ludolog.towerdefense.round import avatar, loops, works
from ludolog.towerdefense.round.scoring import result_of
from ludolog.towerdefense.round.state import Round
from ludolog.towerdefense.wiring import LOADING


def evolve(round_: Round, event: RoundEvent | GameAbandoned) -> None:
    match event:
        case events.Advanced():
            loops.run(round_, event.ticks)
        case events.RoundOpened():
            round_.terms, round_.marking = event.terms, LOADING[event.terms.mode]
            loops.LOOPS.settle(round_)
        case events.Digested():
            pass
        case events.GaveUp():
            _give_up(round_)
        case events.RoundEnded():
            round_.result = event.result
        case GameAbandoned():
            _give_up(round_)
            round_.result, round_.abandoned = result_of(round_), True
        case _:
            round_.inputs += 1
            _take_input(round_, event)


def _give_up(round_: Round) -> None:
    round_.gave_up = True
    loops.run(round_, 1)


def _take_input(round_: Round, event: RoundEvent) -> None:
    hero = round_.hero
    match event:
        case events.Steered():
            hero.seq, hero.hand = event.seq, event.hand
            # A shot that is waiting for the next tick keeps the aim that it was asked with.
            if not hero.wants_shot:
                hero.aim, hero.target = event.aim, event.target
            avatar.walk(round_, event.steps)
        case events.Triggered():
            hero.aim, hero.target, hero.wants_shot = event.aim, event.target, True
        case events.ReloadAsked():
            hero.wants_reload = True
        case events.Equipped():
            hero.weapon, hero.wants_reload = round_.index_of(event.item) or 0, False
        case events.Built():
            works.build(round_, event.item, event.tile)
        case events.Sold():
            works.sell(round_, event.tile)
        case events.Paused():
            round_.pause, hero.hand, hero.wants_shot = event.why, "rest", False
            round_.pauses += 1
        case events.Resumed():
            round_.pause = None
