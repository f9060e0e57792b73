"""Measures the suite by the faults that it finds in mutants of wirerelay."""
