"""Protobuf's JSON takes every field name in snake_case and in camelCase, mixed at will."""

from functools import lru_cache


@lru_cache(maxsize=4096)
def camel(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word[:1].upper() + word[1:] for word in rest)
