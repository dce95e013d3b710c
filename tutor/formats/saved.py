"""Our own saved JSON to dataclasses and back, with cattrs. What is read is untrusted.

A field's type states its limits, as in `Annotated[int, Between(1, 3)]`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, is_dataclass
from typing import Annotated, Any, TypeVar, get_args, get_origin

from cattrs import AttributeValidationNote, ClassValidationError, Converter
from cattrs.gen import make_dict_structure_fn

from tutor.core.fields import Fields, as_number, as_text
from tutor.core.messages import InputError

MOST_COUNTED = 999
Saved = TypeVar("Saved")
Reader = Callable[[object, object], object]
# cattrs's `override` for some fields, by name.
Overrides = dict[str, Any]


@dataclass(frozen=True)
class Between:
    """Limits a whole number, both ends included."""

    low: int
    high: int

    def __call__(self, value: object) -> int:
        return as_number(value, "", self.low, self.high)


@dataclass(frozen=True)
class OneOf:
    """Limits a text to these choices."""

    choices: tuple[str, ...]

    def __call__(self, value: object) -> str:
        return Fields({"": value}).choice("", self.choices)


Count = Annotated[int, Between(0, MOST_COUNTED)]


def is_a(kind: object, *generics: object) -> bool:
    """Whether a type such as `list[int]` is made from one of these."""
    return get_origin(kind) in generics


def dataclass_reader(kind: type, converter: Converter, overrides: Overrides) -> Reader:
    read_fields: Callable[[Mapping[str, object], type], object] = make_dict_structure_fn(
        kind, converter, **overrides
    )
    return lambda table, _: read_fields(Fields(table).table, kind)


def strict_converter() -> Converter:
    """It refuses what cattrs would coerce, and stops at a collection's first fault."""
    converter = Converter()
    converter.register_structure_hook(str, lambda value, _: as_text(value, ""))
    converter.register_structure_hook(bool, lambda value, _: Fields({"": value}).flag(""))

    def checked(kind: object) -> Reader:
        _, check = get_args(kind)
        return lambda value, _: check(value)

    def items(kind: object) -> Reader:
        collection, item = get_origin(kind), get_args(kind)[0]
        assert collection is not None
        return lambda value, _: collection(
            converter.structure(each, item) for each in Fields({"": value}).items("")
        )

    def table(kind: object) -> Reader:
        _, item = get_args(kind)
        return lambda value, _: {
            name: converter.structure(each, item) for name, each in Fields(value).table.items()
        }

    converter.register_structure_hook_factory(lambda kind: is_a(kind, Annotated), checked)
    converter.register_structure_hook_factory(lambda kind: is_a(kind, list, tuple), items)
    converter.register_structure_hook_factory(lambda kind: is_a(kind, dict), table)
    converter.register_structure_hook_factory(
        is_dataclass, lambda kind: dataclass_reader(kind, converter, {})
    )
    return converter


def read(converter: Converter, table: object, kind: type[Saved]) -> Saved:
    """Raises `InputError` about the first field that is wrong."""
    try:
        return converter.structure(table, kind)
    except ClassValidationError as errors:
        raise _first_fault(errors, "") from errors


def _first_fault(error: Exception, field: str) -> InputError:
    for note in getattr(error, "__notes__", ()):
        if isinstance(note, AttributeValidationNote):
            field = note.name
    if isinstance(error, ClassValidationError):
        return _first_fault(error.exceptions[0], field)
    if not isinstance(error, InputError):
        return InputError(
            "field-missing" if isinstance(error, KeyError) else "not-a-table", field=field
        )
    if error.message.key == "not-a-table" or error.message.facts.get("field") == "":
        error.message.facts["field"] = field
    return error
