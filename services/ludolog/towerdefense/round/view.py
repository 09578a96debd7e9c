"""What is shown of a round: to its watchers, to the leaderboard, and in a terminal."""

from typing import Any, Final

from msgspec.structs import asdict

from ludolog.sdk import Score, Standing, Summary, plain
from ludolog.towerdefense.content import BREEDS
from ludolog.towerdefense.contracts.round import COLUMNS
from ludolog.towerdefense.contracts.terms import HOLD_BOARD
from ludolog.towerdefense.grid import tile_at
from ludolog.towerdefense.round.decide import REACH
from ludolog.towerdefense.round.frames import frame
from ludolog.towerdefense.round.scoring import is_scored
from ludolog.towerdefense.round.state import FULL_CORE, FULL_HEALTH, Round

_BREEDS: Final = plain(BREEDS)


def view(round_: Round) -> dict[str, Any]:
    terms = round_.terms
    return {
        "mode": terms.mode,
        "player": terms.player,
        "colour": terms.colour,
        "level": terms.level,
        "difficulty": terms.difficulty,
        "place": round_.level.id,
        "map": round_.level.map,
        "ticks": round_.length,
        "kit": plain(round_.kit),
        "enemies": _BREEDS,
        "limits": {"health": FULL_HEALTH, "core": FULL_CORE, "reach": REACH},
        "pause": round_.pause,
        "frame": _with_lists(plain(frame(round_))),
        "result": plain(round_.result),
    }


def _with_lists(value: Any) -> Any:
    """A view also goes out as JSON, which has no bytes."""
    if isinstance(value, dict):
        return {key: _with_lists(each) for key, each in value.items()}
    return list(map(_with_lists, value)) if isinstance(value, list | bytes) else value


def summary(round_: Round) -> Summary:
    terms, result = round_.terms, round_.result
    standing = Standing(player_id=terms.player, bot=False)
    if result:
        stats = asdict(result)
        stats |= {"level": terms.level, "won": int(stats.pop("outcome") == "victory")}
        is_ranked = terms.mode == "hold" and is_scored(round_)
        score = Score(board=HOLD_BOARD, value=result.score) if is_ranked else None
        standing = Standing(player_id=terms.player, bot=False, place=1, stats=stats, score=score)
    return Summary(
        mode=terms.mode,
        status="abandoned" if round_.abandoned else "finished" if result else "playing",
        public=False,
        capacity=1,
        players=[standing],
    )


def picture(round_: Round) -> str:
    """Structures in capitals, enemies in small letters, and the player as @."""
    marks = list("".join(round_.level.map))
    for tile, structure in round_.structures.items():
        marks[tile] = round_.kit[structure.item].id[0].upper()
    for enemy in round_.enemies.values():
        marks[tile_at(enemy.x, enemy.y)] = BREEDS[enemy.breed].id[0]
    marks[tile_at(round_.hero.x, round_.hero.y)] = "@"
    rows = (" ".join(marks[at : at + COLUMNS]) for at in range(0, len(marks), COLUMNS))
    status = f"tick {round_.tick}, core {round_.core}, tokens in {' and '.join(round_.marking)}"
    return "\n".join([*rows, status])
