"""The stated outcome of each slip, absence and ruling."""

import pytest

from ludolog.contracts.refusal import Refusal
from ludolog.sdk.rules import Context
from ludolog.tournament import commands
from ludolog.tournament.rules.decide import TournamentReferee
from tests.support.events import BOSS, GAMES, NOON, Event, player

SINGLE = [{"format": "single"}]
SERIES = {"discipline": "series", "first_to": 2}
CONTEST = {"format": "contest", "discipline": "solo", "seconds": 100, "attempts": 2}


def refusal_of(act, *arguments, **fields):
    with pytest.raises(Refusal) as raised:
        act(*arguments, **fields)
    return raised.value.detail


def reason_of(act, *arguments, **fields):
    return refusal_of(act, *arguments, **fields)["reason"]


def result(event, match):
    return event.t.match(match).places, event.t.match(match).how


@pytest.mark.parametrize(
    ("stages", "terms", "reason"),
    [
        (SINGLE, {"game": "dice"}, "no_such_discipline"),
        (SINGLE, {"starts_at": NOON - 600_000}, "start_is_past"),
        (SINGLE, {"starts_at": 2 * NOON}, "start_is_far"),
        (SINGLE, {"capacity": 2001}, "bad_field"),
        (SINGLE * 4, {}, "bad_field"),
        ([{"format": "contest"}], {}, "format_misfit"),
        ([{"format": "swiss", "discipline": "solo"}], {}, "format_misfit"),
        ([{"format": "heats", "discipline": "series"}], {}, "heat_too_large"),
        ([{"format": "heats", "heat_size": 4, **SERIES}], {}, "heat_is_one_game"),
        ([{"format": "arena", "seconds": 13 * 3600}], {}, "arena_too_long"),
        ([{"format": "round-robin", "groups": 9}], {}, "too_many_groups"),
        ([{"format": "round-robin"}], {"capacity": 201}, "too_many_matches"),
        ([{"format": "swiss", "advance": 4}], {}, "cut_after_last"),
        ([{"format": "swiss"}, *SINGLE], {}, "bad_cut"),
        ([{"format": "swiss", "advance": 17}, *SINGLE], {}, "bad_cut"),
        ([{"format": "round-robin", "groups": 3, "advance": 4}, *SINGLE], {}, "uneven_cut"),
        ([{"format": "double", "advance": 2}, *SINGLE], {}, "knockout_not_last"),
        ([CONTEST], {"seeding": "rating"}, "no_ratings"),
        ([CONTEST], {"bots": 4}, "no_rehearsal"),
    ],
)
def test_an_impossible_setting_is_refused_with_its_reason(stages, terms, reason):
    assert reason_of(Event, stages, **terms) == reason


def test_those_who_do_not_check_in_are_left_out_and_an_outage_gives_them_time():
    event = Event(SINGLE, 4, start=False, check_in_minutes=10)
    assert reason_of(event.send, "check_in", by=player(0)) == "check_in_not_open"
    event.wait(3540)
    for number in (0, 1):
        event.send("check_in", by=player(number))
    event.send("enter", by=player(4))
    event.now += 600_000
    [postpone] = TournamentReferee(GAMES).on_outage(event.t, event.now)
    event.play(postpone)
    assert not list(TournamentReferee(GAMES).on_outage(event.t, event.now))
    event.wait(239)
    event.send("check_in", by=player(2))
    event.wait(1)
    assert (event.t.stages[0].seeds, event.t.with_status("absent")) == ([0, 1, 2, 4], [3])


def test_with_too_few_at_the_start_it_is_cancelled():
    event = Event(SINGLE, 1, start=False)
    assert reason_of(event.send, "start") == "too_few_entrants"
    event.wait(3600)
    assert (event.t.ending, event.log.summary.status) == ("too_few", "abandoned")


def test_seeds_come_by_hand_by_rating_or_from_the_seed():
    event = Event(SINGLE, 4, start=False)
    event.send("seed", order=[3, 1], acts=0)
    assert reason_of(event.send, "seed", order=[0], acts=0) == "organiser_was_faster"
    event.send("start")
    assert event.t.stages[0].seeds == [3, 1, 0, 2]

    event = Event(SINGLE, 4, seeding="rating")
    event.play(commands.Rate([900, None, 1200, 1000]))
    assert event.t.stages[0].seeds == [2, 3, 0, 1]

    draws = [Event(SINGLE, 9, seed, seeding="draw").t.stages[0].seeds for seed in (1, 1, 2)]
    assert draws[0] == draws[1] != draws[2]


