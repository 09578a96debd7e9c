"""How each event changes a game."""

from msgspec.structs import replace

from ludolog.duplicate.arbitration.judging import reading
from ludolog.duplicate.arbitration.scorebook import Scorebook
from ludolog.duplicate.contracts import arbitration as acts
from ludolog.duplicate.contracts import events
from ludolog.duplicate.contracts.commands import TURNS_IN_A_DEAL
from ludolog.duplicate.contracts.events import Result
from ludolog.duplicate.contracts.slips import Slip
from ludolog.duplicate.game.contest import PASSED, Contest, Draft, Player, is_top, new_stock
from ludolog.sdk import Event, GameAbandoned, PlayerId, Relay


def evolve(contest: Contest, event: Event) -> None:
    if event.relay is Relay.AS_VIEW:
        contest.shown = {}
    contest.rulings += isinstance(event, acts.Ruling)
    for part in (_evolve_players, _evolve_course, _evolve_clock, _evolve_officials):
        part(contest, event)
    if contest.scorebook:
        _evolve_seats(contest, contest.scorebook, event)
        _evolve_slips(contest, contest.scorebook, event)


def _evolve_course(contest: Contest, event: Event) -> None:
    match event:
        case events.GameOpened():
            _open(contest, event)
        case events.MoveAsked(rack):
            contest.status, contest.asked_rack, contest.no_move = "dealing", rack, None
            contest.has_begun = True
        case events.Dealt(turns):
            contest.turns += turns
            contest.all_dealt = not contest.deals_singly and len(turns) < TURNS_IN_A_DEAL
        case events.RackPassed():
            _rest(contest)
            contest.no_move = contest.asked_rack
        case events.MoveOpened():
            contest.status, contest.began = "thinking", contest.began or event.time
        case events.MoveClosed() if contest.scorebook:
            contest.status = "choosing"
        case events.MoveClosed():
            _lay_word(contest)
        case events.HandedIn():
            contest.handed_in = True
        case events.GameEnded():
            contest.status, contest.quit = "finished", event.quit
        case GameAbandoned():
            contest.status, contest.quit, contest.abandoned = "finished", True, True
        case acts.Ruling():
            _evolve_control(contest, event)


def _evolve_control(contest: Contest, event: acts.Ruling) -> None:
    closed = len(contest.finders)
    match event:
        case acts.WordPlaced(move, stays):
            top = move.score if contest.scorebook else contest.turn.top
            contest.turns[closed] = replace(contest.turn, placed=move, stays=stays, top=top)
            _lay_word(contest)
        case acts.WordTakenBack():
            contest.finders.pop()
            contest.status, contest.played_out, contest.no_move = "choosing", False, None
            contest.stock = contest.stock_after(closed - 1)
            _undeal(contest, closed)
        case acts.RackTakenBack():
            _rest(contest)
            _undeal(contest, closed)
        case acts.PlayedOut():
            _rest(contest)
            contest.played_out = True


def _open(contest: Contest, opened: events.GameOpened) -> None:
    lexicon, options = opened.lexicon, opened.options
    contest.host, contest.lexicon, contest.options = opened.host, lexicon, options
    contest.stock, rehearsal = new_stock(lexicon, options), new_stock(lexicon, options)
    for cue in options.sheet or ():
        contest.allowed.update(rehearsal.follow(cue))
    if options.arbitration:
        contest.scorebook = Scorebook(options.arbitration)
    contest.deals_singly = options.typed or bool(options.arbitration and contest.has_secret_seed)
    contest.allows_aids = options.allows_aids


def _rest(contest: Contest) -> None:
    contest.status = "review" if contest.finders else "waiting"


def _lay_word(contest: Contest) -> None:
    turn, contest.status = contest.turn, "review"
    contest.stock.play(turn.rack, turn.placed, turn.stays)
    last = [each.results[-1] for each in contest.players.values() if each.results]
    contest.finders.append(sum(is_top(result, turn) for result in last))


def _undeal(contest: Contest, kept: int) -> None:
    """Racks that were dealt ahead no longer follow, unless the game's words are set."""
    if contest.has_secret_seed:
        del contest.turns[kept:]
        contest.all_dealt, contest.deals_singly = False, True


