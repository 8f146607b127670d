"""A line of news or complaint that goes by itself."""


class Notice:
    def __init__(self, seconds: float) -> None:
        self.text = ""
        self.is_bad = False
        self._lasts, self._left = seconds, 0.0

    def show(self, text: str, *, bad: bool = False) -> None:
        self.text, self.is_bad, self._left = text, bad, self._lasts

    def clear(self) -> None:
        self.text = ""

    def let_pass(self, seconds: float) -> bool:
        """Returns whether it has just gone."""
        self._left -= seconds
        if gone := bool(self.text) and self._left <= 0:
            self.clear()
        return gone
