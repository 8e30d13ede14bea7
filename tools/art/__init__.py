"""The drawings behind the theme's pictures."""
