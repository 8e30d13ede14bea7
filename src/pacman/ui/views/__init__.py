"""Pictures of a game in progress. A view reads its game, and never changes it."""
