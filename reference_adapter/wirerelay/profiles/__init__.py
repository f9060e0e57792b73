"""What differs by model and by host, as data."""
