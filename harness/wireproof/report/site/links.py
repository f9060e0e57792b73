"""Where each page is, from the site's root. An address depends only on the names of what it shows."""

import re

from wireproof.report.summary import Cause
from wireproof.report.text import slug
from wireproof.results import Result


def pair_name(client: str, provider: str) -> str:
    known = re.fullmatch("[a-z]+", client + provider)
    return f"{client}-{provider}" if known else slug(f"{client}:{provider}")


def pair(client: str, provider: str) -> str:
    return f"pairs/{pair_name(client, provider)}.html"


def tag(name: str) -> str:
    return f"clients/{slug(name)}.html"


def adapter(name: str, file: str = "index.html") -> str:
    return f"adapters/{slug(name)}/{file}"


def adapter_pair(name: str, client: str, provider: str) -> str:
    return adapter(name, f"{pair_name(client, provider)}.html")


def pair_badge(name: str, client: str, provider: str) -> str:
    return adapter(name, f"badges/{pair_name(client, provider)}.svg")


def case(name: str, case_id: str) -> str:
    return adapter(name, case_file(case_id))


def case_file(case_id: str) -> str:
    """From the adapter's folder. A slug has no dot, so `tools/parallel` can be `tools.parallel`."""
    parts = case_id.split("/")
    return f"cases/{'.'.join(map(slug, parts)) if len(parts) <= 3 else slug(case_id)}.html"


def anchor(result: Result) -> str:
    return f"{pair_name(result.client, result.provider)}-{result.phase}"


def cause(found: Cause) -> str:
    return f"{found.verdict}-{slug(found.rule)}"


def failure(name: str, result: Result) -> str:
    return f"{case(name, result.case)}#{anchor(result)}"
