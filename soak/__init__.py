"""Long runs that look for faults too rare for a test. Each module with a `main` is a command."""
