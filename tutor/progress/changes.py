"""What a page must change in its copy of the progress, so that a tap carries only its news."""

from collections.abc import Iterator

Path = list[str | int]
Change = tuple[Path, object]


def changes(old: object, new: object, path: Path | None = None) -> Iterator[Change]:
    """Each is a path into the JSON and its new value. A list's `length` cuts it short."""
    path = path or []
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys():
        for key, value in new.items():
            if key in old:
                yield from changes(old[key], value, [*path, key])
            else:
                yield [*path, key], value
    elif isinstance(old, list) and isinstance(new, list):
        if len(new) < len(old):
            yield [*path, "length"], len(new)
        for index, value in enumerate(new):
            if index < len(old):
                yield from changes(old[index], value, [*path, index])
            else:
                yield [*path, index], value
    else:
        yield path, new
