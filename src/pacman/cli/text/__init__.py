"""What commands print for people to read."""
