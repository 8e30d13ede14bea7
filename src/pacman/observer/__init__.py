"""The event bus (the Observer pattern) and the events that travel on it."""
