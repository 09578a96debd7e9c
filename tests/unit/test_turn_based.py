"""What the SDK puts around a turn-based game: seats, turns, the clock and results."""

import secrets

import pytest

from ludolog.log.aggregate import Aggregate
from ludolog.log.record import decode
from ludolog.sdk import Refusal
from ludolog.sdk.seats import NO_SHOW_MS
from ludolog.sdk.testing import given, play_out
from ludolog.sdk.turns.plugin import BOT_PAUSE_MS, TurnReferee
from tests.support.climbing import CLIMBING, Climb, Climbed, Climbing, plugin_of
from tests.support.games import answer_of
from tests.support.runs import ADA, BOB, CY, Played

MOVE_MS = Climbing.move_seconds * 1000


class Match(Played):
    def __init__(self, plugin=CLIMBING, **options):
        super().__init__(plugin, plugin.rules[0], **options)
        self.referee = TurnReferee()

    @classmethod
    def of(cls, *others, **options):
        match = cls(**options)
        for player in others:
            match.send(player, "join")
        match.send(ADA, "start")
        return match

    @classmethod
    def ranked(cls, *players):
        entrants = [{"player": each} for each in players]
        return cls(arrangement={"rated": True, "entrants": entrants}, capacity=len(players))

    def view(self, viewer=None):
        return answer_of(self.game, viewer).view

    def refusal(self, actor, kind, **fields):
        before = self.view()
        with pytest.raises(Refusal) as refused:
            self.send(actor, kind, **fields)
        assert self.view() == before
        return refused.value.detail["reason"]

    def wait(self, ms, present=(ADA, BOB, CY)):
        self.now += ms
        for command in self.referee.due(self.game.state, self.now, set(present)):
            self.play(None, command)

    def climb(self, **steps):
        """Each seat climbs by its own step, until the match is over."""
        while mover := self.game.state.mover:
            self.send(mover.player, "climb", by=steps[mover.player[0]])
        return self

    def scores(self):
        scores = (each.score for each in self.verified().summary.players)
        return [each and (each.board, each.value, each.rivals) for each in scores]


def test_it_opens_with_no_options_and_starts_when_all_are_ready():
    match = Match()
    assert (match.view()["capacity"], match.view()["game"]) == (4, None)
    assert match.refusal(ADA, "start") == "no_opponent"
    assert match.refusal(ADA, "climb", by=1) == "not_started"
    match.send(BOB, "join", ready=True)
    assert match.refusal(BOB, "start") == "room_host_only"
    match.send(ADA, "ready")
    assert (match.view()["status"], match.view()["deadline"]) == ("playing", match.now + MOVE_MS)
    assert match.refusal(CY, "join") == "match_started"


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"capacity": 0}, "bad_capacity"),
        ({"capacity": 5}, "bad_capacity"),
        ({"capacity": 2, "bots": 2}, "bots_outnumber_seats"),
    ],
)
def test_options_that_do_not_fit_are_refused(options, reason):
    with pytest.raises(Refusal) as refused:
        Match(**options)
    assert refused.value.detail["reason"] == reason


def test_a_game_with_no_bot_seats_none():
    match = Match(plugin_of(type("Botless", (Climbing,), {"bot": None})))
    assert (match.view()["has_bot"], match.refusal(ADA, "add_bot")) == (False, "no_bot")


def test_the_host_clears_seats_and_the_last_to_leave_closes_the_room():
    match = Match(bots=1)
    match.send(BOB, "join")
    assert match.refusal(ADA, "remove_bot", seat=2) == "not_a_bot"
    match.send(ADA, "remove_bot", seat=1)
    match.send(ADA, "remove_player", player=BOB)
    assert (match.refusal(BOB, "join"), match.view(BOB)["barred"]) == ("removed", True)
    match.send(ADA, "leave")
    assert match.verified().summary.status == "abandoned"


def test_only_the_seat_to_move_may_move_and_not_even_the_server_in_its_place():
    match = Match.of(BOB)
    reasons = [match.refusal(who, "climb", by=1) for who in (BOB, CY, None)]
    assert reasons == ["not_your_turn", "seatless", "not_your_turn"]


def test_each_seat_sees_its_own_secret_and_a_spectator_none():
    match = Match.of(BOB)
    shown = [match.view(who)["game"]["secret"] for who in (ADA, BOB, CY, None)]
    assert shown == [*match.game.state.game.secrets, None, None]


def test_a_win_is_over_those_who_were_beaten():
    match = Match.of(BOB, CY).climb(a=1, b=2, c=1)
    wins = "climb2-wins"
    assert [seat["place"] for seat in match.view()["seats"]] == [2, 1, 3]
    assert match.scores() == [(wins, 0, []), (wins, 1, [ADA, CY]), (wins, 0, [])]


def test_a_ranked_match_scores_how_many_each_has_beaten():
    match = Match.ranked(ADA, BOB, CY)
    match.wait(0)
    assert [value for _, value, _ in match.climb(a=1, b=2, c=1).scores()] == [1, 2, 0]


def test_nothing_is_won_from_someone_who_never_moved_but_their_ranked_loss_counts():
    friendly, ranked = Match.of(BOB), Match.ranked(ADA, BOB)
    ranked.wait(0)
    for match in (friendly, ranked):
        match.send(ADA, "climb", by=1)
        match.send(BOB, "leave")
        assert match.view()["ending"] == "resigned"
    assert friendly.scores() == [None, ("climb2-wins", 0, [])]
    assert ranked.scores() == [None, ("climb2-ranked", 0, [])]


def test_among_three_a_walkover_is_rated_for_the_absentee_alone():
    match = Match.ranked(ADA, BOB, CY)
    match.wait(0)
    for player in (ADA, BOB):
        match.send(player, "climb", by=1)
    match.wait(MOVE_MS)
    assert match.scores() == [None, None, ("climb2-ranked", 0, [])]


