"""Looks at JSON values by what they mean."""

from collections.abc import Hashable, Iterator


def frozen(value: object) -> Hashable:
    """JSON as a key. Key order and `1` for `1.0` are no difference; `true` for `1` is one."""
    if isinstance(value, dict):
        return frozenset((key, frozen(item)) for key, item in value.items())
    if isinstance(value, list | tuple):
        return tuple(map(frozen, value))
    return (bool, value) if isinstance(value, bool) else value


def strings_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings_in(item)
