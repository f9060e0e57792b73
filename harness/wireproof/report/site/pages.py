"""Every file of the site, from runs alone."""

import gzip
from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files
from itertools import product
from typing import get_args

import msgspec
from jinja2 import Environment, PackageLoader, StrictUndefined

from wireproof.core.findings import HARMS
from wireproof.profiles.clients import CLIENT_FORMATS
from wireproof.report import bugs, summary, svg, terms, text
from wireproof.report.clients import STANDINGS
from wireproof.report.correction import correction
from wireproof.report.figures import figures, grouped
from wireproof.report.markdown import markdown_page
from wireproof.report.routes import ROUTE_GRADES, routes
from wireproof.report.site import links, markup
from wireproof.report.site.comparison import KINDS, Comparison, comparisons
from wireproof.report.site.entries import Entry, diagnostic_counts, entries
from wireproof.results import CONTRACT, FILE_NAME, GENERATED, Phase, Run

_ASSETS = ("site.css", "site.js")

_File = tuple[str, str]


def site_files(runs: Sequence[Run], *, issues: str | None = None) -> dict[str, bytes]:
    """Contents by path. `issues` is the address at which a verdict can be disputed."""
    site = _Site(entries(runs), issues)
    built = {path: content.encode() for path, content in site.files()}
    for entry in site.adapters:
        packed = gzip.compress(msgspec.json.encode(entry.run), compresslevel=6, mtime=0)
        built[links.adapter(entry.name, f"{FILE_NAME}.gz")] = packed
    for name in _ASSETS:
        built[name] = (files("wireproof.report.site") / "assets" / name).read_bytes()
    return built


