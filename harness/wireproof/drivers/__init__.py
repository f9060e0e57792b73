"""The ways to reach an adapter. Each gives the same exchange to the same judge."""
