"""What Claude takes, whether it is asked in Messages or in Converse."""
