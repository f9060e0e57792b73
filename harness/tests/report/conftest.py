"""Results files to make reports from."""

from html.parser import HTMLParser
from pathlib import Path

import pytest
from internals import Finding, open_run, site_files
from msgspec.structs import replace
from typer.testing import CliRunner

from wireproof import results
from wireproof.cli import app

HOSTILE = (
    "</pre></title></text><script>document.title='taken'</script><img src=x onerror=alert(1)>\"' onfocus='x"
    " ]]> &amp; {{ 7*7 }} | `` ``` [link](https://example.com) *bold* _it_ \\| \x1b[2J\x00\u202e\n# Heading\n"
)


@pytest.fixture
def version_1():
    """Written by wireproof 0.1.0, and never to be regenerated: later releases must go on reading it."""
    return Path(__file__).parent / "version-1.json"


@pytest.fixture
def run(version_1):
    return open_run(version_1)


@pytest.fixture
def hostile():
    return HOSTILE


@pytest.fixture
def hostile_run(run):
    """Every string that an adapter, a case's author or a payload decides is `HOSTILE`."""
    finding = Finding(HOSTILE, "must", HOSTILE, HOSTILE, verdict="silent", harm="corrupts", bug=HOSTILE)
    failure = results.Result(
        f"../../{HOSTILE}",
        "chat",
        "messages",
        "request",
        "silent",
        [finding],
        [results.Diagnostic(HOSTILE, HOSTILE, HOSTILE)],
        unsayable=[HOSTILE],
        evidence=results.Evidence("hostile", "hostile", HOSTILE, HOSTILE, "hostile", 400, {HOSTILE: HOSTILE}),
    )
    recording = results.Recording("authored", HOSTILE, HOSTILE, HOSTILE, HOSTILE)
    case = results.CaseInfo(HOSTILE, "core", HOSTILE, "javascript:alert(1)", [HOSTILE], recording=recording)
    return replace(
        run,
        adapter=f"../{HOSTILE}",
        provenance=results.Provenance(*[HOSTILE] * 5, False, HOSTILE, [HOSTILE], [HOSTILE], [HOSTILE]),
        pairs=[*run.pairs, replace(run.pairs[0], client="../..", provider=HOSTILE)],
        bugs=[
            replace(
                run.bugs[0],
                id=HOSTILE,
                title=HOSTILE,
                cases=[failure.case],
                pairs=[HOSTILE],
                example=failure.key,
                lifts={HOSTILE: "good"},
            )
        ],
        results=[failure, replace(failure, client="contract", provider=HOSTILE, phase="contract")],
        cases={failure.case: case},
        rules={HOSTILE: results.RuleInfo(HOSTILE, HOSTILE)},
        set_aside={HOSTILE: 1},
        payloads={"hostile": HOSTILE},
    )


@pytest.fixture
def wireproof():
    """Runs a command. A `SetupError` is raised, and the rest is returned."""
    return lambda *arguments: CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.html, self.elements, self.pieces = html, [], []
        self.feed(html)
        self.text = " ".join(" ".join(self.pieces).split())
        self.ids = [attributes["id"] for _, attributes in self.elements if "id" in attributes]
        self.links = [a[name] for _, a in self.elements for name in ("href", "src") if name in a]

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.pieces.append(data)


@pytest.fixture
def parse_html():
    return Page


@pytest.fixture
def pages():
    """`pages(*runs)` gives the site's HTML, parsed, by path."""

    def build(*runs):
        return {
            path: Page(body.decode()) for path, body in site_files(runs).items() if path.endswith(".html")
        }

    return build
