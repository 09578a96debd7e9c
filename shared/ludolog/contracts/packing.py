"""Reading and writing what passes thousands of times a second: moves, records, socket messages.

These are msgspec structs, because with pydantic models the packaging costs more than the game.
"""

import codecs
import re
from typing import Annotated, Any, Final, Generic, Self, TypeVar, get_args

import msgpack
import msgspec
from pydantic import ValidationError

from ludolog.contracts.message import Message
from ludolog.contracts.refusal import Refusal, as_cause, first_cause, invalid, malformed

Shape = TypeVar("Shape")
Body = TypeVar("Body", bound=Message)
Parsed = TypeVar("Parsed", bound="Tagged")

Count = Annotated[int, msgspec.Meta(ge=0, lt=2**32)]

UNPACK_ERRORS: Final = (ValueError, TypeError, OverflowError, RecursionError, msgspec.DecodeError)

_LONG_HEADER: Final = re.compile(rb"\xde\x00[\x00-\x0f]")
_ENCODER: Final = msgspec.msgpack.Encoder(enc_hook=Message.model_dump)
pack: Final = _ENCODER.encode
pack_into: Final = _ENCODER.encode_into
unpack: Final = msgspec.msgpack.Decoder().decode


def shortest(data: bytes) -> bytes:
    """msgspec gives a struct of over 15 fields a long header, even if it leaves most out."""
    return pack(unpack(data)) if _LONG_HEADER.search(data) else data


def packed_list(count: int, items: bytes | bytearray) -> msgspec.Raw:
    """So many items that are packed already."""
    return msgspec.Raw(msgpack.Packer().pack_array_header(count) + items)


def plain(value: object) -> Any:
    """As maps and lists."""
    return msgspec.to_builtins(value, enc_hook=Message.model_dump, builtin_types=[bytes])


def as_message(model: type[Message], fields: object) -> Message:
    """Lets a struct hold a pydantic model."""
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise ValueError(first_cause(error)) from None


def matching(pattern: str) -> msgspec.Meta:
    return msgspec.Meta(pattern=rf"^{pattern}\Z")


def cause_of(error: msgspec.ValidationError) -> str:
    cause, *field = re.split(r" - at (?:`key` in )?`\$\.?", str(error))
    path = [each.rstrip("`") for each in field]
    if named := re.fullmatch(r"Object \w+ (unknown|required) field `(.*)`", cause, re.DOTALL):
        path.append(named[2])
        cause = "There is no such key" if named[1] == "unknown" else "It is missing"
    return as_cause(".".join(path), cause.replace("`", ""))


def convert(fields: object, shape: type[Shape]) -> Shape:
    try:
        return msgspec.convert(fields, shape, dec_hook=as_message)
    except msgspec.ValidationError as error:
        cause = cause_of(error)
        raise Refusal("invalid", cause, reason="bad_field", field=cause.partition(":")[0]) from None
    except UnicodeError:
        raise malformed("Some text is not valid Unicode.") from None


def read_json(shape: type[Body], data: bytes) -> Body:
    """The body of a request."""
    try:
        return shape.model_validate_json(data.removeprefix(codecs.BOM_UTF8) or b"{}")
    except ValidationError as error:
        raise invalid(error) from None


class Tagged(msgspec.Struct, tag_field="type", forbid_unknown_fields=True, gc=False):
    """A map whose `type` says which of a union it is."""

    @classmethod
    def from_fields(cls, fields: dict[str, Any]) -> Self:
        return convert(fields, cls)


class ByType(Generic[Parsed]):
    def __init__(self, union: Any) -> None:
        self.union = union
        self.members: tuple[type[Parsed], ...] = get_args(union)
        self.tags = [str(each.__struct_config__.tag) for each in self.members]
        self._by_tag = dict(zip(self.tags, self.members, strict=True))

    def parse(self, fields: Any) -> Parsed:
        try:
            sort = self._by_tag[fields["type"]]
        except (KeyError, TypeError):
            raise malformed(f"type: It must be one of {', '.join(self.tags)}.") from None
        return sort.from_fields(fields)
