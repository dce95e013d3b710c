"""Writes Python's types as TypeScript declarations, for the JavaScript's JSDoc to use."""

import json
from collections.abc import Mapping, Sequence
from enum import Enum
from inspect import getdoc
from types import NoneType, UnionType
from typing import Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

_SIMPLE: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
}


def declarations(types: Mapping[str, object]) -> str:
    """One for each TypedDict, enum or union. They may refer only to each other."""
    names = {hint: name for name, hint in types.items()}
    return "\n".join(_declaration(name, hint, names) for name, hint in types.items())


def _declaration(name: str, hint: object, names: Mapping[object, str]) -> str:
    if is_typeddict(hint):
        fields = get_type_hints(hint, include_extras=True)
        body = "".join(f"  {_field(key, each, names)};\n" for key, each in fields.items())
        summary = " ".join((getdoc(hint) or "").split())
        return f"/** {summary} */\nexport interface {name} {{\n{body}}}\n"
    if isinstance(hint, type) and issubclass(hint, Enum):
        choices = [json.dumps(member.value) for member in hint]
    else:
        choices = [_spelt(each, names) for each in get_args(hint)]
    return f"export type {name} =" + "".join(f"\n  | {each}" for each in choices) + ";\n"


def _field(key: str, hint: object, names: Mapping[object, str]) -> str:
    if get_origin(hint) is NotRequired:
        return f"{key}?: {_spelt(get_args(hint)[0], names)}"
    return f"{key}: {_spelt(hint, names)}"


def _spelt(hint: object, names: Mapping[object, str]) -> str:
    if known := names.get(hint) or _SIMPLE.get(hint):
        return known
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    parts = [_spelt(each, names) for each in arguments]
    if origin in (Union, UnionType):
        return " | ".join(parts)
    if origin is Sequence:
        return f"Array<{parts[0]}>"
    if origin is Mapping:
        return f"Record<{', '.join(parts)}>"
    if origin is tuple:
        return f"[{', '.join(parts)}]"
    raise TypeError(f"{hint} is neither a JSON type nor one of those that are being declared.")
