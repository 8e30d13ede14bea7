"""What menu pages are built from."""
