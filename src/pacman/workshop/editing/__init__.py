"""What the map editor and the pack editor work on."""