class _Site:
    def __init__(self, adapters: list[Entry], issues: str | None) -> None:
        self.adapters = adapters
        widest_first = sorted((entry.run.formats for entry in adapters), key=len, reverse=True)
        self._formats = list(dict.fromkeys(name for names in widest_first for name in names))
        # A run with a dialect is compared only with the others of that dialect.
        of_cases = [entry for entry in adapters if not entry.client_runs]
        self._plain = [entry for entry in of_cases if not entry.run.provenance.dialect]
        hosted = (entry for entry in of_cases if entry.run.provenance.dialect)
        played = ((entry, each) for entry in adapters for each in entry.client_runs)
        self._played = dict(sorted(grouped(played, lambda seen: seen[1].client.name).items()))
        self._hosted = dict(sorted(grouped(hosted, lambda entry: str(entry.run.provenance.dialect)).items()))
        references = [entry for entry in self._plain if entry.kind == "reference"]
        reference = max(references, key=lambda entry: len(entry.run.results), default=None)
        self._used_terms: set[str] = set()
        self._templates = _environment()
        self._templates.globals.update(
            FORMATS=self._formats,
            adapters=self._plain,
            hosts=self._hosted,
            played=self._played,
            issues=issues,
            reference=reference,
            routes=routes(reference.run) if reference else {},
            term=self._term,
            used_terms=self._used_terms,
        )

    def files(self) -> Iterator[_File]:
        yield from self._comparisons()
        yield from self._dialects()
        for entry in self.adapters:
            yield from self._bugs_and_cases(entry)
            if entry.client_runs:
                yield self._page(links.adapter(entry.name), "client_run", entry=entry)
            else:
                yield from self._adapter(entry)

    def _comparisons(self) -> Iterator[_File]:
        by_pair = {(c, p): comparisons(self._plain, c, p) for c, p in product(self._formats, repeat=2)}
        infos = (case for entry in self._plain for case in entry.run.cases.values())
        tags = sorted({tag for case in infos for tag in case.tags} - {GENERATED})
        yield self._page("index.html", "index", by_pair=by_pair, tags=tags, first=_fullest(by_pair))
        yield self._page("about.html", "about")
        for (client, provider), groups in by_pair.items():
            path = links.pair(client, provider)
            yield self._page(path, "pair", client=client, provider=provider, groups=groups)
        for tag in sorted({*tags, *self._played}):
            tagged = {entry.name: entry.tagged(tag) for entry in self._plain}
            yield self._page(links.tag(tag), "tag", tag=tag, tagged=tagged if tag in tags else None)

    def _dialects(self) -> Iterator[_File]:
        for name, hosted in self._hosted.items():
            pairs = (p for p in product(self._formats, repeat=2) if any(entry.offers(*p) for entry in hosted))
            by_pair = {p: comparisons(hosted, *p) for p in sorted(pairs, key=lambda p: p[0] == p[1])}
            title = summary.dialect_title(hosted[0].run)
            yield self._page(
                links.dialect(name), "dialect", dialect=name, title=title, hosted=hosted, by_pair=by_pair
            )

    def _adapter(self, entry: Entry) -> Iterator[_File]:
        yield self._page(links.adapter(entry.name), "adapter", entry=entry)
        for (client, provider), results in entry.by_pair.items():
            path = links.adapter_pair(entry.name, client, provider)
            yield self._page(
                path, "adapter_pair", entry=entry, client=client, provider=provider, results=results
            )
        yield from _pictures(entry)

    def _bugs_and_cases(self, entry: Entry) -> Iterator[_File]:
        name, run = entry.name, entry.run
        yield links.adapter(name, "matrix.md"), markdown_page(run)
        failures = {bug.id: results for bug, results in entry.failures(run.results)}
        for bug in run.bugs:
            yield self._page(links.bug(name, bug.id), "bug", entry=entry, bug=bug, results=failures[bug.id])
            yield links.bug(name, bug.id, "md"), f"{bugs.bug_markdown(run, bug)}\n"
        # A written case that holds has a page too, so that a link to a failure outlives its fix.
        cited = {case for route in routes(run).values() for case in route.cited}
        offered = (result for result in run.results if result.verdict != "unsupported")
        for case, results in grouped(offered, lambda result: result.case).items():
            if GENERATED not in run.cases[case].tags or case in cited or not all(r.holds for r in results):
                yield self._page(links.case(name, case), "case", entry=entry, case=case, results=results)

    def _term(self, name: str) -> str:
        """Gives the word back, and has the page explain it."""
        self._used_terms.add(name)
        return name

    def _page(self, path: str, template: str, **values: object) -> _File:
        self._used_terms.clear()
        page = self._templates.get_template(f"{template}.html").render(root="../" * path.count("/"), **values)
        return path, text.visible(page)


def _fullest(by_pair: Mapping[tuple[str, str], list[Comparison]]) -> tuple[str, str] | None:
    """The pair that the front page opens with: the one that most adapters translate."""

    def adapters(pair: tuple[str, str]) -> tuple[int, bool]:
        translates = pair[0] != pair[1]
        return translates * sum(len(group.standings) for group in by_pair[pair]), translates

    return max(by_pair, key=adapters, default=None)


def _pictures(entry: Entry) -> Iterator[_File]:
    name, run = entry.name, entry.run
    yield links.adapter(name, "matrix.svg"), svg.matrix_picture(run)
    yield links.adapter(name, "badge.svg"), svg.run_badge(run)
    for pair in run.pairs:
        yield links.pair_badge(name, pair.client, pair.provider), svg.pair_badge(pair)


def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("wireproof.report.site"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        percent=summary.percent,
        number="{:,}".format,
        counted=text.counted,
        shortened=text.shortened,
        slug=text.slug,
        figures=figures,
        prose=markup.prose,
        format_name=terms.format_name,
    )
    environment.globals.update(
        PHASES=get_args(Phase),
        HARMS=HARMS,
        KINDS=KINDS,
        CONTRACT=CONTRACT,
        CLIENT_FORMATS=CLIENT_FORMATS,
        ROUTE_GRADES=ROUTE_GRADES,
        STANDINGS=STANDINGS,
        bugs=bugs,
        links=links,
        markup=markup,
        summary=summary,
        terms=terms,
        correction=correction,
        diagnostic_counts=diagnostic_counts,
    )
    return environment
