"""Badges, and a picture of a matrix. Each brings its own background, so it reads on any page."""

from html import escape
from typing import NamedTuple

from wireproof.report.figures import translation
from wireproof.report.routes import shown_routes
from wireproof.report.summary import adapter_title, percent
from wireproof.report.text import counted, shortened, visible
from wireproof.results import Grade, Pair, Run

_FONT = "-apple-system,'Segoe UI',Helvetica,Arial,sans-serif"
_INK = {"good": "#17663a", "fair": "#7a5200", "discouraged": "#a3261f", None: "#59636e"}
_PAPER = {"good": "#e2f3e7", "fair": "#fbf0d0", "discouraged": "#fbe5e2", None: "#f4f5f7"}
_MARGIN, _LEFT, _TOP, _CELL_WIDTH, _CELL_HEIGHT = 20, 116, 96, 112, 52
_FEWEST_COLUMNS = 5  # the width that the heading needs


class _Cell(NamedTuple):
    colour: Grade | None = None
    figure: str = "-"
    caption: str = ""


def run_badge(run: Run) -> str:
    """A whole run has no grade, so the badge has no colour."""
    return _badge("wireproof", _headline(run), "#24568f")


def pair_badge(pair: Pair) -> str:
    label = f"{pair.client} → {pair.provider}"
    if pair.grade and pair.client == pair.provider:
        return _badge(label, "same format, not counted", _INK[None])
    return _badge(
        label, f"{pair.grade} {percent(pair.score)}" if pair.grade else "not scored", _INK[pair.grade]
    )


def _headline(run: Run) -> str:
    pairs, figures = translation(run)
    if not run.complete:
        return "incomplete run"
    if not pairs:
        return "no translation scored"
    partial = "" if run.provenance.whole else ", partial run"
    return f"{percent(figures.score)} on {counted(len(pairs), 'translated pair')}{partial}"


def matrix_picture(run: Run) -> str:
    """Of the reference, it shows the routes."""
    width, height = (
        _LEFT + max(len(run.formats), _FEWEST_COLUMNS) * _CELL_WIDTH + _MARGIN,
        _TOP + len(run.formats) * _CELL_HEIGHT + _MARGIN,
    )
    if routes := shown_routes(run):
        title, lead = "What each pair can carry", "Cases carried in full, and features lost"
        cells = {
            key: _Cell(route.grade, percent(route.reach), f"{route.grade}, {route.losses} lost")
            for key, route in routes.items()
        }
    else:
        title, lead = shortened(adapter_title(run), 48), _headline(run).capitalize()
        cells = {(pair.client, pair.provider): _cell_of(pair) for pair in run.pairs}
    parts = [
        f'<rect x=".5" y=".5" width="{width - 1}" height="{height - 1}" rx="6" fill="#fff" stroke="#d5d9df"/>',
        _text(_MARGIN, 32, title, 'font-size="17" font-weight="600" fill="#1c2128"'),
        _text(_MARGIN, 52, f"{lead}. Rows are clients, columns are providers.", 'fill="#59636e"'),
    ]
    for row, client in enumerate(run.formats):
        x, y = _LEFT + row * _CELL_WIDTH + _CELL_WIDTH // 2, _TOP + row * _CELL_HEIGHT
        parts.append(_text(x, _TOP - 10, client, 'text-anchor="middle" fill="#1c2128"'))
        parts.append(_text(_MARGIN, y + 30, client, 'fill="#1c2128"'))
        for column, provider in enumerate(run.formats):
            parts += _drawn(cells.get((client, provider), _Cell()), _LEFT + column * _CELL_WIDTH, y)
    return _document(width, height, f"{title}: {lead}", 13, parts)


def _cell_of(pair: Pair) -> _Cell:
    if pair.grade is None:
        return _Cell()
    if pair.client == pair.provider:
        return _Cell(None, percent(pair.score), "same format")
    return _Cell(pair.grade, percent(pair.score), pair.grade)


def _drawn(cell: _Cell, x: int, y: int) -> list[str]:
    size = f'width="{_CELL_WIDTH - 3}" height="{_CELL_HEIGHT - 3}"'
    box = f'<rect x="{x}" y="{y}" {size} rx="3" fill="{_PAPER[cell.colour]}"/>'
    middle, ink = x + _CELL_WIDTH // 2, f'text-anchor="middle" fill="{_INK[cell.colour]}"'
    if not cell.caption:
        return [box, _text(middle, y + 29, cell.figure, ink)]
    figure = _text(middle, y + 22, cell.figure, f'{ink} font-size="15" font-weight="600"')
    return [box, figure, _text(middle, y + 39, cell.caption, f'{ink} font-size="12"')]


def _badge(label: str, value: str, colour: str) -> str:
    parts, x = [], 0
    for text, fill in ((label, "#40464e"), (value, colour)):
        # No font is at hand to measure with, so the text is fitted to an estimate.
        length = round(5.5 * len(text))
        parts.append(f'<rect x="{x}" width="{length + 14}" height="20" fill="{fill}"/>')
        parts.append(_text(x + 7, 14, text, f'fill="#fff" textLength="{length}"'))
        x += length + 14
    return _document(x, 20, f"{label}: {value}", 11, parts)


def _text(x: int, y: int, text: str, attributes: str) -> str:
    return f'<text x="{x}" y="{y}" {attributes}>{escape(visible(text))}</text>'


def _document(width: int, height: int, title: str, font_size: int, parts: list[str]) -> str:
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{_FONT}" font-size="{font_size}">'
    )
    return "\n".join([opening, f"<title>{escape(visible(title))}</title>", *parts, "</svg>\n"])
