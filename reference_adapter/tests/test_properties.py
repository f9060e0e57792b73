"""wirerelay keeps every property of docs/fuzzing.md. `wireproof fuzz` tries many more examples."""

from internals import PAIRS, Campaign, as_yaml


def test_every_property_holds_on_every_pair():
    campaign = Campaign("wirerelay", PAIRS, examples=20, seed=0, timeout=60)
    failures = [f"{found.symptom}: {found.message}\n{as_yaml(found.case)}" for found in campaign.failures()]
    assert not failures, "\n".join(failures)
    assert campaign.conversions > 700
