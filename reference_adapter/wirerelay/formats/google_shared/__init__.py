"""What generateContent and Interactions have in common."""
