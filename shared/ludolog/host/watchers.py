"""Who watches one game, and what they have been told."""

import time
from collections import Counter
from collections.abc import Sequence, Set
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, Final

from msgspec import Raw, Struct

from ludolog.contracts.ids import PlayerId
from ludolog.contracts.live import (
    NO_SOCKET,
    Delay,
    Enclosed,
    News,
    ToGateway,
    ToWorker,
    delayed_feed,
    gateway_subject,
    refused,
    server_message,
)
from ludolog.contracts.packing import pack
from ludolog.contracts.refusal import Refusal, seatless
from ludolog.host.access import Gate
from ludolog.host.split_views import Baseline, Showing
from ludolog.log.aggregate import Aggregate
from ludolog.runtime import metrics
from ludolog.runtime.batches import Batcher
from ludolog.runtime.clock import now_ms
from ludolog.sdk.capabilities import InterestFilter, SplitView
from ludolog.sdk.moves import Event, Relay

_EVENTS: Final = News.EVENTS
_CROWD: Final = 8
_SECONDS_PER_SNAPSHOT: Final = 0.005
_GATHER_SECONDS: Final = 0.1

Watcher = ToWorker
"""A socket's latest request, which names its gateway, its player and the parts that it wants."""


class _Events(Struct, tag_field="type", tag="events", gc=False):
    seq: int
    time: int
    events: list[Event]


@dataclass(slots=True)
class _Owed:
    """What is on disk, and has been kept from a crowd so that it can be told in one go."""

    all_views: bool = False
    """It makes the rest needless."""
    events: list[Event] = field(default_factory=list)
    views_of: set[PlayerId | None] = field(default_factory=set)


