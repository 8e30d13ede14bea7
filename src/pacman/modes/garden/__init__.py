"""One level of a pack at a time, each with a goal and three medals."""
