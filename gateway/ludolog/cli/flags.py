"""A flag for every setting, made from the models of Ludolog and of the installed games."""

import inspect
from collections.abc import Callable
from functools import cache, wraps
from typing import Annotated, Any, get_origin

import typer
from pydantic import ValidationError
from pydantic.fields import FieldInfo

from ludolog.contracts.refusal import first_cause
from ludolog.runtime.fatal import Fatal
from ludolog.runtime.plugins import installed_games
from ludolog.runtime.settings import Settings


@cache
def all_settings() -> type[Settings]:
    added = [plugin.settings for plugin in installed_games().values() if plugin.settings]
    return type("Settings", (Settings, *added), {"__module__": __name__})


def with_settings(command: Callable[..., None]) -> Callable[..., None]:
    """Replace a command's `settings` parameter with flags. A flag beats its variable."""

    @wraps(command)
    def parse(**arguments: Any) -> None:
        flags = {name: arguments.pop(name) for name in all_settings().model_fields}
        try:
            settings = all_settings()(**{name: value for name, value in flags.items() if value})
        except ValidationError as error:
            raise Fatal(f"Bad setting: {first_cause(error)}") from None
        command(settings=settings, **arguments)

    own = [p for p in inspect.signature(command).parameters.values() if p.name != "settings"]
    parameters = own + [_flag(name, field) for name, field in all_settings().model_fields.items()]
    vars(parse)["__signature__"] = inspect.Signature(parameters)
    parse.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return parse


def _flag(name: str, field: FieldInfo) -> inspect.Parameter:
    default = field.get_default(call_default_factory=True)
    option = typer.Option(
        f"--{name.replace('_', '-')}",
        help=f"{field.description} [default: {default}]" if default else field.description,
        metavar=name.rpartition("_")[2].upper(),
    )
    # Values stay text here, so that a flag and its variable are read by the same rules.
    text = list[str] | None if get_origin(field.annotation) is dict else str | None
    kind: Any = bool if field.annotation is bool else text
    return inspect.Parameter(
        name,
        inspect.Parameter.KEYWORD_ONLY,
        default=False if kind is bool else None,
        annotation=Annotated[kind, option],
    )