def test_a_double_no_show_puts_both_out_and_gives_the_next_opponent_a_bye():
    event = Event([{"format": "double"}], 4)
    event.end(event.call("1-upper-1-1"), {})
    event.end(event.call("1-upper-1-2"), {2: None})
    assert result(event, "1-upper-1-2") == ([0, 1], "walkover")
    assert event.open_matches() == {"1-final-1-1": [2, 1]}
    assert event.play_out() == [(1, 1), (2, 2), (0, 3), (3, 3)]
    assert event.t.match("1-final-2-1").winner == 1


def test_a_no_show_is_not_paired_again_until_they_come_back():
    event = Event([{"format": "swiss", "rounds": 3}], 4)
    event.end(event.call("1-main-1-1"), {0: None})
    event.win("1-main-1-2", 1)
    assert event.open_matches() == {"1-main-2-1": [0, 1]}
    event.send("enter", by=player(2))
    event.win("1-main-2-1", 0)
    assert sorted(map(sorted, event.open_matches().values())) == [[0, 3], [1, 2]]


def test_nobody_loses_by_walkover_during_a_pause_and_a_pause_ends_by_itself():
    event = Event(SINGLE, 2)
    event.send("pause")
    event.end(event.call("1-final-1-1"), {0: None})
    assert not event.open_matches()
    event.wait(24 * 3600)
    assert event.open_matches() == {"1-final-1-1": [0, 1]}


def test_an_abandoned_game_is_played_once_more_and_then_both_lose():
    event = Event(SINGLE, 2)
    for _ in range(2):
        event.end(event.call("1-final-1-1"), {0: None, 1: None})
    assert result(event, "1-final-1-1") == ([0, 0], "void")
    assert [it.verdict for it in event.t.rulings] == ["abandoned"] * 2
    assert event.t.standings == [(0, 2), (1, 2)]


@pytest.mark.parametrize(
    ("format_", "winners", "outcome"),
    [
        ("single", [1, 1], ([2, 1], "played")),
        ("single", [1, None, None], ([2, 1], "played")),
        ("single", [1, 0, None, None, 1], ([2, 1], "played")),
        ("single", [None] * 5, ([1, 2], "seed")),
        ("round-robin", [0, 1, None], ([1, 1], "played")),
    ],
)
def test_a_series_alternates_seats_and_settles_draws(format_, winners, outcome):
    event = Event([{"format": format_, **SERIES}], 2)
    [match] = event.open_matches()
    for number, winner in enumerate(winners):
        call = event.call(match)
        assert call.seats[0] == number % 2
        event.end(call, {it: 1 + (winner not in (it, None)) for it in call.seats})
    assert result(event, match) == outcome


def test_a_correction_says_what_it_undoes_and_nobody_is_called_while_a_void_game_runs():
    event = Event(SINGLE, 8)
    for match, pair in [*event.open_matches().items(), ("1-upper-2-1", [0]), ("1-upper-2-2", [1])]:
        event.win(match, min(pair))
    final = event.call("1-final-1-1")
    event.rule("correct", "1-upper-1-1", places=[1, 0])
    asked = refusal_of(event.rule, "correct", "1-upper-1-2", places=[2, 1])
    assert asked == {"reason": "would_undo", "count": "2", "matches": "1-upper-2-1,1-final-1-1"}

    event.rule("correct", "1-upper-1-2", places=[2, 1], undoes=2)
    assert not event.open_matches()
    assert [it.call_off for it in event.log.awaited if hasattr(it, "call_off")] == [True]
    event.end(final, {0: 1, 1: 2})
    assert event.open_matches() == {"1-upper-2-1": [0, 4]}
    assert event.bulletin()["rulings"][-1]["undid"] == 2
    assert reason_of(event.rule, "correct", "1-upper-2-1", places=[1, 1]) == "needs_a_winner"
    assert reason_of(event.rule, "correct", "1-upper-2-1", places=[1, 3]) == "bad_places"


def test_a_correction_in_a_group_undoes_the_top_cut_only_if_it_changes_the_seeds():
    event = Event([{"format": "round-robin", "groups": 2, "advance": 2}, *SINGLE], 6)
    assert event.play_out() == [(0, 1), (1, 2), (3, 3), (2, 3), (4, 5), (5, 5)]
    between = {tuple(sorted(it.players)): it for it in event.t.stages[0].matches.values()}

    def upset(pair, **fields):
        places = [1 + (it == pair[0]) for it in between[pair].players]
        event.rule("correct", between[pair].id, places=places, **fields)

    upset((2, 5))
    assert event.t.standings == [(0, 1), (1, 2), (3, 3), (5, 3), (4, 5), (2, 5)]
    upset((0, 3), undoes=1)
    assert (event.t.status, event.open_matches()) == ("playing", {"2-final-1-1": [3, 1]})