class Watchers:
    """Snapshots and events share one ordered pipe, so nothing can fall between them."""

    def __init__(
        self, game: Aggregate, gate: Gate, outbox: Batcher[ToGateway], delay: int = 0
    ) -> None:
        """With a `delay`, the game is a playback, and their clock is as far behind as it is."""
        self._game = game
        self._delay = delay
        self._feed = delayed_feed(game.id) if delay else game.id
        self._gate = gate
        self._send = outbox.add
        self._watchers: dict[str, dict[int, Watcher]] = {}
        self._subjects: dict[str, str] = {}
        self._sockets_of: Counter[PlayerId] = Counter()
        self._arrivals: set[PlayerId] = set()
        self.gateways = self._watchers.keys()
        self.players = self._sockets_of.keys()
        self.seq = self._durable_seq = 0
        self._filter = self._filter_in_use()
        self._glanced_at = self._shown_at = self._settled_at = time.monotonic()
        self._owed: _Owed | None = None
        self._split = game.rules.capability(SplitView)
        self._baseline: Baseline | None = None
        self._summary = game.summary

    def _filter_in_use(self) -> InterestFilter[Any] | None:
        interest = self._game.rules.capability(InterestFilter)  # type: ignore[type-abstract]
        return interest if interest and interest.is_large(self._game.state) else None

    def _now(self) -> int:
        return now_ms() - self._delay

    # Coming and going.

    def __contains__(self, watcher: Watcher) -> bool:
        return watcher.socket in self._watchers.get(watcher.gateway, ())

    def admit(self, watcher: Watcher) -> None:
        if not self._watchers:
            self._baseline = None
        self.dismiss(watcher.gateway, watcher.socket)
        if self._owed and not self._owed.all_views:
            self._settle(self._owed)  # Or it would hear of events that its snapshot holds.
        self._watchers.setdefault(watcher.gateway, {})[watcher.socket] = watcher
        self._subjects[watcher.gateway] = gateway_subject(watcher.gateway)
        self._sockets_of[watcher.player] += 1
        self._show([watcher])
        if watcher.player in self._sockets_of:
            self._arrivals.add(watcher.player)

    def call_the_roll(self) -> Set[PlayerId]:
        """Those who watch, and those who have come and gone since the last call."""
        if not self._arrivals:
            return self.players
        arrivals, self._arrivals = self._arrivals, set()
        return self.players | arrivals

    def refocus(self, watcher: Watcher) -> None:
        sockets = self._watchers.get(watcher.gateway, {})
        if known := sockets.get(watcher.socket):
            known.payload = watcher.payload
            if self._filter:
                parts, focus = self._focus(self._filter, watcher)
                self._tell(watcher, News.FOCUS, server_message("focus", focus=focus), parts)

    def dismiss(self, gateway: str, socket: int) -> None:
        sockets = self._watchers.get(gateway, {})
        if (watcher := sockets.pop(socket, None)) is None:
            return
        if not sockets:
            del self._watchers[gateway], self._subjects[gateway]
        self._sockets_of[watcher.player] -= 1
        if not self._sockets_of[watcher.player]:
            del self._sockets_of[watcher.player]

    def dismiss_all(self, gateway: str) -> None:
        for socket in list(self._watchers.get(gateway, ())):
            self.dismiss(gateway, socket)
        # Should that gateway be alive after all, it must see a gap and watch again.
        self.seq += 1
        self._broadcast(News.EVENTS, pack(_Events(self.seq, self._now(), [])))

    # Broadcasts.

    def announce(self, events: list[Event], player: PlayerId | None) -> None:
        """Of a command whose record is now on disk."""
        if self._game.ended or any(event.relay is Relay.AS_VIEW for event in events):
            self._show_all_soon(all(event.unhurried for event in events))
            return
        public = [event for event in events if event.relay is not Relay.PRIVATELY]
        views_of = {player} if len(public) < len(events) else set()
        if self._split and (self._owed or len(self.players) > _CROWD):
            owed = self._owed = self._owed or _Owed()
            owed.events += public
            owed.views_of |= views_of
            self._settle_if_due(owed, time.monotonic())
            return
        if public or not events:
            self.relay(public, self._now())
        self._show_to(views_of)

    def _show_to(self, players: set[PlayerId | None]) -> None:
        if players:
            self._show([each for each in self._everyone() if each.player in players], again=True)

    def _everyone(self) -> list[Watcher]:
        return [each for sockets in self._watchers.values() for each in sockets.values()]

    def relay(self, events: list[Event], at: int, patient: Watcher | None = None) -> None:
        """`patient` is a sender who can wait for the echo."""
        if self._owed is not None:
            self._show_all_now()
        elif self._filter is None:
            self._relay(events, at, patient, ())
        else:
            for parts, run in groupby(events, self._filter.parts_of):
                self._relay(list(run), at, patient, parts)

    def _relay(
        self, events: list[Event], at: int, patient: Watcher | None, parts: Sequence[int]
    ) -> None:
        seq = self.seq = self.seq + 1
        game, message = self._game, pack(_Events(seq, at, events))
        for gateway, subject in self._subjects.items():
            socket = patient.socket if patient and patient.gateway == gateway else NO_SOCKET
            item = ToGateway(_EVENTS, self._feed, socket, game.claim, seq, message, parts)
            self._send(subject, item)

    def _show_all_soon(self, unhurried: bool) -> None:
        """A crowd gets one snapshot for several changes of seats, or others that can wait."""
        before, summary = self._summary, self._game.summary
        assert summary
        self._summary = summary
        reseated = before and before is not summary and before.status == summary.status
        if len(self.players) > _CROWD and (
            summary.status == "waiting"
            or (self._split and reseated)
            or (unhurried and not summary.ended)
        ):
            self._owed = _Owed(all_views=True)
        else:
            self._show_all_now()

    def _settle_if_due(self, owed: _Owed, now: float) -> None:
        if not owed.all_views:
            if now - self._settled_at > _GATHER_SECONDS:
                self._settle(owed)
        elif now - self._shown_at > len(self.players) * _SECONDS_PER_SNAPSHOT:
            self._settle(owed)

    def _settle(self, owed: _Owed) -> None:
        all_durable = self._durable_seq == self.seq
        self._owed, self._settled_at = None, time.monotonic()
        if owed.all_views:
            self._show_all_now()
        else:
            if owed.events:
                self.relay(owed.events, self._now())
            self._show_to(owed.views_of)
        self.confirm(self.seq if all_durable else 0)

    def _show_all_now(self) -> None:
        self.seq += 1
        self._filter, self._owed = self._filter_in_use(), None
        self._shown_at = time.monotonic()
        if self._split:
            self._enclose_all(self._split)
        else:
            self._broadcast(News.UPHEAVAL, b"")
            self._show(self._everyone())

    def _enclose_all(self, split: SplitView) -> None:
        if not list(filter(self._passes_gate, self._everyone())):
            return
        game, showing = self._game, self._showing(split)
        self._baseline = showing.common
        for gateway, sockets in self._watchers.items():
            heads: dict[bytes, int] = {}
            tails = {}
            for socket, watcher in sockets.items():
                head, tail = showing.message(split.own(game.state, watcher.player), watcher.patches)
                tails[socket] = heads.setdefault(head, len(heads)), tail
            enclosed = pack(Enclosed(game.ended, list(heads), tails))
            item = ToGateway(News.UPHEAVAL, self._feed, NO_SOCKET, game.claim, self.seq, enclosed)
            self._send(self._subjects[gateway], item)

    def confirm(self, seq: int = 0) -> None:
        """Say how much is on disk, which is also the game's sign of life."""
        self._durable_seq = max(self._durable_seq, seq)
        if self._subjects and (self._owed is None or self._owed.all_views):
            message = pack({"type": "confirmed", "seq": self._durable_seq, "time": self._now()})
            self._broadcast(News.CONFIRMED, message)

    def say_moved(self) -> None:
        self._broadcast(News.MOVED, b"")

    @property
    def is_restless(self) -> bool:
        """Whether `tick` may have something to do."""
        return self._owed is not None or self._filter is not None

    def tick(self, now: float) -> None:
        if self._owed:
            self._settle_if_due(self._owed, now)
        elif self._filter and now - self._glanced_at >= self._filter.glance_seconds(
            self._game.state
        ):
            self._glanced_at = now
            glance = self._filter.glance(self._game.state)
            self._broadcast(News.GLANCE, server_message("glance", glance=glance))

    def _broadcast(self, news: News, message: bytes) -> None:
        game = self._game
        item = ToGateway(news, self._feed, NO_SOCKET, game.claim, self.seq, message)
        for subject in self._subjects.values():
            self._send(subject, item)

    # For one socket.

    def refuse(self, watcher: Watcher, refusal: Refusal) -> None:
        if self._gate.delay_for(watcher.player):
            refusal = seatless()  # Any other cause would tell how the game stands.
        metrics.REFUSALS.labels(refusal.code).inc()
        self._tell(watcher, News.REFUSED, refused(refusal))

    def tell(self, watcher: Watcher, message: bytes) -> None:
        self._tell(watcher, News.PRIVATE, message)

    def _snapshot_fields(self) -> dict[str, Any]:
        game = self._game
        fields = {"claim": game.claim, "seq": self.seq, "time": self._now(), **game.particulars()}
        return {**fields, "delay": self._delay} if self._delay else fields

    def _showing(self, split: SplitView) -> Showing:
        common = self._gate.with_invitation(split.common(self._game.state))
        return Showing(self._snapshot_fields(), common, self._baseline or {})

    def _show(self, watchers: list[Watcher], again: bool = False) -> None:
        """`again` says that they have had a snapshot, so that a patch may do."""
        game, interest = self._game, self._filter
        news = News.LAST_SNAPSHOT if game.ended else News.SNAPSHOT
        common = self._snapshot_fields()
        watchers = list(filter(self._passes_gate, watchers))
        if interest and watchers:
            view = Raw(pack(self._gate.with_invitation(interest.overview(game.state))))
            glance = Raw(pack(interest.glance(game.state)))
            for watcher in watchers:
                parts, focus = self._focus(interest, watcher)
                message = server_message(
                    "snapshot", **common, view=view, focus=focus, glance=glance
                )
                self._tell(watcher, news, message, parts)
            return
        if (split := self._split) and watchers:
            showing = self._showing(split)
            self._baseline = showing.common if self._baseline is None else showing.unchanged
            for watcher in watchers:
                as_patch = again and watcher.patches
                head, tail = showing.message(split.own(game.state, watcher.player), as_patch)
                self._tell(watcher, News.PATCH if as_patch else news, head + tail)
            return
        for watcher in watchers:
            try:
                seen = self._gate.view(watcher.player)
            except Refusal as refusal:
                self._turn_away(watcher, refusal)
                continue
            message = server_message("snapshot", **common, view=seen, focus=None, glance=None)
            self._tell(watcher, news, message)

    def _passes_gate(self, watcher: Watcher) -> bool:
        """Asked before every snapshot, since any change of seats may turn someone away."""
        try:
            self._gate.check(watcher.player, watcher.invitation)
        except Refusal as refusal:
            self._turn_away(watcher, refusal)
            return False
        if not self._delay and (delay := self._gate.delay_for(watcher.player)):
            self.dismiss(watcher.gateway, watcher.socket)
            players = frozenset(filter(None, self._game.seated))
            self._tell(watcher, News.DELAYED, pack(Delay(delay, players)))
            return False
        # The snapshot shows it the link, so it goes on watching if its player gives up their seat.
        watcher.invitation = self._gate.invitation
        if not self._gate.may_chat(watcher.player):
            self._tell(watcher, News.SILENCED, b"")
        return True

    def _turn_away(self, watcher: Watcher, refusal: Refusal) -> None:
        self.dismiss(watcher.gateway, watcher.socket)
        self._tell(watcher, News.NO_GAME, refused(refusal, ends_watch=True))

    def _focus(
        self, interest: InterestFilter[Any], watcher: Watcher
    ) -> tuple[list[int], list[dict[str, Any]]]:
        parts = interest.focus(self._game.state, watcher.player, watcher.payload)
        return parts, [interest.close_up(self._game.state, part) for part in parts]

    def _tell(
        self, watcher: Watcher, news: News, message: bytes, parts: Sequence[int] = ()
    ) -> None:
        game = self._game
        item = ToGateway(news, self._feed, watcher.socket, game.claim, self.seq, message, parts)
        self._send(gateway_subject(watcher.gateway), item)
