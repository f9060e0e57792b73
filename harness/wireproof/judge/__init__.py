"""The judge. It needs no expected output, and imports only `formats`."""

from wireproof.judge.catalogue import describe
from wireproof.judge.comparison import aliases, compare
from wireproof.judge.refusing import judge_refusal, unsayable
from wireproof.judge.turns import judge_prefix, judge_signatures
from wireproof.judge.verdicts import HOLDING, VERDICTS, Judgement, Verdict, worst

__all__ = [
    "HOLDING",
    "VERDICTS",
    "Judgement",
    "Verdict",
    "aliases",
    "compare",
    "describe",
    "judge_prefix",
    "judge_refusal",
    "judge_signatures",
    "unsayable",
    "worst",
]
