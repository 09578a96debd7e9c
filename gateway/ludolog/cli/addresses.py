"""A server's address as people type it."""

from urllib.parse import urlsplit

from ludolog.runtime.fatal import Fatal


def server_url(typed: str) -> str:
    """Takes `host:port`, and a link copied from the browser, too."""
    text = typed.strip()
    try:
        url = urlsplit(text if "://" in text else f"http://{text}")
        usable = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise Fatal(f"{typed!r} is not a server's address, such as http://127.0.0.1:8080.")
    return f"{url.scheme}://{url.netloc}{url.path}".rstrip("/")
