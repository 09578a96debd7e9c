"""The OpenAPI description, made from the routes' own signatures and models."""

import inspect
import re
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from typing import Any, Final

from pydantic.json_schema import JsonSchemaMode, models_json_schema

from ludolog.contracts.message import Message
from ludolog.gateway.cookies import COOKIE
from ludolog.gateway.responses import Refused
from ludolog.gateway.routing import Route

_READ: Final = "validation"
_WRITTEN: Final = "serialization"
_SCHEMAS: Final = "#/components/schemas/"

Use = tuple[type[Message], JsonSchemaMode]


class _Schemas:
    """Made all at once, so that models of the same name are told apart by their modules."""

    def __init__(self, routes: Sequence[Route]) -> None:
        uses = list(dict.fromkeys(use for route in routes for use in _uses(route)))
        self._references, whole = models_json_schema(uses, ref_template=_SCHEMAS + "{model}")
        self.by_name: dict[str, Any] = whole["$defs"]

    def of(self, model: type[Message], mode: JsonSchemaMode) -> Any:
        return self.by_name[self._references[model, mode]["$ref"].removeprefix(_SCHEMAS)]

    def content(self, model: type[Message], mode: JsonSchemaMode) -> dict[str, Any]:
        return {"application/json": {"schema": self._references[model, mode]}}


def _uses(route: Route) -> Iterator[Use]:
    yield Refused, _WRITTEN
    if issubclass(answer := route.hints["return"], Message):
        yield answer, _WRITTEN
    for part in ("body", "query"):
        if part in route.hints:
            yield route.hints[part], _READ


def describe(routes: Sequence[Route]) -> dict[str, Any]:
    schemas = _Schemas(routes)
    paths: dict[str, dict[str, Any]] = {}
    for route in routes:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Ludolog", "version": version("ludolog")},
        "paths": paths,
        "components": {
            "schemas": schemas.by_name,
            "securitySchemes": {
                "bearer": {"type": "http", "scheme": "bearer"},
                "cookie": {
                    "type": "apiKey",
                    "in": "cookie",
                    "name": COOKIE,
                    "description": "The server adds _ID to this name, as its Set-Cookie shows.",
                },
            },
        },
    }


def _operation(route: Route, schemas: _Schemas) -> dict[str, Any]:
    success: dict[str, Any] = {"description": "Done"}
    if route.media_type:
        success["content"] = {route.media_type: {}}
    elif issubclass(answer := route.hints["return"], Message):
        success["content"] = schemas.content(answer, _WRITTEN)
    operation: dict[str, Any] = {
        "operationId": route.handler.__name__,
        "summary": inspect.getdoc(route.handler),
        "parameters": _parameters(route, schemas),
        "responses": {
            str(route.status): success,
            "default": {"description": "Refused", "content": schemas.content(Refused, _WRITTEN)},
        },
    }
    if body := route.hints.get("body"):
        required = any(field.is_required() for field in body.model_fields.values())
        operation["requestBody"] = {"required": required, "content": schemas.content(body, _READ)}
    if "file" in route.hints:
        operation["requestBody"] = {"required": True, "content": {"application/octet-stream": {}}}
    if "player" in route.hints:
        operation["security"] = [{"bearer": []}, {"cookie": []}]
    return operation


def _parameters(route: Route, schemas: _Schemas) -> list[dict[str, Any]]:
    parameters = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in re.findall(r"{(\w+)}", route.path)
    ]
    if "query" in route.hints:
        query = schemas.of(route.hints["query"], _READ)
        parameters += [
            {
                "name": name,
                "in": "query",
                "required": name in query.get("required", ()),
                "schema": s,
            }
            for name, s in query["properties"].items()
        ]
    return parameters
