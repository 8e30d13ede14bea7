"""The one wrapping of every JSON file that the game stores: its version, and any seal."""

import json
from hashlib import sha256
from typing import Any, NamedTuple

Content = dict[str, Any]


class NewerFormat(Exception):
    """The file is from a later release, and must be left as it is."""


class Unreadable(ValueError):
    """The file is of another kind, or not whole."""


class SealBroken(Unreadable):
    """The file's digest does not match its content."""


class Envelope(NamedTuple):
    version: int
    """The newest that this release knows."""
    format: str = ""
    """A file that has a format's name is also sealed with a digest."""
    rules: int = 0
    """The newest version of the game's rules, for a file that depends on them."""

    def wrap(self, content: Content) -> Content:
        if not self.format:
            return {"version": self.version, **content}
        content = {"format": self.format, "version": self.version, **content}
        return {**content, "digest": digest(content)}

    def read(self, data: bytes) -> Content:
        try:
            return self.unwrap(json.loads(data))
        except Unreadable:
            raise
        except (ValueError, RecursionError) as error:
            raise Unreadable from error

    def unwrap(self, content: object) -> Content:
        """Check a file's content, and return it. Raises `NewerFormat` or `Unreadable`."""
        if not isinstance(content, dict) or content.get("format", "") != self.format:
            raise Unreadable
        self.check_not_newer(content)  # First, because a newer file may be sealed in another way.
        if self.format and content.pop("digest", None) != digest(content):
            raise SealBroken
        if type(content.get("version")) is not int:
            raise Unreadable
        return content

    def check_not_newer(self, content: object) -> None:
        for key, newest in ("version", self.version), ("rules", self.rules):
            if isinstance(content, dict) and type(it := content.get(key)) is int and it > newest:
                raise NewerFormat


def compact_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode("ascii")


def digest(value: object, *, sort_keys: bool = False, spaced: bool = False) -> str:
    """Take a SHA-256 over the value as JSON."""
    text = json.dumps(value, separators=None if spaced else (",", ":"), sort_keys=sort_keys)
    return sha256(text.encode("ascii")).hexdigest()
