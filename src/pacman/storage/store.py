"""What every store has in common: a fault becomes a notice, and never stops the game."""


class Store:
    def __init__(self) -> None:
        self.notices: list[str] = []
        self._told: set[str] = set()

    def take_notices(self) -> list[str]:
        """What the player should be told, and has not been told yet."""
        notices, self.notices = self.notices, []
        return notices

    def tell(self, notice: str) -> None:
        """Once, however often the same fault comes up."""
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)