def _evolve_clock(contest: Contest, event: Event) -> None:
    match event:
        case events.MoveOpened(time):
            seconds, contest.opened = contest.options.seconds, time
            contest.deadline = seconds and time + 1000 * seconds
        case events.ClockPaused(time):
            contest.paused = time
            contest.pauses += 1
        case events.ClockResumed(time):
            pause, contest.paused = time - (contest.paused or time), None
            contest.opened += 0 if contest.counts_pauses else pause
            contest.deadline = contest.deadline and contest.deadline + pause
        case events.ClockExtended(deadline):
            contest.deadline = deadline
        case events.MoveClosed() | acts.RackTakenBack() | events.GameEnded() | GameAbandoned():
            contest.deadline = contest.paused = None


def _evolve_players(contest: Contest, event: Event) -> None:
    players = contest.players
    match event:
        case events.PlayerJoined(who):
            missed = 0 if contest.scorebook else len(contest.finders)
            players.setdefault(who, Player([PASSED] * missed)).left = False
            players[who].joins_and_aids += 1
        case events.PlayerLeft(who):
            players[who].left = True
        case events.AidsUsed(who):
            players[who].aided = True
            players[who].joins_and_aids += 1
        case events.MovePrepared(who, move, unknown, kept):
            draft = players[who].draft
            draft.tried, draft.tries = move, draft.tries + 1
            if kept:
                draft.prepared, draft.unknown = move, unknown
        case events.Answered(who, ms):
            players[who].draft.answered_ms = ms
        case events.MoveClosed(results):
            for who, player in players.items():
                player.results += [] if contest.scorebook else [results[who]]
                player.draft = Draft()
        case acts.RackTakenBack():
            for player in players.values():
                player.draft = Draft()


def _evolve_officials(contest: Contest, event: Event) -> None:
    match event:
        case acts.AidsRuled(allowed):
            contest.allows_aids = allowed
        case acts.Volunteered(who):
            contest.volunteers.append(who)
        case acts.Appointed(who) | acts.Dismissed(who):
            contest.volunteers = [each for each in contest.volunteers if each != who]
            contest.correctors = [each for each in contest.correctors if each != who]
            if isinstance(event, acts.Appointed):
                contest.correctors.append(who)
            else:
                contest.dismissed.add(who)


def _evolve_seats(contest: Contest, book: Scorebook, event: Event) -> None:
    match event:
        case acts.Seated(tables, first, player):
            for table in tables:
                book.seat(table, first, player)
        case acts.Attended(table, first, last):
            book.seats[table].first, book.seats[table].last = first, last
        case acts.Renumbered(table, to):
            book.renumber(table, to)
        case acts.Unseated(table):
            if who := book.seats.pop(table).player:
                del contest.players[who]
                contest.barred |= {who} - {contest.host}


def _evolve_slips(contest: Contest, book: Scorebook, event: Event) -> None:
    match event:
        case events.MoveClosed(results):
            book.positions.append(contest.stock.position(contest.turn.rack))
            _file_answers(book, results)
        case acts.WordPlaced(move):
            book.tops.append(move.score)
        case acts.WordTakenBack():
            book.tops.pop()
        case acts.RackTakenBack() if len(book.positions) > len(book.tops):
            book.forget_last_move()
        case acts.SlipRecorded(move, tables, slip):
            for table in tables:
                book.file(move, table, slip)
        case acts.SlipRetracted(move, table):
            del book.seats[table].slips[move]
        case acts.WordRuled(word, valid):
            book.rulings[word] = valid
            (contest.allowed.add if valid else contest.allowed.discard)(word)
        case events.GameEnded() | GameAbandoned():
            book.is_final = True


def _file_answers(book: Scorebook, results: dict[PlayerId, Result]) -> None:
    number, position = len(book.positions), book.positions[-1]
    for table, seat in book.seats.items():
        if seat.player and (move := (result := results[seat.player]).move):
            move = reading(position, move.word, move.coord, book.settings)
            book.file(number, table, Slip(move, result.unknown), "phone")
        elif seat.player and seat.absence(number) == "missing":
            book.file(number, table, Slip(None, [], zero="no_slip"), "phone")
