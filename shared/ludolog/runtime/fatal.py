"""Reasons to stop that an operator can do something about."""

import errno
import os


class Fatal(Exception):
    """The program cannot go on, and the message says why in a plain sentence."""


def reason(error: OSError) -> str:
    """The system's words for an error, to go inside a sentence."""
    number = error.errno or 0
    text = os.strerror(number) if number > 0 else error.strerror or str(error)
    return text[:1].lower() + text[1:]


def cannot_listen(host: str, port: int, error: OSError, flag: str = "--port") -> Fatal:
    if error.errno == errno.EADDRINUSE:
        return Fatal(f"Port {port} is already in use; choose another with {flag}.")
    return Fatal(f"Cannot listen on {host} port {port}: {reason(error)}.")
