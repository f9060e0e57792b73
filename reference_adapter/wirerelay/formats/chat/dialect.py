"""Which kind of host a Chat request is for."""

from wirerelay.canonical.job import Job


def dialect_of(job: Job) -> str:
    """The host's choice stands. A model that OpenAI does not serve makes its dialect no choice."""
    dialect = job.options.chat_dialect
    return "compatible" if dialect == "openai" and "compatible" in job.facts.quirks else dialect
