"""A Python client for a Ludolog server. docs/python-client.md shows how to use it."""

from ludolog.client.api import Client
from ludolog.client.socket import GameSocket
from ludolog.contracts.refusal import Refusal

__all__ = ["Client", "GameSocket", "Refusal"]
