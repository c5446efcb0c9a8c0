from functools import cache

from msgspec import Struct


class Event(Struct, frozen=True, tag_field="type"):
    """A fact in the log.

    Stored events are never rewritten, so a tag and its fields are for good: add a field with a
    default, or add an event. Personal data (names, passwords, tokens) never goes into one.
    """

    @classmethod
    @cache
    def tag(cls) -> str:
        return str(cls.__struct_config__.tag)
