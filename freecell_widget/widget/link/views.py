"""What a board remembers of its views: their last commands, and which of them moved the cards."""

REMEMBERED_VIEWS = 16


class Views:
    def __init__(self) -> None:
        self.handled: dict[str, int] = {}  # each view's last command
        self.command_count = 0
        # One view's unbroken run of changes: who made it, and the versions before and after.
        self._streak: tuple[str, int, int] = ("", -1, -1)

    def mark_handled(self, view: str, command: int) -> None:
        self.handled.pop(view, None)
        self.handled[view] = command
        if len(self.handled) > REMEMBERED_VIEWS:
            del self.handled[next(iter(self.handled))]
        self.command_count += 1

    def mark_author(self, view: str, version: int) -> None:
        """It was this view that changed the cards from that version to the next."""
        self._streak = (view, self.last_foreign(view, version), version + 1)

    def last_foreign(self, view: str, version: int) -> int:
        """As of `version`, the version after the last change that this view did not make itself."""
        author, first, last = self._streak
        return first if (author, last) == (view, version) else version
