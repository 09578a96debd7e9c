"""What is shown of a run: to its player, to the leaderboards, and in a terminal."""

from typing import Any, Final

from ludolog.dice.run import Run
from ludolog.dice.tables import CALLS
from ludolog.sdk import PlayerId, Score, Standing, Summary

_SHOWN: Final = ("number", "below", "equal", "above", "least_stake")
_CALLS: Final = {
    table: [{key: getattr(call, key) for key in _SHOWN} for call in calls.values()]
    for table, calls in CALLS.items()
}


def view(run: Run, viewer: PlayerId | None) -> dict[str, Any]:
    results = run.results
    return {
        "table": run.table,
        "status": run.ending or "playing",
        "score": results.score,
        "rolls": results.wins + results.losses,
        "wins": results.wins,
        "losses": results.losses,
        "dice": results.history[-1]["dice"] if results.history else None,
        "bet": results.bet,
        "calls": _CALLS[run.table],
        "history": list(results.history),
    }


def summary(run: Run) -> Summary:
    standing = Standing(player_id=run.player, bot=False)
    if run.ending:
        won = int(run.ending == "won")
        score = Score(board=f"dice-{run.table}", value=won, cost=run.all_rolls)
        stats = {"score": run.results.score, "rolls": run.all_rolls, "won": won}
        standing = Standing(player_id=run.player, bot=False, place=1, stats=stats, score=score)
    return Summary(
        mode=run.table,
        status="abandoned" if run.abandoned else "finished" if run.ending else "playing",
        public=False,
        capacity=1,
        players=[standing],
    )


def picture(run: Run) -> str:
    results = run.results
    faces = results.history[-1]["dice"] if results.history else "??"
    dice = " ".join(f"[{face}]" for face in faces)
    return f"{dice}  score {results.score}, {results.wins} to {results.losses}"
