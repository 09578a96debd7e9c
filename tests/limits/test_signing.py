import itertools
import time

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from ludolog.client import Client
from ludolog.contracts import signing
from ludolog.contracts.refusal import Refusal
from ludolog.tetris.engine.keys import Key
from ludolog.tetris.view import mirror


def new_key():
    return {"key": Ed25519PrivateKey.generate().public_key().public_bytes_raw().hex()}


@pytest.mark.limit("New keys")
async def test_the_rate_of_new_keys(caller):
    began, first = time.monotonic(), new_key()
    await caller.ask("POST", "/me/keys", json=first)
    for entered in itertools.count(1):
        status, answer = await caller.ask("POST", "/me/keys", json=new_key())
        if status != 200:
            break
        assert entered < 20 + 0.01 * (time.monotonic() - began)
    assert (status, entered >= 20) == (429, True)
    assert "changes of keys" in answer["error"]["message"]
    for path in ("/me/keys", "/me/keys/withdraw"):
        assert (await caller.ask("POST", path, json=first))[0] == 200


@pytest.mark.limit("Keys of an account", "Unsigned inputs")
async def test_keys_of_an_account_and_unsigned_inputs(lowered, stack, dial, tmp_path):
    assert (signing.MOST_KEYS, signing.MOST_UNSIGNED) == (1000, 400)
    limits = {"contracts.signing.MOST_KEYS": 3, "contracts.signing.MOST_UNSIGNED": 10}
    ada = Client(lowered(limits).url, promise=True, key_file=tmp_path / "keys")
    await (await stack.enter_async_context(ada)).guest("Ada")
    game = (await ada.open_game("tetris", mode="sprint"))["game_id"]
    for _ in range(2):
        await ada.post("/me/keys", last := new_key())
    with pytest.raises(Refusal) as refused:
        await ada.post("/me/keys", new_key())
    assert refused.value.detail["reason"] == "too_many_keys"
    assert len((await ada.post("/me/keys/withdraw", last))["keys"]) == 3

    await (socket := await dial(ada)).watch(game)
    for frame, presses in enumerate((9, 1, 1)):
        await socket.keys(0, frame, frame + 1, [Key.CLOCKWISE.value] * presses)
    assert (await socket.next("refused"))["detail"]["reason"] == "unsigned_inputs"
    assert mirror((await socket.watch(game))["view"]).boards[0].frame == 2
