"""Where each page is, from the site's root. An address depends only on the names of what it shows."""

import re

from wireproof.report.text import slug
from wireproof.results import Result


def pair_name(client: str, provider: str) -> str:
    known = re.fullmatch("[a-z]+", client + provider)
    return f"{client}-{provider}" if known else slug(f"{client}:{provider}")


def pair(client: str, provider: str) -> str:
    return f"pairs/{pair_name(client, provider)}.html"


def tag(name: str) -> str:
    return f"clients/{slug(name)}.html"


def dialect(name: str) -> str:
    return f"hosts/{slug(name)}.html"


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


def bug(name: str, bug_id: str, suffix: str = "html") -> str:
    return adapter(name, bug_file(bug_id, suffix))


def bug_file(bug_id: str, suffix: str = "html") -> str:
    """From the adapter's folder. An id has no dot, so one can stand for its underscore."""
    parts = bug_id.split("_")
    return f"bugs/{'.'.join(map(slug, parts)) if len(bug_id) <= 60 and all(parts) else slug(bug_id)}.{suffix}"


def failure(name: str, result: Result) -> str:
    return f"{case(name, result.case)}#{anchor(result)}"
