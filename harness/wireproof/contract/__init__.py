"""The suite for the application contract, which an adapter offers through its optional `contract` method."""
