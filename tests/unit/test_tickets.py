"""What a poll of a queue is told before there is a match."""

import asyncio

from ludolog.contracts.ids import new_player_id
from ludolog.contracts.matchmaking import Poll
from ludolog.matchmaker import tickets
from tests.support.games import GAMES


async def test_a_poll_is_answered_as_soon_as_someone_else_waits(monkeypatch):
    monkeypatch.setattr(tickets, "POLL_SECONDS", 3600)
    monkeypatch.setattr(tickets, "TICKET_SECONDS", 3600)
    monkeypatch.setattr(tickets, "by_arrival", lambda *_: [])
    queues = tickets.Tickets(None, None, GAMES, lambda _: None)
    polls = [
        Poll(queue="tetris-quick", player=new_player_id(), guest=True, seating=b"{}") for _ in "ab"
    ]
    running = asyncio.create_task(queues.run())
    answers = await asyncio.wait_for(asyncio.gather(*map(queues.poll, polls)), 30)
    running.cancel()
    assert [(each.game_id, each.waiting) for each in answers] == [(None, 2)] * 2
