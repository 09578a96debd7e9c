import json

import pytest

from ludolog.contracts.leaves import Ruling
from ludolog.contracts.packing import pack, unpack
from ludolog.contracts.refusal import Refusal
from ludolog.duplicate.contracts.commands import Deal
from ludolog.duplicate.contracts.turns import Move
from ludolog.duplicate.game.contest import Draft
from ludolog.duplicate.game.history import History
from ludolog.duplicate.game.referee import DuplicateReferee
from ludolog.duplicate.game.results import lexicon_number
from ludolog.duplicate.game.rules import versions
from ludolog.duplicate.words.lexicon import Lexicon
from ludolog.duplicate.words.shelf import Shelf
from ludolog.log.record import LARGEST_RECORD
from ludolog.log.verify import Sound, verify_game
from ludolog.projections.tables import Database
from tests.support.cached import reopened
from tests.support.duplicate import SHELF, Sitting
from tests.support.exports import log_of
from tests.support.forgery import first_event, first_step, forged
from tests.support.games import GAMES, with_rules
from tests.support.runs import ADA, BOB, CY, types

SHEET = [
    {"rack": "AEINRST", "word": "RATINES", "coord": "H4"},
    {"rack": "KWYOULE", "word": "KWYR", "coord": "4E"},
]


def refusal(sitting, actor, kind, /, **fields):
    with pytest.raises(Refusal) as refused:
        sitting.send(actor, kind, **fields)
    return refused.value


def table(*guests, **options):
    sitting = Sitting(table=True, **options)
    for guest in guests:
        sitting.send(guest, "join")
    sitting.send(ADA, "next", rack="AEINRST" if options.get("typed") else None)
    return sitting


def due(sitting, outage=False):
    referee, contest = DuplicateReferee(None), sitting.game.state
    commands = (
        referee.on_outage(contest, sitting.now) if outage else referee.due(contest, sitting.now, {})
    )
    return types([event for command in commands for event in sitting.play(None, command)])


def test_a_game_of_tops_scores_100_percent_and_verifies():
    sitting = Sitting(formula="joker-7et8").finish()
    view, score = sitting.view(), sitting.game.summary.players[0].score
    assert view["standings"][0]["total"] == view["tops"] > 500
    assert (score.board, score.value) == ("duplicate-joker-7et8", 10_000)
    assert isinstance(verify_game(log_of(sitting), GAMES), Sound)


def test_prepare_keeps_the_better_move_and_carries_no_bonus_over():
    sitting = Sitting(sheet=SHEET)
    unknown = refusal(sitting, ADA, "prepare", word="TSRNIEA")
    assert unknown.message == "TSRNIEA is not in the lexicon fr."
    for word, tried, kept in [("an", 4, 4), ("rat", 6, 6), ("an", 4, 6)]:
        sitting.send(ADA, "prepare", word=word, coord="h 8")
        you = sitting.view()["you"]
        assert (you["tried"]["score"], you["prepared"]["score"]) == (tried, kept)
    sitting.send(ADA, "validate")
    assert sitting.view()["standings"][0]["negative"] == 6 - 66


def test_a_sheets_words_are_valid_and_its_move_goes_on_the_board():
    sitting = Sitting(sheet=SHEET)
    sitting.send(ADA, "validate")
    sitting.send(ADA, "next")
    sitting.send(ADA, "validate", word="KWYR", coord="4E")
    view = sitting.view()
    assert (view["status"], view["board"][7]) == ("finished", "...RATINES.....")
    assert view["you"]["results"][1]["score"] == view["turns"][1]["placed"]["score"] == 31
    assert sitting.game.changed_summary().players[0].score is None


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"number": 501}, "number"),
        ({"number": 3, "formula": "joker"}, "formula normal"),
        ({"number": 3, "sheet": SHEET}, "Choose one"),
        ({"typed": True}, "for tables"),
        ({"seconds": 7}, "seconds"),
        ({"lexicon": "ods9"}, "fr"),
        ({"topping": True, "competition": True}, "Topping"),
        ({"sheet": [SHEET[0], SHEET[0]]}, "Move 2"),
        ({"sheet": [{"rack": "ABC"}]}, "its word"),
    ],
)
def test_options_that_cannot_be_are_refused(options, cause):
    with pytest.raises(Refusal, match=cause):
        Sitting(**options)


def test_at_time_out_the_prepared_move_is_submitted_and_a_late_one_refused():
    sitting = Sitting(seconds=60)
    top = sitting.top
    sitting.send(ADA, "prepare", **top)
    sitting.now += 59_999
    assert not due(sitting)
    assert refusal(sitting, None, "close").code == "forbidden"
    sitting.now += 1
    assert refusal(sitting, ADA, "validate").code == "wrong_state"
    assert due(sitting) == ["move_closed"]
    assert sitting.view()["standings"][0]["percent"] == 10_000
    sitting.send(ADA, "next")
    assert refusal(sitting, ADA, "validate", **top, move=1).code == "wrong_state"


