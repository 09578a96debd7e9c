"""An audited tournament in sentences and in JSON. All of it comes from playing its log again."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, Final

from ludolog.audit.tournaments import AuditedTournament, Fate
from ludolog.audit.verify import Report
from ludolog.cli.auditing import words
from ludolog.cli.auditing.labels import Labels, Names
from ludolog.contracts.leaves import Ruling
from ludolog.log.authorship import Act

Json = dict[str, Any]

FORMAT_NAMES: Final = {
    "single": "single elimination",
    "double": "double elimination",
    "round-robin": "round robin",
    "swiss": "Swiss",
    "arena": "arena",
    "heats": "heats",
    "contest": "timed contest",
}
_DEEDS: Final = {
    "amended": "changed the settings",
    "removed": "struck the entry of {entrant}",
    "seeded": "set the seeds",
    "paused": "paused the tournament",
    "resumed": "resumed the tournament",
    "disqualified": "disqualified {entrant}",
    "corrected": "corrected match {match} to the places {places}",
    "replayed": "had match {match} played again",
    "cancelled": "cancelled the tournament",
    "abandoned": "abandoned a game of match {match}",
    "postponed": "put off the start, for an outage",
}
_SEEDINGS: Final = {
    "draw": "The seeds were drawn from the seed that the ledger had committed to.",
    "hand": "The seeds are in the organisers' order, or else in the order of entry.",
    "rating": "The seeds follow ratings that are the server's word, and were not checked.",
}
_FATES: Final[dict[Fate, str]] = {
    "late": "Its own log shows that it ended later.",
    "running": "The ledger shows that it has not ended.",
    "unopened": "The ledger shows that the server never opened it.",
    "unknown": "It is not in this part. Only a whole export can show that it had not ended.",
    "wronged": "The file does not bear that out.",
}


class Account:
    """What is reported of one tournament."""

    def __init__(
        self, audited: AuditedTournament, struck: Mapping[str, list[Ruling]], names: Names
    ) -> None:
        self.id = audited.ended.game
        self.holds = audited.holds
        self.bulletin = audited.bulletin()
        self._audited = audited
        self._labels = Labels(names)
        self._in_full = self._labels.in_full
        games = [game for match in self.bulletin["matches"] for game in match["games"]]
        self._struck = [each for log in (self.id, *games) for each in struck.get(log, ())]

    def name(self, entrant: int) -> str:
        player = self.player(entrant)
        return self._labels.name(player) if player else f"bot {entrant + 1}"

    def player(self, entrant: int) -> str | None:
        player: str | None = self.bulletin["entrants"][entrant]["player"]
        return player

    def _entrant(self, entrant: int) -> str:
        player = self.player(entrant)
        return self._in_full(player) if player else self.name(entrant)

    def description(self) -> str:
        terms, status = self.bulletin["terms"], self.bulletin["status"]
        formats = " then ".join(FORMAT_NAMES[stage["format"]] for stage in terms["stages"])
        sort = "a rehearsal of " if terms["bots"] else ""
        why = " for want of players" if self.bulletin["ending"] == "too_few" else ""
        ended = words.moment(self._audited.ended.time)
        return f"{sort}{terms['game']}, {formats}, {status}{why} on {ended}"

    def warning(self) -> str | None:
        return None if self.holds else "This tournament is NOT proven. See the problems."

    def standings(self) -> Iterator[tuple[int | str, str, str]]:
        """Each place, with its player, and how they left if they did."""
        for entrant, place in self.bulletin["standings"] or ():
            status = self.bulletin["entrants"][entrant]["status"]
            yield place or "-", self._entrant(entrant), "" if status == "playing" else status

    def rulings(self) -> Iterator[tuple[str, str]]:
        for ruling, act in self._rulings_with_acts():
            deed = _DEEDS[ruling["type"]].format(
                entrant=None if ruling["entrant"] is None else self._entrant(ruling["entrant"]),
                match=ruling["match"],
                places=", ".join(str(place or "forfeit") for place in ruling["places"] or ()),
            )
            undone = ruling["undid"]
            undid = f", which undid {undone:,} later match{'es' * (undone > 1)}" if undone else ""
            by = self._in_full(ruling["by"]) if ruling["by"] else "The server"
            mark = (
                f" {'Signed' if act.signed else 'Unsigned'}, at {self._moment(act)}." if act else ""
            )
            yield words.moment(ruling["time"]), f"{by} {deed}{undid}.{mark}"

    def notes(self) -> Iterator[str]:
        """What the standings rest on, beside the games and the rulings."""
        yield f"Organised by {', '.join(map(self._in_full, self.bulletin['organisers']))}."
        if self.bulletin["stages"]:
            yield _SEEDINGS[self.bulletin["terms"]["seeding"]]
        yield from self._signatures()
        hows = Counter(match["how"] for match in self.bulletin["matches"])
        if hows["walkover"]:
            walkovers = words.count(hows["walkover"], "walkover")
            yield f"It had {walkovers}. That a player did not come is the server's word."
        for game, due, fate in self._audited.lapses:
            yield f"The attempt {game} lapsed, as not ended by {words.moment(due)}. {_FATES[fate]}"
        for ruling in self._struck:
            what = "The tournament" if ruling.game == self.id else f"Its game {ruling.game}"
            if ruling.verdict == "voided":
                yield f"{what} was {words.ruled(ruling)}. That does not change these standings."
            else:
                yield f"{what} ran on after a restore, so its seed may have been known."

    def _signatures(self) -> Iterator[str]:
        if self.bulletin["terms"]["signed"]:
            yield "It required signatures in its games."
        else:
            yield "It did not require signatures."
        entries = [each for each in self._audited.acts if each.type == "enter"]
        others = [it for it in self._audited.acts if it.type != "enter" and not it.rulings]
        for acts, sort in (
            (entries, "entries"),
            (others, "other commands of players and organisers"),
        ):
            if unsigned := [each for each in acts if not each.signed]:
                who = [f"{self._in_full(it.player)} at {self._moment(it)}" for it in unsigned]
                yield f"Unsigned {sort}, {len(unsigned):,} of {len(acts):,}: {words.listing(who)}."
            elif acts:
                yield f"All {sort} are signed."
        if self.bulletin["terms"]["seeding"] == "draw":
            names = words.listing([self._labels.name(it) for it in self._audited.contributors])
            yield f"{names or 'Nobody'} contributed to the seed."

    def _moment(self, act: Act) -> str | None:
        return self._labels.moment(self.id, act.step)

    def _rulings_with_acts(self) -> Iterator[tuple[Json, Act | None]]:
        """The server's own have no act."""
        acts = (act for act in self._audited.acts for _ in range(act.rulings))
        return ((it, next(acts) if it["by"] else None) for it in self.bulletin["rulings"])

    def _signing(self, act: Act | None) -> Json:
        return {"signed": bool(act and act.signed), "moment": act and self._moment(act)}

    def lines(self) -> Iterator[str]:
        yield f"{self.id}  {self.description()}"
        if warning := self.warning():
            yield f"  {warning}"
        for place, who, status in self.standings():
            yield f"  {place:>4}  {who}  {status}".rstrip()
        yield "  Rulings:" if self.bulletin["rulings"] else "  There were no rulings."
        yield from (f"    {time}  {sentence}" for time, sentence in self.rulings())
        yield from (f"  {note}" for note in self.notes())

    def as_json(self) -> Json:
        shown = self.bulletin
        return {
            "tournament": self.id,
            "ok": self.holds,
            "status": shown["status"],
            "ended": self._audited.ended.time,
            "terms": shown["terms"],
            "organisers": shown["organisers"],
            "standings": [
                {"place": place, "entrant": entrant, "player_id": self.player(entrant)}
                | {"status": shown["entrants"][entrant]["status"]}
                for entrant, place in shown["standings"] or ()
            ],
            "rulings": [
                each
                | {"player_id": None if each["entrant"] is None else self.player(each["entrant"])}
                | self._signing(act)
                for each, act in self._rulings_with_acts()
            ],
            "requires_signatures": shown["terms"]["signed"],
            "entries": [
                {"player_id": act.player} | self._signing(act)
                for act in self._audited.acts
                if act.type == "enter"
            ],
            "contributors": self._audited.contributors,
            "lapsed": [each._asdict() for each in self._audited.lapses],
            "struck": [each._asdict() for each in self._struck],
            "notes": list(self.notes()),
        }


def accounts_of(report: Report, names: Names) -> Iterator[Account]:
    """One at a time, since a bulletin is large once it is unpacked."""
    struck = defaultdict[str, list[Ruling]](list)
    for ruling in report.rulings:
        struck[ruling.game].append(ruling)
    return (Account(each, struck, names) for each in report.tournaments)
