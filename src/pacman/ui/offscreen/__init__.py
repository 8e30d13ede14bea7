"""Pictures that need no window."""