def test_among_three_a_resignation_wins_the_others_nothing():
    friendly, ranked = Match.of(BOB, CY), Match.ranked(ADA, BOB, CY)
    ranked.wait(0)
    for match in (friendly, ranked):
        for player in (ADA, BOB, CY):
            match.send(player, "climb", by=1)
        match.send(BOB, "leave")
    assert friendly.scores() == [None, ("climb2-wins", 0, []), None]
    assert ranked.scores() == [None, ("climb2-ranked", 0, []), None]


def test_a_ranked_room_whose_player_does_not_come_has_no_result():
    match = Match.ranked(ADA, BOB)
    match.wait(0, [ADA])
    match.wait(NO_SHOW_MS + 1, [ADA])
    assert (match.view()["status"], match.scores()) == ("abandoned", [None])


def test_time_is_called_only_once_it_is_up():
    match = Match.of(BOB)
    match.wait(MOVE_MS - 1)
    assert match.refusal(None, "call_time") == "malformed"
    match.wait(1)
    view = match.view()
    assert (view["ending"], [seat["place"] for seat in view["seats"]]) == ("timed_out", [2, 1])


def test_an_outage_gives_the_mover_their_time_again():
    match = Match.of(BOB)
    match.now += 2 * MOVE_MS
    for command in match.referee.on_outage(match.game.state, match.now):
        match.play(None, command)
    match.wait(0)
    assert (match.view()["status"], match.view()["deadline"]) == ("playing", match.now + MOVE_MS)


def test_against_the_bot_there_is_no_clock_no_score_and_no_hurry():
    match = Match(bots=1, ready=True)
    assert (match.view()["deadline"], match.game.is_idle(match.now + 10**10)) == (None, False)
    while not match.view()["ending"]:
        match.send(ADA, "climb", by=2)
        for pause in () if match.view()["ending"] else (0, BOT_PAUSE_MS):
            match.wait(pause)
    assert (match.view()["game"]["heights"], match.scores()) == ([10, 4], [None, None])


def test_what_decide_does_to_the_game_does_not_outlast_it():
    class Meddling(Climbing):
        def decide(self, command, seat):
            self.heights[seat] += 5
            yield Climbed(seat, 1 + self.draws.below(2))

    match = Match.of(BOB, plugin=(plugin := plugin_of(Meddling)))
    for player in (ADA, BOB, ADA):
        match.send(player, "climb", by=1)
    match.seal()
    recovered = Aggregate.opened_by(decode(match.records[0]), {plugin.kind: plugin})
    for record in match.records:
        recovered.follow(record)
    assert answer_of(recovered, ADA).view == match.view(ADA)


@pytest.mark.limit("Moves in a turn-based match")
def test_a_match_that_never_ends_is_drawn():
    endless = type("Endless", (Climbing,), {"places": lambda self: None})
    view = Match.of(BOB, plugin=plugin_of(endless)).climb(a=1, b=2).view()
    assert (view["moves"], [seat["place"] for seat in view["seats"]]) == (10_000, [1, 1])


def test_a_view_reaches_a_page_as_json_has_it():
    shown = {"bids": {0: 7}, "sealed": {1}, "last": (2, 3)}
    sort = type("Bidding", (Climbing,), {"view": lambda *_: shown})
    view = Match.of(BOB, plugin=plugin_of(sort)).view()
    assert view["game"] == {"bids": {"0": 7}, "sealed": [1], "last": [2, 3]}


def test_the_kit_fails_a_game_that_never_ends(monkeypatch):
    for module in ("testing", "turns.decide"):
        monkeypatch.setattr(f"ludolog.sdk.{module}.MOST_MOVES", 50)
    endless = type("Endless", (Climbing,), {"places": lambda self: None})
    with pytest.raises(AssertionError, match="places gave None for 50 moves"):
        play_out(plugin_of(endless), Climbing.bot)


class Unseeded(Climbing):
    def __init__(self, seed, players):
        super().__init__(secrets.token_bytes(32), players)
        self.secrets[0] = self.draws.below(2**32)


class ChangedByLooking(Climbing):
    def view(self, seat):
        self.secrets[0] += 1
        return super().view(seat)


class SharingAList(Climbing):
    moves = []  # noqa: RUF012

    def evolve(self, event):
        super().evolve(event)
        self.moves.append(event.steps)

    def view(self, seat):
        return {"moves": self.moves}


@pytest.mark.parametrize("sort", [Unseeded, ChangedByLooking, SharingAList])
def test_the_kit_finds_a_game_that_a_crash_would_change(sort):
    with pytest.raises(AssertionError, match="would come back changed"):
        play_out(plugin_of(sort), Climbing.bot)


def test_the_kit_fails_when_the_game_does_something_else():
    def late():
        return given(Climbing, Climbed(0, 1), Climbed(1, 1))

    late().when(Climb(2)).then(Climbed(0, 2)).when(Climb("secret")).then_refused("too_late")
    for wrong in (
        lambda: late().when(Climb(2)).then(Climbed(1, 2)),
        lambda: late().when(Climb(2)).then_refused("too_late"),
        lambda: late().when(Climb("secret")).then(),
        lambda: late().when(Climb("secret")).then_refused("another"),
    ):
        with pytest.raises(AssertionError, match="Expected"):
            wrong()


def test_the_kit_finds_a_game_that_an_auditor_could_not_play_again():
    steps = iter(range(1, 100))
    fickle = type("Fickle", (Climbing,), {"decide": lambda _, __, at: [Climbed(at, next(steps))]})
    with pytest.raises(AssertionError, match="does not verify"):
        play_out(plugin_of(fickle), Climbing.bot)
