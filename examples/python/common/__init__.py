"""What the Python examples share."""
