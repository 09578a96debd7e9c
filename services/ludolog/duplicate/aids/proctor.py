"""Finds the games in which a player has had help, and sends `use_aids` in their name.

So an aid is an event of the log like any other, and `verify` gives the same boards. A sighting is
stored before the player's games are listed, and a game is in the log before its players' sightings
are read. So a download and a game that cross each other are never both missed.
"""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial
from typing import Final

from ludolog.contracts import games
from ludolog.contracts.message import Empty
from ludolog.duplicate.aids import questions
from ludolog.duplicate.aids.questions import View
from ludolog.duplicate.aids.sightings import Sightings
from ludolog.duplicate.contracts.aids import Consultation
from ludolog.duplicate.contracts.turns import LexiconId
from ludolog.duplicate.game.history import History, Puzzle
from ludolog.duplicate.game.results import lexicon_number
from ludolog.duplicate.notation import read_tiles
from ludolog.duplicate.words.shelf import Shelf
from ludolog.projections.projection import Projection
from ludolog.runtime.bus import Bus
from ludolog.sdk import GameId, PlayerId, Refusal

_MOST_TILES: Final = 15


def _is_puzzle(puzzle: Puzzle, view: View) -> bool:
    return puzzle == (lexicon_number(LexiconId(**view["lexicon"])), view["options"]["number"])


def _minds_aids(view: View) -> bool:
    """At a table the others see who has had help, even if the game is compared with none."""
    if (you := view["you"]) is None:
        return False
    return bool(
        you["compared"] or not view["aids"] or (view["options"]["table"] and not you["aided"])
    )


class Proctor:
    def __init__(self, bus: Bus, shelf: Shelf, history: Projection[History]) -> None:
        self._bus = bus
        self._shelf = shelf
        self._history = history
        self._sightings = Sightings(bus)

    async def open(self) -> None:
        await self._sightings.open()

    async def hear(self, asked: Consultation) -> Empty:
        player, puzzle = asked.player, None
        if asked.puzzle:
            lexicon = self._shelf.named(asked.puzzle.lexicon).id
            puzzle = lexicon_number(lexicon), asked.puzzle.number
            bears = partial(_is_puzzle, puzzle)
        elif asked.tiles:
            bears = partial(questions.resembles, read_tiles(asked.tiles, _MOST_TILES))
        elif asked.word:
            bears = partial(questions.could_be_played, asked.word)
        else:
            bears = partial(questions.is_among, asked.racks or ())
        at_stake = await self._at_stake(player, bears, puzzle)
        if not all(each.view["aids"] for each in at_stake):
            cause = "The arbiter of your table allows no aids."
            raise Refusal("forbidden", cause, reason="aids_forbidden")
        if asked.keep_ranking and at_stake:
            cause = "That would count as an aid in a game of yours."
            raise Refusal("wrong_state", cause, reason="would_be_aid")
        if puzzle:
            await self._sightings.first(player, puzzle, None)
            at_stake = await self._at_stake(player, bears, puzzle)
        await self._mark(player, at_stake)
        return Empty()

    async def seat(self, player: PlayerId, puzzle: Puzzle, commitment: str) -> None:
        """At a numbered game. It spoils their other attempts, and any earlier one spoils it."""
        is_first = await self._sightings.first(player, puzzle, commitment) == commitment
        spoilt = await self._at_stake(player, partial(_is_puzzle, puzzle), puzzle)
        await self._mark(
            player, (each for each in spoilt if not (is_first and each.commitment == commitment))
        )

    async def show(self, host: PlayerId, racks: list[str]) -> None:
        """A game of someone's own racks is a solver too."""
        await self._mark(host, await self._at_stake(host, partial(questions.is_among, racks), None))

    async def _at_stake(
        self, player: PlayerId, bears: Callable[[View], bool], puzzle: Puzzle | None
    ) -> list[games.GameAnswer]:
        async def look(game: GameId) -> games.GameAnswer | None:
            peek = partial(self._bus.ask_owner, games.PEEK, game)
            try:
                view = (await peek(games.ViewQuery(game=game, player=None))).view
            except Refusal as refusal:
                if refusal.code == "internal":
                    return None  # A game whose log is damaged can never be ranked.
                raise
            if view["status"] == "finished" or not bears(view):
                return None
            # Someone who has left a table has no seat just now, but may come back to it.
            own = games.ViewQuery(game=game, player=player, invitation=view["invitation"])
            try:
                answer = await peek(own)
            except Refusal as refusal:
                if refusal.code == "forbidden":
                    return None  # The arbiter has removed them for good.
                raise
            return answer if _minds_aids(answer.view) else None

        unfinished = await self._history.read(
            lambda history: history.unfinished(player, puzzle), caught_up=True
        )
        return list(filter(None, await asyncio.gather(*map(look, unfinished))))

    async def _mark(self, player: PlayerId, spoilt: Iterable[games.GameAnswer]) -> None:
        for each in spoilt:
            if each.view["you"]["aided"]:
                continue
            game, code = each.game_id, each.view["invitation"]
            request = games.CommandRequest.of(game, player, type="use_aids", invitation=code)
            try:
                await self._bus.ask_owner(games.COMMAND, game, request)
            except Refusal as refusal:
                # Under rules 1, someone who has left a table cannot be marked.
                if refusal.code not in ("game_over", "forbidden"):
                    raise
