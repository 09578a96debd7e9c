"""Reading a map into whichever model of a union its `type` names."""

from typing import Any, Generic, TypeVar, get_args

from pydantic import ValidationError

from ludolog.contracts.message import Message
from ludolog.contracts.refusal import Refusal, invalid

Parsed = TypeVar("Parsed", bound=Message)


class ByType(Generic[Parsed]):
    def __init__(self, union: Any) -> None:
        self._models = {
            get_args(model.model_fields["type"].annotation)[0]: model for model in get_args(union)
        }

    def parse(self, fields: Any) -> Parsed:
        try:
            model = self._models[fields["type"]]
        except (KeyError, TypeError):
            raise Refusal(
                "invalid", f"type: It must be one of {', '.join(self._models)}."
            ) from None
        try:
            parsed: Parsed = model.__pydantic_validator__.validate_python(fields)
        except ValidationError as error:
            raise invalid(error) from None
        return parsed
