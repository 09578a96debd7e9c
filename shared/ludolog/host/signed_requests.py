"""Playing a command that came over HTTP, with the signature and the contribution that it brings."""

from typing import NamedTuple

from ludolog.contracts import signing
from ludolog.contracts.games import NewCommand
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.packing import UNPACK_ERRORS, pack, shortest
from ludolog.contracts.refusal import unavailable
from ludolog.contracts.signing import NO_DIGEST, Contribution, SigningTerms, linked
from ludolog.host.player_keys import PlayerKeys
from ludolog.log.aggregate import Aggregate
from ludolog.log.signing.notes import Contributed, SignedRequest, Signer
from ludolog.log.signing.state import stands_for
from ludolog.sdk.draws import commitment
from ludolog.sdk.moves import Command, Event


class Offer(NamedTuple):
    """A signature whose key is in the ledger."""

    signer: Signer
    sent: bytes
    value: bytes
    contribution: Contribution | None


async def entered_key(
    keys: PlayerKeys, game: Aggregate, player: PlayerId, key: str
) -> Signer | None:
    """None if that cannot be found out just now."""
    signer = Signer(player, bytes.fromhex(key))
    is_entered = game.signing.has(signer) or await keys.is_entered(signer)
    if is_entered is False:
        raise signing.unknown_key()
    return signer if is_entered else None


async def offer_in(
    body: NewCommand, keys: PlayerKeys, game: Aggregate, player: PlayerId
) -> Offer | None:
    """None if the request has to go in unsigned."""
    if (signature := body.signature) is None:
        return None
    if signature.contribution and signature.contribution.key != signature.key:
        raise signing.mismatched()
    if (signer := await entered_key(keys, game, player, signature.key)) is None:
        if game.signing.required:
            raise unavailable()
        return None
    try:
        sent = signing.as_sent(body.type, body.model_extra or {})
    except UNPACK_ERRORS:
        sent = b""
    return Offer(signer, sent, bytes.fromhex(signature.value), signature.contribution)


def _requests_digest(game: Aggregate, player: PlayerId) -> bytes:
    return trail.requests if (trail := game.signing.trails.get(player)) else NO_DIGEST


def _may_contribute(game: Aggregate, player: PlayerId) -> bool:
    """Not after an input, or a player could promise to have signed what they have not."""
    trail = game.signing.trails.get(player)
    is_in_time = not (game.ended or (trail and trail.count))
    return is_in_time and game.signing.takes_contribution(player, game.state)


def _promises(game: Aggregate, player: PlayerId, offer: Offer | None) -> bool:
    trail = game.signing.trails.get(player)
    return bool((trail and trail.promised) or (offer and (it := offer.contribution) and it.promise))


def signing_terms(game: Aggregate, player: PlayerId) -> SigningTerms:
    return SigningTerms(
        game_id=game.id,
        commitment=commitment(game.seed).hex(),
        digest=_requests_digest(game, player).hex(),
        contributes=_may_contribute(game, player),
        contribution=game.signing.contributions.get(player, b"").hex() or None,
        seated=game.involves(player),
        required=game.signing.required,
    )


def contribute(game: Aggregate, signer: Signer, contribution: Contribution) -> None:
    """One that is too late, or not the player's first, changes nothing."""
    if value := _contributed(game, signer, contribution):
        game.signing.write(Contributed(game.signing.number_of(signer), contribution.promise, value))
        game.signing.mix(game.state)


def _contributed(game: Aggregate, signer: Signer, contribution: Contribution) -> bytes | None:
    if not _may_contribute(game, signer.player):
        return None
    statement = game.signing.statements(signer.player).contribution(contribution.promise)
    if not signer.has_signed(statement, value := bytes.fromhex(contribution.value)):
        raise signing.mismatched()
    return value


def play_request(
    game: Aggregate,
    now: int,
    player: PlayerId,
    command: Command,
    command_id: bytes,
    offer: Offer | None,
) -> list[Event]:
    """As `Aggregate.play`. A refusal leaves no trace, not even of the contribution."""
    state, before = game.signing, _requests_digest(game, player)
    is_signed = offer is not None and stands_for(offer.sent, command)
    is_bound = state.required or (command.inputs and _promises(game, player, offer))
    if is_bound and not (is_signed or command.on_behalf):
        raise signing.signature_required()
    if offer and is_signed:
        statement = state.statements(player).request(command_id, linked(before, offer.sent))
        if not offer.signer.has_signed(statement, offer.value):
            raise signing.mismatched()
    events = _play_contributing(game, now, player, command, offer)
    if offer and is_signed:
        state.write(SignedRequest(state.number_of(offer.signer), offer.sent, offer.value))
        state.trails[player].requests = linked(before, offer.sent)
    else:
        state.trails[player].requests = linked(before, shortest(pack(command)))
    return events


def _play_contributing(
    game: Aggregate, now: int, player: PlayerId, command: Command, offer: Offer | None
) -> list[Event]:
    """The command may be the one that draws from the seed, so the contribution goes in first."""
    contribution, state = offer.contribution if offer else None, game.signing
    if not (offer and contribution and (value := _contributed(game, offer.signer, contribution))):
        return game.play(now, player, command)
    state.mix(game.state, [(player, value)])
    try:
        events = game.play(now, player, command)
    except BaseException:
        state.mix(game.state)
        raise
    state.write(Contributed(state.number_of(offer.signer), contribution.promise, value))
    return events
