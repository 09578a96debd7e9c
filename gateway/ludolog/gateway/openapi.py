"""The OpenAPI description, made from the routes' own signatures and models."""

import inspect
import re
from collections.abc import Iterable
from importlib.metadata import version
from typing import Any

from ludolog.contracts.message import Message
from ludolog.gateway.responses import Refused
from ludolog.gateway.routing import Route
from ludolog.gateway.visit import COOKIE


def describe(routes: Iterable[Route]) -> dict[str, Any]:
    schemas: dict[str, Any] = {}
    paths: dict[str, dict[str, Any]] = {}
    for route in routes:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Ludolog", "version": version("ludolog")},
        "paths": paths,
        "components": {
            "schemas": schemas,
            "securitySchemes": {
                "bearer": {"type": "http", "scheme": "bearer"},
                "cookie": {"type": "apiKey", "in": "cookie", "name": COOKIE},
            },
        },
    }


def _operation(route: Route, schemas: dict[str, Any]) -> dict[str, Any]:
    success: dict[str, Any] = {"description": "Done"}
    if route.media_type:
        success["content"] = {route.media_type: {}}
    elif issubclass(answer := route.hints["return"], Message):
        success["content"] = _json(answer, schemas)
    operation: dict[str, Any] = {
        "operationId": route.handler.__name__,
        "summary": inspect.getdoc(route.handler),
        "parameters": _parameters(route),
        "responses": {
            str(route.status): success,
            "default": {"description": "Refused", "content": _json(Refused, schemas)},
        },
    }
    if body := route.hints.get("body"):
        required = any(field.is_required() for field in body.model_fields.values())
        operation["requestBody"] = {"required": required, "content": _json(body, schemas)}
    if "file" in route.hints:
        operation["requestBody"] = {"required": True, "content": {"application/octet-stream": {}}}
    if "player" in route.hints:
        operation["security"] = [{"bearer": []}, {"cookie": []}]
    return operation


def _parameters(route: Route) -> list[dict[str, Any]]:
    parameters = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in re.findall(r"{(\w+)}", route.path)
    ]
    if "query" in route.hints:
        query = route.hints["query"].model_json_schema()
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


def _json(model: type[Message], schemas: dict[str, Any]) -> dict[str, Any]:
    schema = model.model_json_schema(ref_template="#/components/schemas/{model}")
    schemas.update(schema.pop("$defs", {}))
    schemas[model.__name__] = schema
    return {"application/json": {"schema": {"$ref": f"#/components/schemas/{model.__name__}"}}}
