import pytest
from internals import compare


@pytest.fixture
def judged():
    """The verdict and the deciding rules for a pair such as `chat:messages`, validity aside."""

    def judge(pair, payload, output, phase="request", **options):
        source, target = pair.split(":")
        judgement = compare(
            payload, output, source=source, target=target, phase=phase, check_output=False, **options
        )
        return judgement.verdict, *(finding.rule for finding in judgement.findings if finding.level == "must")

    return judge
