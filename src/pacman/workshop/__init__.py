"""The map designer's tools, none of which needs a window."""
