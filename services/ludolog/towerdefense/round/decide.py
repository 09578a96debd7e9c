"""What each command to a round leads to."""

from collections.abc import Iterable, Iterator
from typing import Final

from ludolog.sdk import Context, Refusal, malformed
from ludolog.towerdefense.content import ITEMS, LEVELS, Item
from ludolog.towerdefense.contracts import round as moves
from ludolog.towerdefense.contracts.round import TILE, RoundCommand, RoundEvent
from ludolog.towerdefense.contracts.terms import Terms, check_owner
from ludolog.towerdefense.grid import CENTRES, tile_at
from ludolog.towerdefense.kit import first_items, hold_items, known_item
from ludolog.towerdefense.round.frames import digest, is_reloading
from ludolog.towerdefense.round.loops import is_over
from ludolog.towerdefense.round.scoring import result_of
from ludolog.towerdefense.round.state import Round
from ludolog.towerdefense.round.works import is_near

REACH: Final = 5 * TILE
MOST_STRUCTURES: Final = 80
MOST_PAUSES: Final = 2000
DIGEST_TICKS: Final = 20
_SPARE_INPUTS: Final = 1000
_INPUTS_PER_TICK: Final = 2


def _check_terms(terms: Terms) -> None:
    """The profile's log vouches for a campaign's kit. That of hold is fixed here."""
    if terms.mode == "hold":
        fits = (terms.level, terms.difficulty, terms.owned) == (0, "normal", hold_items())
    else:
        fits = (
            1 <= terms.level <= len(LEVELS)
            and first_items().keys() <= terms.owned.keys() <= ITEMS.keys()
            and all(len(tiers) == len(ITEMS[item].branches) for item, tiers in terms.owned.items())
        )
    if not fits:
        raise malformed("No round is played on these terms.")


def may_resume(round_: Round) -> bool:
    return round_.pauses <= MOST_PAUSES


def decide(round_: Round, command: RoundCommand, context: Context) -> Iterable[RoundEvent]:
    check_owner(round_.terms.player, context.actor)
    match command:
        case moves.Arrange():
            _check_terms(command.terms)
            return [moves.RoundOpened(command.terms)]
        case moves.GiveUp():
            return _then_end(round_, moves.GaveUp())
        case moves.Resume() if round_.pause and not may_resume(round_):
            cause = f"A round goes on after {MOST_PAUSES:,} pauses at most."
            raise Refusal("too_frequent", cause, reason="too_many_pauses")
        case moves.Resume() if round_.pause:
            return [moves.Resumed()]
        case moves.Resume():
            raise Refusal("wrong_state", "The round is not paused.", reason="running")
        case moves.Pause() if round_.pause is None or (round_.pause == "away" and context.actor):
            return [moves.Paused("asked" if context.actor else "away")]
        case _ if round_.pause:
            raise Refusal("wrong_state", "The round is paused.", reason="paused")
        case moves.Advance():
            return _advance(round_, command.ticks)
        case _ if round_.inputs > _SPARE_INPUTS + round_.tick * _INPUTS_PER_TICK:
            cause = "A round takes 40 commands a second at most."
            raise Refusal("too_frequent", cause, reason="too_many_orders")
        case _:
            return [_judge(round_, command)]


def _advance(round_: Round, ticks: int) -> Iterator[RoundEvent]:
    second = round_.tick // DIGEST_TICKS
    yield from _then_end(round_, moves.Advanced(ticks))
    if round_.tick // DIGEST_TICKS > second and not round_.result:
        yield moves.Digested(digest(round_))


def _then_end(round_: Round, event: RoundEvent) -> Iterator[RoundEvent]:
    yield event
    if is_over(round_):
        yield moves.Digested(digest(round_))
        yield moves.RoundEnded(result_of(round_))


def _judge(round_: Round, command: RoundCommand) -> RoundEvent:
    ammo = round_.hero.ammo[round_.hero.weapon]
    match command:
        case moves.Steer():
            return moves.Steered(
                command.seq, command.aim, command.steps, command.target, command.hand
            )
        case moves.Build():
            _check_site(round_, _at_hand(round_, command.item, weapon=False), command.tile)
            return moves.Built(command.item, command.tile)
        case moves.Sell():
            if command.tile not in round_.structures:
                cause = "There is no structure on that tile."
                raise Refusal("bad_move", cause, reason="nothing_there")
            _check_reach(round_, command.tile)
            return moves.Sold(command.tile)
        case moves.Shoot() if not ammo:
            raise Refusal("wrong_state", "The magazine is empty.", reason="empty")
        case _ if is_reloading(round_):
            raise Refusal("wrong_state", "The weapon is being reloaded.", reason="reloading")
        case moves.Shoot():
            return moves.Triggered(command.aim, command.target)
        case moves.Equip():
            return moves.Equipped(_at_hand(round_, command.item, weapon=True).id)
        case _ if ammo == round_.weapon.magazine:
            raise Refusal("wrong_state", "The magazine is full.", reason="full")
        case _:
            return moves.ReloadAsked()


def _at_hand(round_: Round, name: str, weapon: bool) -> Item:
    item = known_item(name)
    if round_.index_of(name) is None or (item.sort == "weapon") != weapon:
        use = "shoot with" if weapon else "build"
        raise Refusal("bad_move", f"You have no {name} to {use}.", reason="not_owned")
    return item


def _check_site(round_: Round, item: Item, tile: int) -> None:
    ground = round_.ground
    if tile not in ground.open:
        raise Refusal("bad_move", "Nothing can be built on rock.", reason="unreachable")
    if tile in round_.structures or tile == ground.core or tile in ground.gates:
        raise Refusal("bad_move", "That tile is taken.", reason="taken")
    _check_reach(round_, tile)
    walkers = (enemy for enemy in round_.enemies.values() if not enemy.flies)
    if item.is_solid and any(tile_at(enemy.x, enemy.y) == tile for enemy in walkers):
        raise Refusal("bad_move", "An enemy is on that tile.", reason="occupied")
    if len(round_.structures) >= MOST_STRUCTURES:
        cause = f"A round has {MOST_STRUCTURES} structures at most."
        raise Refusal("bad_move", cause, reason="too_many")
    if item.cost > round_.scrap:
        cause = f"That costs {item.cost} scrap, and you have {round_.scrap}."
        raise Refusal("bad_move", cause, reason="scrap")


def _check_reach(round_: Round, tile: int) -> None:
    if not is_near((round_.hero.x, round_.hero.y), CENTRES[tile], REACH):
        raise Refusal("bad_move", "That tile is too far away. Move closer.", reason="unreachable")