def test_an_outage_leaves_time_to_answer():
    sitting = Sitting(seconds=60)
    assert not due(sitting, outage=True)
    sitting.now += 600_000
    assert due(sitting, outage=True) == ["clock_extended"]
    assert sitting.view()["deadline"] == sitting.now + 20_000


def test_only_a_solo_game_with_no_clock_running_is_saved():
    timed = Sitting(seconds=60)
    assert not timed.game.is_saved
    timed.send(ADA, "validate")
    assert timed.game.is_saved
    assert not timed.game.is_idle(timed.now + 10**11)
    assert table().game.is_idle(timed.now + 7 * 3_600_000)


def test_a_pause_stops_the_clock_and_the_play():
    sitting = table(BOB, seconds=60)
    assert refusal(sitting, BOB, "pause").code == "forbidden"
    sitting.now += 10_000
    sitting.send(ADA, "pause")
    sitting.now += 500_000
    assert not due(sitting)
    assert "paused" in refusal(sitting, BOB, "validate").message
    sitting.send(ADA, "resume")
    assert sitting.view()["deadline"] == sitting.now + 50_000


def test_in_competition_words_are_judged_when_the_move_closes():
    sitting = table(BOB, typed=True)
    sitting.send(ADA, "validate", word="TSRNIEA")
    sitting.send(BOB, "prepare", word="TSRNIEA")
    assert "unknown" not in json.dumps(sitting.view(BOB)["you"])
    sitting.send(BOB, "validate", word="AN")
    bob, ada = sitting.view(CY)["standings"]
    assert (bob["player_id"], bob["total"]) == (BOB, 4)
    assert (ada["total"], ada["last"]["unknown"]) == (0, ["TSRNIEA"])


def test_typed_racks_must_be_in_the_bag_and_have_a_move():
    sitting = Sitting(table=True, typed=True, host_plays=False)
    assert refusal(sitting, ADA, "next", rack="KKAEIOU").detail["tiles"] == "K"
    sitting.send(ADA, "next", rack="kwxz", draw="irregular")
    assert (sitting.view()["status"], sitting.view()["no_move"]) == ("waiting", "KWXZ")
    sitting.send(BOB, "join")
    assert sitting.finish(BOB).view()["standings"][0]["percent"] == 10_000
    assert isinstance(verify_game(log_of(sitting), GAMES), Sound)


@pytest.mark.parametrize(("players", "finders", "bonus"), [(16, 1, 10), (16, 2, 0), (15, 1, 0)])
def test_a_solo_needs_16_players_and_one_finder(players, finders, bonus):
    guests = [f"{number:016x}" for number in range(players - 1)]
    sitting = table(*guests)
    for guest in guests[:finders]:
        sitting.send(guest, "validate", **sitting.top)
    sitting.send(ADA, "close")
    view = sitting.view()
    assert view["standings"][0]["negative"] == bonus
    assert view["turns"][0]["finders"] == finders
    assert [each["rank"] for each in view["standings"][:3]] == [1, 3 - finders, finders + 1]


@pytest.mark.limit("Players at a table")
def test_a_latecomer_has_zeros_a_leaver_is_not_waited_for_and_250_is_full():
    sitting = table(BOB)
    sitting.send(ADA, "validate")
    sitting.send(BOB, "leave")
    sitting.send(CY, "join")
    assert [each["score"] for each in sitting.view(CY)["you"]["results"]] == [0]
    for number in range(247):
        sitting.send(f"{number:016x}", "join")
    assert refusal(sitting, "d" * 16, "join").code == "room_full"


def test_the_records_of_a_full_table_fit_whatever_is_played():
    """The longest results: the most points, and nine words that are not known."""
    sitting = table(*(f"{number:016x}" for number in range(249)))
    worst = Move("15A", "A" * 15, 1999)
    for player in sitting.game.state.players.values():
        player.draft = Draft(worst, [worst.word] * 9)
    sitting.seal()
    sitting.send(ADA, "close")
    sitting.send(ADA, "quit")
    sitting.seal()
    assert len(sitting.game.summary.players) == 250
    assert max(map(len, sitting.records)) < LARGEST_RECORD // 2


def test_topping_ends_a_move_at_its_top_and_ranks_by_time():
    sitting = table(BOB, topping=True)
    while not sitting.game.ended:
        for who in (BOB, ADA):
            sitting.now += 2000
            sitting.send(who, "prepare", **sitting.top)
        if not sitting.game.changed_summary() or sitting.view()["status"] == "review":
            sitting.send(ADA, "next")
        sitting.seal()
    scores = [(each.player_id, each.score.value) for each in sitting.game.summary.players]
    assert scores == [(BOB, 2000), (ADA, 4000)]


@pytest.mark.parametrize("how", ["aids", "target", "quit", "number"])
def test_what_makes_a_game_unranked(how):
    sitting = Sitting(target=how == "target", number=7 if how == "number" else None)
    assert (sitting.view()["target"] is not None) == (how == "target")
    if how in ("aids", "quit"):
        sitting.send(ADA, "use_aids" if how == "aids" else "quit")
        sitting.seal()
    assert sitting.finish().game.summary.players[0].score is None


