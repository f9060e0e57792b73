"""What each format's provider rules are built from, and the rules that several formats share."""
