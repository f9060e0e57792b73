"""Reports. Each is made from results files alone."""
