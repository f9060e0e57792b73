"""Hosted web search and its citations, in both directions."""

from collections.abc import Iterable
from typing import Any

from wirerelay.adapt.replies import minted_id
from wirerelay.canonical.job import Job
from wirerelay.canonical.names import Json
from wirerelay.canonical.parts import Citation, Passage, Search, Source, Text
from wirerelay.canonical.paths import Path
from wirerelay.formats.messages import blocks
from wirerelay.formats.messages.code_execution import ID_PREFIX


class SearchSteps:
    """Messages tells of a search in two blocks, which may stand apart: the query, and the results."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self.unanswered: dict[str, Search] = {}

    def begin(self, block: blocks.ServerToolUseBlock, at: Path) -> Search | None:
        if block.name != "web_search":
            self._omit(block.name[:64], at)
            return None
        search = self.unanswered[block.id] = Search(at, block.id, queries_in(block.input))
        return search

    def complete(self, block: blocks.Block, at: Path) -> Search | None:
        """Returns the search that `block` answers, now with its sources."""
        if type(block) is not blocks.WebSearchToolResultBlock or block.tool_use_id not in self.unanswered:
            self._omit(str(block.__struct_config__.tag), at)
            return None
        search = self.unanswered.pop(block.tool_use_id)
        if isinstance(block.content, list):
            search.sources = [Source(page.url, page.title) for page in block.content if page.url]
            message = "only Anthropic can read its record of the pages that it found"
        else:
            message = "the reason why the search failed is not converted"
        if block.content:
            self._job.report("hosted_step_omitted", at, message)
        return search

    def _omit(self, kind: str, at: Path) -> None:
        self._job.report("hosted_step_omitted", at, f"{self._job.target} has no record of `{kind}`")


def queries_in(arguments: Any) -> list[str]:
    query = arguments.get("query") if isinstance(arguments, dict) else None
    return [query] if isinstance(query, str) and query else []


def decode_citations(found: Iterable[tuple[Path, Json]], start: int, end: int, job: Job) -> list[Citation]:
    """Each supports its whole block, which runs from `start` to `end`."""
    citations = []
    for at, cited in found:
        url, title = cited.get("url"), cited.get("title")
        if isinstance(url, str) and url:
            citations.append(Citation(at, url, title if isinstance(title, str) else None, start, end))
            for name in ("cited_text", "encrypted_index"):
                if cited.get(name):
                    job.report("field_omitted", (*at, name), f"only Messages has a citation's `{name}`")
        elif passage := _passage(cited):
            title = _given(cited, str, "document_title", "title")
            citations.append(Citation(at, "", title, start, end, passage))
            job.report(
                "field_omitted", at, "only Messages numbers a request's documents and their characters"
            )
        else:
            job.report("citation_omitted", at, "the citation names no source")
    return citations


def _passage(cited: Json) -> Passage | None:
    source, quote = _given(cited, str, "file_id", "source"), _given(cited, str, "cited_text")
    return Passage(source, quote, _given(cited, int, "start_page_number")) if source or quote else None


def _given(fields: Json, kind: type, *names: str) -> Any:
    return next((fields[name] for name in names if type(fields.get(name)) is kind), None)


def encode_citation(citation: Citation, job: Job) -> Json:
    """The page's own words and Anthropic's index of them are required fields, which no other format has."""
    if passage := citation.passage:
        if passage.page:
            job.report("field_omitted", citation.at, "Messages gives pages only of a request's own documents")
        # The other kinds point into the request's documents by number. This one names its source.
        return {
            "type": "search_result_location",
            "source": passage.source or citation.title or "",
            "title": citation.title,
            "cited_text": passage.quote or "",
            "search_result_index": 0,
            "start_block_index": 0,
            "end_block_index": 1,
        }
    return {
        "type": "web_search_result_location",
        "url": citation.url,
        "title": citation.title,
        "cited_text": "",
        "encrypted_index": "",
    }


def cited_blocks(text: Text, job: Job) -> list[Json]:
    """Messages cites whole blocks, so the text is cut around each run of citations that overlap."""
    runs: list[tuple[int, int, list[Json]]] = []
    length = len(text.text)
    for citation in sorted(text.citations or (), key=lambda cited: cited.start):
        start, end = max(citation.start, 0), min(citation.end, length)
        if start >= end:
            start, end = 0, length
        cited = [encode_citation(citation, job)]
        while runs and start < runs[-1][1]:
            earlier_start, earlier_end, earlier = runs.pop()
            earlier += cited
            start, end, cited = min(start, earlier_start), max(end, earlier_end), earlier
        runs.append((start, end, cited))
    content: list[Json] = []
    done = 0
    for start, end, cited in runs:
        if done < start:
            content.append({"type": "text", "text": text.text[done:start]})
        content.append({"type": "text", "text": text.text[start:end], "citations": cited})
        done = end
    if done < length:
        content.append({"type": "text", "text": text.text[done:]})
    return content


def search_blocks(search: Search, position: int) -> list[Json]:
    """A query and its results for each query. Sources are not known by query, so the last has them all."""
    content: list[Json] = []
    for number, query in enumerate(search.queries or [""]):
        use_id = ID_PREFIX + minted_id(search.id, query, position, number)
        arguments = {"query": query} if query else {}
        content.append({"type": "server_tool_use", "id": use_id, "name": "web_search", "input": arguments})
        content.append({"type": "web_search_tool_result", "tool_use_id": use_id, "content": []})
    content[-1]["content"] = [
        {"type": "web_search_result", "url": page.url, "title": page.title or "", "encrypted_content": ""}
        for page in search.sources
    ]
    return content
