"""What differs by host or model, as data."""
