"""Players' public keys, which are entered in the ledger before they may sign anything."""

from ludolog.audit.sealer import Sealer
from ludolog.contracts import signing
from ludolog.contracts.ids import PlayerId
from ludolog.contracts.leaves import KeyLeaf
from ludolog.contracts.refusal import Refusal
from ludolog.contracts.signing import MOST_KEYS, EnteredKey, KeyChange, KeyQuery, Keys
from ludolog.runtime.clock import now_ms


class KeyRegister:
    def __init__(self, sealer: Sealer) -> None:
        self._sealer = sealer

    async def keys(self, query: KeyQuery) -> Keys:
        return await self._keys_of(query.player)

    async def enter(self, change: KeyChange) -> Keys:
        """Entering a key again changes nothing, and so does not undo its withdrawal."""
        known = await self._keys_of(change.player)
        if any(each.key == change.key for each in known.keys):
            return known
        if len(known.keys) >= MOST_KEYS:
            cause = f"An account can have {MOST_KEYS:,} keys at most."
            raise Refusal("forbidden", cause, reason="too_many_keys", most=MOST_KEYS)
        return await self._add(change, withdrawn=False)

    async def withdraw(self, change: KeyChange) -> Keys:
        if all(each.key != change.key for each in (await self._keys_of(change.player)).keys):
            raise signing.unknown_key()
        return await self._add(change, withdrawn=True)

    async def _add(self, change: KeyChange, withdrawn: bool) -> Keys:
        key = bytes.fromhex(change.key)
        await self._sealer.enter(KeyLeaf(change.player, now_ms(), key, withdrawn))
        return await self._keys_of(change.player)

    async def _keys_of(self, player: PlayerId) -> Keys:
        leaves = (await self._sealer.read(0, lambda ledger: ledger.keys_of(player))).values()
        withdrawn = {leaf.key: leaf.time for leaf in leaves if leaf.withdrawn}
        keys = [
            EnteredKey(key=leaf.key.hex(), entered=leaf.time, withdrawn=withdrawn.get(leaf.key))
            for leaf in leaves
            if not leaf.withdrawn
        ]
        return Keys(keys=keys)
