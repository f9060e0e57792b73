"""Badges, and a picture of a matrix. Each brings its own background, so it reads on any page."""

from html import escape

from wireproof.report.figures import figures, graded
from wireproof.report.summary import adapter_title, pairs_by_formats, percent
from wireproof.report.text import shortened, visible
from wireproof.results import Pair, Run

_FONT = "-apple-system,'Segoe UI',Helvetica,Arial,sans-serif"
_INK = {"good": "#17663a", "fair": "#7a5200", "discouraged": "#a3261f", None: "#59636e"}
_PAPER = {"good": "#e2f3e7", "fair": "#fbf0d0", "discouraged": "#fbe5e2", None: "#f4f5f7"}
_MARGIN, _LEFT, _TOP, _CELL_WIDTH, _CELL_HEIGHT = 20, 116, 96, 112, 52
_FEWEST_COLUMNS = 5  # the width that the heading needs


def run_badge(run: Run) -> str:
    """Coverage stands beside the score. A whole run has no grade, so the badge has no colour."""
    whole = figures(graded(run))
    value = f"{percent(whole.score)}, coverage {percent(whole.coverage)}" if whole.scored else "not scored"
    return _badge("wireproof", value if run.complete else "incomplete run", "#24568f")


def pair_badge(pair: Pair) -> str:
    value = f"{pair.grade} {percent(pair.score)}" if pair.grade else "not scored"
    return _badge(f"{pair.client} → {pair.provider}", value, _INK[pair.grade])


def matrix_picture(run: Run) -> str:
    width, height = (
        _LEFT + max(len(run.formats), _FEWEST_COLUMNS) * _CELL_WIDTH + _MARGIN,
        _TOP + len(run.formats) * _CELL_HEIGHT + _MARGIN,
    )
    title = shortened(adapter_title(run), 48)
    whole = figures(graded(run))
    reference = "Reference adapter. " if run.provenance.reference else ""
    scores = f"Score {percent(whole.score)}, coverage {percent(whole.coverage)}."
    figures_line = reference + (scores if run.complete else "Incomplete run.")
    parts = [
        f'<rect x=".5" y=".5" width="{width - 1}" height="{height - 1}" rx="6" fill="#fff" stroke="#d5d9df"/>',
        _text(_MARGIN, 32, title, 'font-size="17" font-weight="600" fill="#1c2128"'),
        _text(_MARGIN, 52, f"{figures_line} Rows are clients, columns are providers.", 'fill="#59636e"'),
    ]
    pairs = pairs_by_formats(run)
    for row, client in enumerate(run.formats):
        x, y = _LEFT + row * _CELL_WIDTH + _CELL_WIDTH // 2, _TOP + row * _CELL_HEIGHT
        parts.append(_text(x, _TOP - 10, client, 'text-anchor="middle" fill="#1c2128"'))
        parts.append(_text(_MARGIN, y + 30, client, 'fill="#1c2128"'))
        for column, provider in enumerate(run.formats):
            parts += _cell(pairs.get((client, provider)), _LEFT + column * _CELL_WIDTH, y)
    return _document(width, height, f"{title}: grade and score by pair", 13, parts)


def _cell(pair: Pair | None, x: int, y: int) -> list[str]:
    grade = pair.grade if pair else None
    size = f'width="{_CELL_WIDTH - 3}" height="{_CELL_HEIGHT - 3}"'
    box = f'<rect x="{x}" y="{y}" {size} rx="3" fill="{_PAPER[grade]}"/>'
    middle, ink = x + _CELL_WIDTH // 2, f'text-anchor="middle" fill="{_INK[grade]}"'
    if pair is None or grade is None:
        return [box, _text(middle, y + 29, "-", ink)]
    score = _text(middle, y + 22, percent(pair.score), f'{ink} font-size="15" font-weight="600"')
    return [box, score, _text(middle, y + 39, grade, f'{ink} font-size="12"')]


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