def test_no_view_depends_on_a_top_or_on_anothers_move_before_it_closes():
    """Two games that differ in nothing else must look the same."""
    one, other = (table(BOB) for _ in range(2))
    for sitting in (one, other):
        sitting.send(ADA, "close")
        sitting.send(ADA, "next")
    one.send(BOB, "validate", **one.top)
    other.send(BOB, "validate")
    contest = other.game.state
    secret = contest.turns[1:]
    contest.turns[1:] = [type(secret[0])(**unpack(pack(secret[5])) | _rack_of(secret[0]))]
    contest.shown.clear()
    for viewer in (ADA, CY, None):
        assert one.view(viewer) == other.view(viewer)
    assert one.game.rules.summary(one.game.state) == other.game.rules.summary(contest)
    assert one.view(BOB) != other.view(BOB)


def _rack_of(turn):
    return {"rack": turn.rack, "draw": turn.draw}


def test_a_player_cannot_deal():
    with pytest.raises(Refusal, match="Only the server"):
        table(typed=True).play(ADA, Deal([]))


def test_a_game_played_offline_is_handed_in_whole():
    tops = [turn["placed"] for turn in Sitting(number=452).finish().view()["turns"]]
    answers = [{"word": move["word"], "coord": move["coord"]} for move in tops]
    answers[1:3] = [None, {"word": "ZZZ", "coord": "A1"}]
    sitting = Sitting(seed=1, number=452)
    assert "moves" in refusal(sitting, ADA, "hand_in", answers=answers[1:]).message
    sitting.send(ADA, "hand_in", answers=answers)
    assert sitting.view()["standings"][0]["negative"] == -tops[1]["score"] - tops[2]["score"]
    assert isinstance(sitting.verified(), Sound)


def test_verify_solves_again_and_catches_a_lowered_top():
    def lower(records):
        number, step = first_step(records, lambda step: step[2]["type"] == "deal")
        for turns in (step[2]["turns"], first_event(records, "dealt")[1]["turns"]):
            turns[2]["top"] -= 1
        return number

    log, number = forged(Sitting().finish(), lower)
    problem = verify_game(log, GAMES)
    assert (problem.record, problem.unchecked) == (number, False)
    assert problem.message.startswith("Move 3 ")


def test_verify_asks_for_a_missing_lexicon_by_name_and_hash(tmp_path):
    words = SHELF.named("fr").text.decode().split()
    owned, lexicon = Shelf(tmp_path), Lexicon.of("club", "fr", [w for w in words if len(w) < 4])
    owned.add(lexicon)
    sitting = Sitting(shelf=owned, lexicon="club").finish()
    problem = verify_game(log_of(sitting), GAMES)
    assert problem.unchecked
    assert f"club, whose SHA-256 is {lexicon.id.hash}" in problem.message
    assert len(sitting.view()["turns"]) > 30, "more than one deal"
    assert isinstance(verify_game(log_of(sitting), with_rules("duplicate", versions(owned))), Sound)


def test_only_a_first_unaided_attempt_is_compared():
    history = History(database := Database())

    def play(player, seed, ending):
        sitting = Sitting(seed, player=player, number=9)
        history.fold(sitting.game.id, seed, sitting.game.summary)
        while ending and not sitting.game.ended:
            sitting.send(player, "validate", **(sitting.top if ending == "tops" else {}))
            if sitting.view(player)["status"] == "review":
                sitting.send(player, "next")
            sitting.seal()
        if ending:
            history.fold(sitting.game.id, seed, sitting.game.summary)

    for attempt in [(ADA, 1, "zeros"), (ADA, 2, "tops"), (BOB, 3, "tops"), (CY, 4, None)]:
        play(*attempt)
    play(CY, 5, "tops")
    reloaded, french = History(reopened(database)), lexicon_number(SHELF.named("fr").id)
    for each in (history, reloaded):
        ada, bob, cy = (each.of(player, french) for player in (ADA, BOB, CY))
        line = ada.numbered[0]
        assert (line.attempts, line.first.percent, line.best.percent) == (2, 0, 10_000)
        assert [(it.numbered[0].rank, it.numbered[0].of) for it in (ada, bob, cy)] == [
            (2, 2),
            (1, 2),
            (None, 2),
        ]
        assert [len(it.saved) for it in (ada, bob, cy)] == [0, 0, 1]
        assert not each.of(ADA, french + 1).numbered
        assert [(it.number, it.game_id) for it in cy.under_way] == [(9, cy.saved[0].game_id)]
        assert each.unfinished(CY, (french, 9)) == [cy.saved[0].game_id]
        assert (each.unfinished(CY, (french, 8)), each.unfinished(ADA)) == ([], [])
        for _ in range(2):
            each.strike(Ruling("voided", bob.numbered[0].first.game_id, 0))
        lines = [each.of(player, french).numbered[0] for player in (ADA, BOB)]
        assert [(it.rank, it.of) for it in lines] == [(1, 1), (None, 1)]
