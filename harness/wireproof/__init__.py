"""A conformance suite for software that converts between LLM wire formats."""

from wireproof.core.findings import Finding
from wireproof.formats.lint import lint
from wireproof.judge import Judgement, compare
from wireproof.suite.hosting import load_dialect

__all__ = ["Finding", "Judgement", "compare", "lint", "load_dialect"]
