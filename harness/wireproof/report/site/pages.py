"""Every file of the site, from runs alone."""

import gzip
from collections.abc import Iterator, Sequence
from html import escape
from importlib.resources import files
from itertools import product
from typing import get_args

import msgspec
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from wireproof.profiles.clients import CLIENT_FORMATS
from wireproof.report import faults, svg, text
from wireproof.report.figures import figures, grouped
from wireproof.report.listing import Line
from wireproof.report.markdown import markdown_page
from wireproof.report.site import entries, links
from wireproof.report.site.entries import Entry, standing, standings
from wireproof.report.summary import causes, incompleteness, percent, rerun_command, verdict_counts
from wireproof.results import CONTRACT, FAILING, FILE_NAME, Phase, Run

_ASSETS = ("site.css", "filter.js")
_WRAPPERS = {"plain": "{}\n", "marked": "<mark>{}\n</mark>", "fold": "<i>{}\n</i>"}

_File = tuple[str, str]


def site_files(runs: Sequence[Run], *, issues: str | None = None) -> dict[str, bytes]:
    """Contents by path. `issues` is the address at which a verdict can be disputed."""
    site = _Site(entries.entries(runs), issues)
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
        self.templates = _environment()
        widest_first = sorted((entry.run.formats for entry in adapters), key=len, reverse=True)
        self.formats = list(dict.fromkeys(name for names in widest_first for name in names))
        self.templates.globals.update(FORMATS=self.formats, adapters=adapters, issues=issues)

    def files(self) -> Iterator[_File]:
        yield from self._comparisons()
        for entry in self.adapters:
            yield from self._adapter(entry)
            yield from _pictures_and_markdown(entry)

    def _comparisons(self) -> Iterator[_File]:
        by_pair = {pair: self._pair_standings(*pair) for pair in product(self.formats, self.formats)}
        tags = {tag for entry in self.adapters for case in entry.run.cases.values() for tag in case.tags}
        by_tag = {tag: rows for tag in sorted(tags) if (rows := self._tag_standings(tag))}
        overall = standings(self.adapters, lambda entry: entry.graded)
        yield self._page("index.html", "index", rows=overall, by_pair=by_pair, by_tag=by_tag)
        yield self._page("about.html", "about")
        for (client, provider), rows in by_pair.items():
            yield self._page(
                links.pair(client, provider), "pair", client=client, provider=provider, rows=rows
            )
        for tag, rows in by_tag.items():
            yield self._page(links.tag(tag), "tag", tag=tag, rows=rows)

    def _pair_standings(self, client: str, provider: str) -> list[entries.Standing]:
        return standings(
            self.adapters,
            lambda entry: entry.in_pair(client, provider),
            lambda entry: entry.grade(client, provider),
        )

    def _tag_standings(self, tag: str) -> list[entries.Standing]:
        return standings(self.adapters, lambda entry: entry.tagged(tag))

    def _adapter(self, entry: Entry) -> Iterator[_File]:
        yield self._page(links.adapter(entry.name), "adapter", entry=entry, row=standing(entry, entry.graded))
        for (client, provider), results in entry.by_pair.items():
            path = links.adapter_pair(entry.name, client, provider)
            row = standing(entry, entry.in_pair(client, provider))
            yield self._page(
                path, "adapter_pair", entry=entry, client=client, provider=provider, results=results, row=row
            )
        # A case that holds has a page too, so that a link to a failure outlives its fix.
        offered = (result for result in entry.run.results if result.verdict != "unsupported")
        for case, results in grouped(offered, lambda result: result.case).items():
            yield self._page(links.case(entry.name, case), "case", entry=entry, case=case, results=results)

    def _page(self, path: str, template: str, **values: object) -> _File:
        page = self.templates.get_template(f"{template}.html").render(root="../" * path.count("/"), **values)
        return path, text.visible(page)


def _pictures_and_markdown(entry: Entry) -> Iterator[_File]:
    yield links.adapter(entry.name, "matrix.md"), markdown_page(entry.run)
    yield links.adapter(entry.name, "matrix.svg"), svg.matrix_picture(entry.run)
    yield links.adapter(entry.name, "badge.svg"), svg.run_badge(entry.run)
    for pair in entry.run.pairs:
        yield links.pair_badge(entry.name, pair.client, pair.provider), svg.pair_badge(pair)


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
        percent=percent,
        number="{:,}".format,
        counted=text.counted,
        shortened=text.shortened,
        slug=text.slug,
        figures=figures,
        lines=_lines,
    )
    environment.globals.update(
        PHASES=get_args(Phase),
        FAILING=FAILING,
        CONTRACT=CONTRACT,
        CLIENT_FORMATS=CLIENT_FORMATS,
        MOST_FAULTS=faults.MOST_FAULTS,
        MOST_FAULTS_IN_PAIR=faults.MOST_FAULTS_IN_PAIR,
        gist=faults.gist,
        wording=faults.wording,
        only_quotes_rule=faults.only_quotes_rule,
        incompleteness=incompleteness,
        links=links,
        causes=causes,
        verdict_counts=verdict_counts,
        rerun_command=rerun_command,
        at_fault_rules=faults.at_fault_rules,
        smallest_first=faults.smallest_first,
        marked_payloads=faults.marked_payloads,
        out_of_reach=entries.out_of_reach,
        diagnostic_counts=entries.diagnostic_counts,
    )
    return environment


def _lines(lines: list[Line]) -> Markup:
    """Quotes need no escape between tags, and escaping them would double the size of the site."""
    return Markup("".join(_WRAPPERS[line.kind].format(escape(line.text, quote=False)) for line in lines))
