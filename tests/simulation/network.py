"""JetStream as a model, behind a network that loses, delays and misleads.

Only the four calls that touch the wire are replaced. Retries, fences and all above them are real.
"""

import asyncio
import math
from collections import Counter, defaultdict
from dataclasses import dataclass

from nats.js.errors import APIError

from ludolog.runtime.acks import FENCE, UNDECIDED, WRONG_SEQUENCE
from ludolog.store.reader import Stored
from ludolog.store.stream import State, Stream, _Answer, _Message
from tests.simulation.clock import now

TIMEOUT_SECONDS = 2
LATEST_SECONDS = 90
STALEST_SECONDS = 10


@dataclass
class Message:
    sequence: int
    subject: str
    data: bytes
    stored_at: float
    trimmed_at: float = math.inf


class ModelStream:
    def __init__(self):
        self.messages = []
        self.by_subject = defaultdict(list)

    def of(self, subject, at):
        return [each for each in self.by_subject[subject] if each.stored_at <= at < each.trimmed_at]

    def last(self, subject, at):
        found = next((it for it in reversed(self.by_subject[subject]) if it.stored_at <= at), None)
        return found if found and at < found.trimmed_at else None

    def write(self, subject, data, fence):
        last = self.last(subject, now())
        if fence is not None and fence != (last.sequence if last else 0):
            return None
        self.messages.append(message := Message(len(self.messages) + 1, subject, data, now()))
        self.by_subject[subject].append(message)
        return message.sequence

    def purge(self, before):
        for each in self.messages[: before - 1] if before > 1 else self.messages:
            each.trimmed_at = min(each.trimmed_at, now())


class Network:
    def __init__(self, chance, fault_rate):
        self.chance, self.fault_rate = chance, fault_rate
        self.streams = defaultdict(ModelStream)
        self.faults = Counter()

    def fault(self, *sorts):
        if self.chance.random() >= self.fault_rate:
            return None
        self.faults[sort := self.chance.choice(sorts)] += 1
        return sort

    def faulty(self, bus, address):
        return FaultyStream(bus, address, self, self.fault)

    def sound(self, bus, address):
        return FaultyStream(bus, address, self, lambda *_: None)


class FaultyStream(Stream):
    def __init__(self, bus, address, network, fault):
        super().__init__(bus, address)
        self._model, self._chance, self._fault = network.streams[self.name], network.chance, fault

    async def _travel(self):
        await asyncio.sleep(self._chance.uniform(0.001, 0.05))

    async def _time_out(self):
        await asyncio.sleep(TIMEOUT_SECONDS)
        raise TimeoutError

    async def _change(self, apply):
        """A request that has left is carried out even if its sender dies."""
        fault, loop = (
            self._fault("lost", "late", "lost ack", "late ack"),
            asyncio.get_running_loop(),
        )
        outcome, longest = [], LATEST_SECONDS if fault == "late" else 0.05
        if fault != "lost":
            delay = self._chance.uniform(0, longest) * self._chance.random()
            loop.call_later(delay, lambda: outcome.append(apply()))
        if fault in ("lost", "late", "lost ack"):
            await self._time_out()
        await asyncio.sleep(delay + 0.001 + (fault == "late ack") * TIMEOUT_SECONDS * 0.9)
        return outcome[0]

    async def _write(self, key, data, headers):
        if self._chance.random() < 0.3 and self._fault("undecided"):
            raise APIError(code=400, err_code=UNDECIDED)
        fence = int(headers[FENCE]) if FENCE in headers else None
        sequence = await self._change(lambda: self._model.write(self.subject(key), data, fence))
        if sequence is None:
            raise APIError(code=400, err_code=WRONG_SEQUENCE)
        return sequence

    async def trim(self, before):
        await self._change(lambda: self._model.purge(before) if before > 1 else None)

    async def _ask(self, verb, **query):
        await self._travel()
        fault = self._fault("lost read", "deposed leader")
        if fault == "lost read":
            await self._time_out()
        answer = self._answer(
            verb, now() - bool(fault) * self._chance.uniform(0, STALEST_SECONDS), query
        )
        await self._travel()
        return answer

    def _answer(self, verb, at, query):
        model = self._model
        if verb == "INFO":
            wanted = query.get("subjects_filter", "")
            subjects = list(model.by_subject) if wanted.endswith("*") else [wanted]
            counts = {it: count for it in subjects if (count := len(model.of(it, at)))}
            last = next((it.sequence for it in reversed(model.messages) if it.stored_at <= at), 0)
            return _Answer(state=State(sum(counts.values()), last, counts))
        if "seq" in query:
            found = model.messages[query["seq"] - 1]
            found = found if found.stored_at <= at < found.trimmed_at else None
        else:
            found = model.last(query["last_by_subj"], at)
        return _Answer(found and _Message(found.sequence, found.subject, found.data))

    async def read(self, key, after, until):
        while after < until:
            await self._travel()
            if self._fault("lost read"):
                await self._time_out()
            page = [it for it in self._model.of(self.subject(key), now()) if it.sequence > after][
                :8
            ]
            if not page:
                await self._time_out()
            after = page[-1].sequence
            yield [Stored(it.sequence, it.data, {}) for it in page if it.sequence <= until]

    async def survivors(self, key):
        await self._travel()
        return [Stored(it.sequence, it.data, {}) for it in self._model.of(self.subject(key), now())]
