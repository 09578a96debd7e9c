import base64
from collections.abc import Iterable

from aiohttp import web

from ludolog.contracts import audit
from ludolog.contracts.message import Empty, Message
from ludolog.contracts.refusal import no_such_game
from ludolog.gateway import limits
from ludolog.gateway.context import RequestContext
from ludolog.gateway.routes.games import stored_game
from ludolog.gateway.routing import API, Routes

route = Routes()


class Proof(Message):
    proof: list[str]


class IncludedLeaf(Proof):
    index: int
    leaf: str


class Inclusion(Message):
    checkpoint: str
    leaves: list[IncludedLeaf]


class CosignedCheckpoint(Proof):
    checkpoint: str


class Cosignatures(Message):
    checkpoint: str
    cosigned: list[CosignedCheckpoint]
    witnesses: list[str]


class LeafPage(Message):
    leaves: list[str]


@route("GET", f"{API}/audit/key", media_type="text/plain")
async def show_key(context: RequestContext) -> web.StreamResponse:
    """The key that checkpoints are checked with."""
    return web.Response(text=(await context.ask(audit.HEAD, Empty())).key + "\n")


@route("GET", f"{API}/audit/checkpoint", media_type="text/plain")
async def show_checkpoint(context: RequestContext) -> web.StreamResponse:
    """A signed checkpoint that covers every game that has ended. Keep it as a receipt."""
    return web.Response(text=(await context.ask(audit.HEAD, Empty())).checkpoint)


@route("GET", f"{API}/audit/cosigned")
async def show_cosignatures(context: RequestContext) -> Cosignatures:
    """The latest checkpoint, and what each of the server's witnesses has cosigned of it."""
    witnessed = await context.ask(audit.WITNESSED_HEAD, Empty())
    cosigned = [
        CosignedCheckpoint(checkpoint=each.checkpoint, proof=_in_base64(each.proof))
        for each in witnessed.cosigned
    ]
    return Cosignatures(
        checkpoint=witnessed.head.checkpoint, cosigned=cosigned, witnesses=witnessed.witnesses
    )


@route("GET", f"{API}/audit/leaves", shows_play=True)
async def list_leaves(context: RequestContext, query: audit.Span) -> LeafPage:
    """The ledger's leaves from `old` up to `new`, or the first 4,000 of those."""
    context.spend(limits.LOGS)
    return LeafPage(leaves=(await context.ask(audit.LEAVES, query)).leaves)


@route("GET", f"{API}/audit/consistency")
async def prove_consistency(context: RequestContext, query: audit.Span) -> Proof:
    """The proof that the ledger at one size extends the ledger at an earlier one."""
    return Proof(proof=_in_base64((await context.ask(audit.CONSISTENCY, query)).proof))


@route("GET", API + "/audit/games/{game_id}")
async def prove_inclusion(context: RequestContext, game_id: str) -> Inclusion:
    """A game's leaves, with the proofs that the latest checkpoint includes them."""
    game = await stored_game(context.gateway, game_id)
    head = await context.ask(audit.HEAD, Empty())
    proofs = await context.ask(audit.PROVE, audit.ProofQuery(game=game, size=head.size))
    if not proofs.leaves:
        raise no_such_game()
    return _inclusion(head, sorted(proofs.leaves + proofs.rulings, key=lambda each: each.index))


@route("GET", f"{API}/audit/restorations")
async def prove_restorations(context: RequestContext) -> Inclusion:
    """The leaf of each time that the server was restored from a backup, with its proof."""
    head = await context.ask(audit.HEAD, Empty())
    return _inclusion(head, head.restorations)


def _inclusion(head: audit.Head, proven: Iterable[audit.ProvenLeaf]) -> Inclusion:
    leaves = [
        IncludedLeaf(index=each.index, leaf=each.leaf, proof=_in_base64(each.proof or ()))
        for each in proven
    ]
    return Inclusion(checkpoint=head.checkpoint, leaves=leaves)


def _in_base64(hashes: Iterable[bytes]) -> list[str]:
    return [base64.b64encode(each).decode() for each in hashes]
