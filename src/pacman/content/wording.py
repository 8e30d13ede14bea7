"""Phrases that many messages share."""

import shlex
import sys
from collections.abc import Iterable
from difflib import get_close_matches

_LONGEST_EXCERPT = 40


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def first_of(count: int) -> str:
    """Many of one problem are reported as one, at the first place."""
    return f" (the first of {count:,})" if count > 1 else ""


def excerpt(text: str) -> str:
    return text if len(text) <= _LONGEST_EXCERPT else text[:_LONGEST_EXCERPT] + "..."


def quoted(texts: Iterable[str]) -> str:
    return ", ".join(repr(excerpt(text)) for text in texts)


def shell_word(text: str, platform: str = sys.platform) -> str:
    """Quote a word, if need be, for this system's shell. cmd.exe knows only double quotes."""
    word = shlex.quote(text)
    if platform != "win32" or word == text:
        return word
    return '"{}"'.format(text.replace('"', '""'))


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A suggestion to append to a message, or nothing if no known word is near."""
    spellings = {option.lower(): option for option in known}
    nearest = get_close_matches(excerpt(word).lower(), spellings, n=1)
    return f"; did you mean {spellings[nearest[0]]!r}?" if nearest else ""
