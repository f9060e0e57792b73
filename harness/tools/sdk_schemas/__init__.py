"""What derive_schemas.py is made of."""
