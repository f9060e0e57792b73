"""Plays exchanges through a driver, asks the judge, and gathers the results file."""
