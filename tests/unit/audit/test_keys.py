import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from ludolog.audit.keyring import Keyring
from ludolog.audit.notes import Checkpoint, Key
from ludolog.cli.auditing.files import read_key, read_receipt
from ludolog.runtime.fatal import Fatal
from tests.support.exports import KEY, ORIGIN, SIGNER, Operator, log_of
from tests.support.runs import dice_run

OTHER = Ed25519PrivateKey.from_private_bytes(bytes(32))


@pytest.fixture(scope="module")
def operator():
    return Operator(log_of(dice_run()))


def test_a_key_from_the_signed_note_specification_has_the_id_given_there():
    key = Key.parse("example.com/foo+530d903a+AekyeRrm56hApGFkyQR4ZCbV54Id2LKaANYcrnKv3U2k")
    assert key.id.hex() == "530d903a"


def test_a_checkpoint_holds_for_each_key_that_signed_it(operator):
    note = operator.checkpoint([OTHER, SIGNER])
    assert Checkpoint.parse(note).is_signed_by(KEY) is True
    assert Checkpoint.parse(note).is_signed_by(Key.of(ORIGIN, OTHER)) is True
    assert Checkpoint.parse(note.replace("\n2\n", "\n3\n")).is_signed_by(KEY) is False
    assert Checkpoint.parse(operator.checkpoint([OTHER])).is_signed_by(KEY) is None


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("—", "--").strip().encode(),
        lambda text: ("\n  " + text.replace("\n", " \n\n  ")).encode(),
    ],
)
def test_a_receipt_and_a_key_read_the_same_however_they_were_saved(operator, tmp_path, save):
    (file := tmp_path / "saved").write_bytes(save(operator.checkpoint()))
    assert read_receipt(file) == operator.receipt()
    file.write_bytes(save(f"{KEY}\n"))
    assert read_key(str(file)) == read_key(f" {KEY}\n") == KEY


@pytest.mark.parametrize(
    ("text", "cause"), [("", "not a receipt"), (str(KEY), "not a receipt"), ("x" * 20_000, "large")]
)
def test_what_is_no_receipt(tmp_path, text, cause):
    (tmp_path / "file").write_text(text)
    with pytest.raises(Fatal, match=cause):
        read_receipt(tmp_path / "file")


def test_a_mistyped_key_is_noticed():
    with pytest.raises(Fatal, match="mistyped"):
        read_key(str(KEY)[:-1] + "A")


def test_the_key_file_is_made_once_and_is_its_owners_alone(tmp_path):
    keyring = Keyring(tmp_path)

    def public():
        return [key.public_key().public_bytes_raw() for key in keyring.read()]

    keyring.make_if_missing()
    [first] = public()
    keyring.make_if_missing()
    keyring.rotate()
    old, new = public()
    assert (old, keyring.retire(), public()) == (first, 1, [new])
    assert list(tmp_path.iterdir()) == [keyring.path]
    keyring.path.chmod(0o640)
    with pytest.raises(Fatal, match="chmod 600"):
        keyring.read()
