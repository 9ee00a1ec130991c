"""What the package raises and warns of."""


class Error(Exception):
    """Something failed, and nothing changed. The message is the engine's diagnostic."""


class UsageError(Error, ValueError, TypeError):
    """An argument has the wrong type, shape or value, or the world is closed."""


class ContentWarning(UserWarning):
    """The engine went on, but has something to say."""
