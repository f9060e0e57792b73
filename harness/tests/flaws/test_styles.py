import pytest

from .playing import causes, exchanges, play, spread
from .styles import STYLES

# Prime steps that leave each phase 100 to 250 results.
STEPS = {"request": 13, "response": 11, "stream": 17}


@pytest.mark.parametrize(("build", "phase"), STYLES.values(), ids=STYLES)
def test_a_correct_adapter_of_another_style_is_not_accused(build, phase):
    adapter = build()
    chosen = spread(STEPS[phase], phase=phase)
    if phase == "request":  # what some targets cannot take, wherever the steps fall
        chosen["media/image-by-assistant"] = exchanges("media/image-by-assistant", "*:*", phase)
    results = play(adapter, chosen).results
    assert {result.key: causes(result) for result in results if not result.holds} == {}
    assert adapter.edited
