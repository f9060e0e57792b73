"""A few rows in which every trait meets every trait of every other dimension."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, product

# Each dimension's traits. The first is the plain one, which an id leaves out and nothing rules out.
Dimensions = Sequence[Sequence[str]]
Row = tuple[str, ...]


def clashes(ones: str, others: str) -> set[str]:
    """Each of the first traits rules out each of the second."""
    return {f"{one}+{other}" for one, other in product(ones.split(), others.split())}


def allows(lacks: Collection[str], one: str, other: str) -> bool:
    return not any(name in lacks for name in (one, other, f"{one}+{other}", f"{other}+{one}"))


def rows(dimensions: Dimensions, lacks: Collection[str]) -> Iterator[Row]:
    """Greedy: a row starts from a pair that is still missing, and takes the traits that add the most."""
    allowed = [
        pair
        for ones, others in combinations(sorted(dimensions, key=len, reverse=True), 2)
        for pair in product(ones, others)
        if allows(lacks, *pair)
    ]
    fits: dict[str, set[str]] = {trait: set() for traits in dimensions for trait in traits}
    for one, other in allowed:
        fits[one].add(other)
        fits[other].add(one)
    missing = {trait: set(partners) for trait, partners in fits.items()}

    def completed(chosen: set[str], rest: Dimensions) -> set[str] | None:
        if not rest:
            return chosen
        fitting = [trait for trait in rest[0] if chosen <= fits[trait]]
        fitting.sort(key=lambda trait: (-len(missing[trait] & chosen), -len(missing[trait])))
        return next(filter(None, (completed(chosen | {trait}, rest[1:]) for trait in fitting)), None)

    for one, other in allowed:
        if other not in missing[one]:
            continue
        rest = [traits for traits in dimensions if one not in traits and other not in traits]
        if row := completed({one, other}, rest):
            for trait in row:
                missing[trait] -= row
            yield tuple(trait for traits in dimensions for trait in traits if trait in row)


def name_of(row: Row, dimensions: Dimensions) -> str:
    return (
        ".".join(trait for trait, traits in zip(row, dimensions, strict=True) if trait != traits[0])
        or "plain"
    )