def test_results_become_final_after_the_time_for_appeals():
    event = Event(SINGLE, 3, appeal_seconds=60)
    event.play_out()
    event.wait(59)
    event.send("disqualify", player=player(0))
    event.wait(59)
    assert not event.log.ended
    event.wait(1)
    placed = [(it.player_id, it.place) for it in event.log.summary.players]
    assert placed == [(player(1), 1), (player(2), 2), (player(0), None)]


def test_only_the_game_that_was_asked_for_is_credited_and_only_once():
    event = Event(SINGLE, 2)
    outcome = event.outcome(event.call("1-final-1-1"), {0: 1, 1: 2})
    outcome.opening["seats"][1]["handicap"] = {"attack": 10, "rows": 12}
    with pytest.raises(Refusal, match="other terms"):
        event.play(commands.Credit(outcome))
    del outcome.opening["seats"][1]["handicap"]
    with pytest.raises(Refusal, match="Only the server"):
        event.log.apply(Context(event.now, BOSS), commands.Credit(outcome))
    event.play(commands.Credit(outcome))
    with pytest.raises(Refusal, match="not waiting"):
        event.play(commands.Credit(outcome))


def test_a_contest_counts_the_best_of_so_many_attempts_that_end_in_time():
    event = Event([CONTEST], 2, grace_seconds=10)
    attempt = lambda number, **fields: event.send("attempt", by=player(number), **fields)  # noqa: E731
    assert reason_of(attempt, 0, preferences={"note": "free text"}) == "bad_field"
    for value in (70, 50):
        attempt(0)
        assert reason_of(attempt, 0) == "attempt_open"
        event.end(*event.t.calls.values(), {0: 1}, value)
    assert reason_of(attempt, 0) == "no_attempt_left"
    event.send("pause")
    event.wait(500)
    event.send("resume")
    event.wait(99)
    for number in (2, 3):
        event.send("enter", by=player(number))
    for number in (1, 2, 3):
        attempt(number)
    in_time, late, endless = event.t.calls.values()
    event.wait(11)
    event.end(in_time, {1: 1}, 80)
    event.wait(1)
    event.end(late, {2: 1}, 90)
    event.play(commands.Lapse(endless.game))
    assert event.t.standings == [(1, 1), (0, 2), (2, 3), (3, 3)]
    assert list(event.t.lapsed) == [endless.game]


@pytest.mark.parametrize("stage", [CONTEST, {"format": "swiss"}, {"format": "heats"}])
def test_nobody_is_first_if_nobody_has_played(stage):
    event = Event([stage], 2)
    for call in list(event.t.calls.values()):
        event.end(call, {})
    event.wait(100)
    assert event.t.standings == [(0, 2), (1, 2)]


def test_a_bot_makes_no_attempt_since_it_would_score_as_a_person():
    event = Event([CONTEST], 1)
    event.send("enter", by=player(1), bot=True)
    with pytest.raises(Refusal, match="takes no bots"):
        event.send("attempt", by=player(1))


def test_an_arena_shares_the_waiting_and_takes_latecomers():
    event = Event([{"format": "arena", "seconds": 300}], 2)
    event.send("enter", by=player(2))
    while event.t.status == "playing":
        event.wait(5)
        event.play_out()
    games = [sum(row[3:6]) for row in event.bulletin()["tables"][0][0]]
    assert min(games) > 0.8 * max(games) > 10


def test_the_better_half_of_each_heat_goes_on():
    event = Event([{"format": "heats", "heat_size": 4}], 7)
    assert list(event.open_matches().values()) == [[0, 3, 4], [1, 2, 5, 6]]
    assert event.play_out() == [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 5), (6, 5)]
    assert refusal_of(event.rule, "correct", "1-main-1-1", places=[1, 3, 2])["count"] == "1"


def test_a_heat_begins_again_without_someone_who_is_disqualified():
    event = Event([{"format": "heats"}], 4)
    spoilt = event.call("1-main-1-1")
    event.send("disqualify", player=player(1))
    event.end(spoilt, dict.fromkeys(spoilt.seats))
    assert event.call("1-main-1-1").seats == [0, 2, 3]
    assert event.play_out() == [(0, 1), (2, 2), (3, 3), (1, None)]


def test_one_that_is_started_early_is_dated_by_its_start():
    assert Event(SINGLE, 2).bulletin()["terms"]["starts_at"] == NOON


def test_cancelling_ends_the_log_once_its_games_have_ended():
    event = Event(SINGLE, 2)
    call = event.call("1-final-1-1")
    assert reason_of(event.send, "cancel", by=player(0)) == "organisers_only"
    event.send("cancel")
    assert (reason_of(event.send, "pause"), event.log.ended) == ("tournament_cancelled", False)
    event.end(call, {0: None, 1: None})
    assert event.log.summary.status == "abandoned"
