"""Beginning an attempt at a tournament's contest."""

from tests.support.tournaments import bulletin_when, command, open_matches, players_of


async def attempt(player, tournament, **preferences):
    """Returns the id of its game."""

    def own(shown):
        return [it for it in open_matches(shown) if players_of(shown, it) == [player.player_id]]

    await bulletin_when(player, tournament, lambda shown: shown["stages"])
    await command(player, tournament, "attempt", preferences=preferences)
    return own(await bulletin_when(player, tournament, own))[0]["game"]
