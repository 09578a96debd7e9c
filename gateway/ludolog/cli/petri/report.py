"""An analysis in words."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from ludolog.cli.petri.files import about_the_skeleton
from ludolog.petri import Analysis, Counts, Feature, Marking, Net, TokenGame
from ludolog.petri.analysis.answers import Invariants, Verdict, Witness

_MOST_ITEMS: Final = 30
_MOST_INVARIANTS: Final = 10
_LABEL_WIDTH: Final = 24
_WIDTH: Final = 100
_QUESTIONS: Final = {
    "bounded": "Bounded",
    "safe": "Safe",
    "deadlock": "Can deadlock",
    "no_dead_transitions": "No dead transitions",
    "live": "Live",
    "reversible": "Reversible",
    "conservative": "Conservative",
    "weighted_conservative": "  with weights",
    "reachable": "  reachable",
    "coverable": "  coverable",
}


class Report:
    def __init__(self, net: Net, asked: Marking | None, left_out: Sequence[Feature] = ()) -> None:
        self._net, self._asked, self._left_out = net, asked, left_out
        self._names = {node.id: node.name for node in net.nodes}

    def lines(self, answer: Counts) -> Iterator[str]:
        """A name from a file must not reach the terminal as a control sequence."""
        for line in self._lines(answer):
            plain = "".join(char if char.isprintable() else " " for char in line)
            hanging = " " * (_LABEL_WIDTH if plain[_LABEL_WIDTH - 2 :].startswith("  ") else 4)
            yield textwrap.fill(plain, _WIDTH, subsequent_indent=hanging, break_on_hyphens=False)

    def _lines(self, answer: Counts) -> Iterator[str]:
        size = f"{_counted(answer.places, 'place')}, {_counted(answer.transitions, 'transition')}"
        yield f"{self._net.name}: {size}" if self._net.name else size
        if self._left_out:
            yield about_the_skeleton(self._left_out)
        yield _extent(answer)
        if not isinstance(answer, Analysis):
            return
        yield ""
        for name, verdict in answer.verdicts.items():
            if name == "reachable":
                yield _row("Marking", f"{{{_listed(_terms(self._asked or {}, '{0}={1}'), ', ')}}}")
            yield _row(_QUESTIONS[name], self._answer(name, verdict, answer))
        for number, bound in enumerate(_bounds(answer)):
            yield _row("" if number else "Bounds", bound)
        yield from _invariants("Place invariants", answer.place_invariants, self._net)
        yield from _invariants("Transition invariants", answer.transition_invariants, None)

    def _answer(self, name: str, verdict: Verdict, analysis: Analysis) -> str:
        if verdict.reason:
            return f"undecided: {_lowered(verdict.reason.message)}"
        word = "yes" if verdict.holds else "no"
        if verdict.witness:
            return f"{word}: {self._story(name, verdict.witness)}"
        if name == "bounded" and verdict.holds and analysis.stopped:
            return f"{word}: a weighted sum of all its tokens never changes"
        if name == "no_dead_transitions" and analysis.dead_transitions:
            return f"{word}: {_listed(analysis.dead_transitions, ', ')} can never fire"
        if name == "weighted_conservative" and analysis.weights:
            if analysis.verdicts["conservative"].holds:
                return word
            return f"{word}: {_sum(analysis.weights)} never changes"
        return word

    def _story(self, name: str, witness: Witness) -> str:
        when = f"after {_listed(witness.sequence, ' ')}" if witness.sequence else "at the start"
        node = witness.node or ""
        node += f" ({self._names[node]})" if self._names.get(node, "") not in ("", node) else ""
        ending = {
            "bounded": f", each turn of {_listed(witness.loop, ' ')} adds tokens to {node}",
            "safe": f", {node} holds more than one token",
            "deadlock": ", nothing is enabled",
            "live": f", {node} can never fire",
            "reversible": ", there is no way back",
        }.get(name, "")
        if name == "conservative":
            game = TokenGame(self._net)
            before, after = (sum(game.play(each).values()) for each in ([], witness.sequence))
            ending = f", the tokens have gone from {before:,} to {after:,}"
        return when + ending


def _bounds(analysis: Analysis) -> Iterator[str]:
    groups: dict[str, list[str]] = {"unbounded": analysis.unbounded_places}
    known = [(bound, place) for place, bound in analysis.bounds.items() if bound is not None]
    for bound, place in sorted(known, key=lambda each: -each[0]):
        groups.setdefault(f"{bound:,}", []).append(place)
    for label, places in groups.items():
        if places:
            where = "every place" if len(places) == analysis.places else _listed(places, ", ")
            yield f"{label} in {where}"


def _extent(counts: Counts) -> str:
    if counts.stopped is None:
        size = f"{_counted(counts.states or 0, 'state')}, {_counted(counts.edges or 0, 'edge')}"
        return f"{size}; at most {_counted(counts.max_tokens_in_place or 0, 'token')} in a place"
    if counts.stopped.code == "unbounded":
        return "Infinitely many states: the net is unbounded."
    found = "" if counts.stopped.code == "states" else f" {counts.explored:,} states were found."
    return f"Undecided: {_lowered(counts.stopped.message)}.{found}"


def _invariants(title: str, found: Invariants, marked: Net | None) -> Iterator[str]:
    yield ""
    vectors = found.vectors or []
    number = f"{len(vectors):,} without negative weights; no others are sought"
    yield _row(title, f"undecided: {_lowered(found.reason.message)}" if found.reason else number)
    tokens = {place.id: place.tokens for place in marked.places} if marked else {}
    for vector in vectors[:_MOST_INVARIANTS]:
        total = f" = {sum(tokens[p] * weight for p, weight in vector.items()):,}" if tokens else ""
        yield f"  {_sum(vector)}{total}"
    if len(vectors) > _MOST_INVARIANTS:
        yield f"  … and {len(vectors) - _MOST_INVARIANTS:,} more, which --json lists"


def _row(label: str, value: object) -> str:
    return f"{label:{_LABEL_WIDTH}}{value}"


def _sum(weights: Mapping[str, int]) -> str:
    return _listed(_terms(weights, "{1} {0}"), " + ")


def _terms(numbers: Mapping[str, int], form: str) -> list[str]:
    return [name if number == 1 else form.format(name, number) for name, number in numbers.items()]


def _listed(items: Sequence[str], between: str) -> str:
    more = f" … ({len(items) - _MOST_ITEMS:,} more)" if len(items) > _MOST_ITEMS else ""
    return between.join(items[:_MOST_ITEMS]) + more


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _lowered(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:].removesuffix(".")
