"""Short ways to declare described fields. A docstring is its type's or field's description."""

import dataclasses
import inspect
from collections.abc import Callable, Sequence
from enum import Enum
from typing import Annotated, Any, TypeVar, dataclass_transform

import strawberry

from ...errors import LimitExceeded
from ..limits import MAX_LIST_ARGUMENT

Class = TypeVar("Class", bound=type)


def field(description: str, *, default: Any = dataclasses.MISSING) -> Any:
    """A field that is read from the attribute of the same name."""
    return strawberry.field(description=description, default=default)


def argument(description: str) -> Any:
    return strawberry.argument(description=description)


def resolver(graphql_type: Any = None) -> Callable[[Callable[..., Any]], Any]:
    """With `graphql_type`, the method may return an engine noun that has that type's attributes."""

    def declare(method: Callable[..., Any]) -> Any:
        declared = strawberry.field(
            method, description=_description(method), graphql_type=graphql_type
        )
        for optional in declared.arguments:
            if optional.default is None:
                optional.default = strawberry.UNSET  # Or the schema would say `= null`.
        return declared

    return declare


@dataclass_transform(kw_only_default=True, field_specifiers=(field,))
def object_type(cls: Class) -> Class:
    return strawberry.type(cls, description=_description(cls))


def describe_enum(enum: type[Enum], description: str, **members: str) -> None:
    """Put one of the engine's enumerations in the schema."""
    definition = strawberry.enum(enum, description=description).__strawberry_definition__  # pyright: ignore[reportAttributeAccessIssue]
    for value in definition.values:
        value.description = members[value.name]


def check_lists(**lists: Sequence[object] | None) -> None:
    for name, values in lists.items():
        if values and len(values) > MAX_LIST_ARGUMENT:
            raise LimitExceeded(f"`{name}` holds at most {MAX_LIST_ARGUMENT:,} entries.")


def _description(documented: object) -> str:
    return " ".join((inspect.getdoc(documented) or "").split())


CollectionName = Annotated[str, argument("The collection's name.")]
