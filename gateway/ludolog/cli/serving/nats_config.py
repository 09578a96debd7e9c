"""The private NATS server of one data folder: loopback only, with credentials made for this run."""

import secrets
from typing import Final, NamedTuple

from ludolog.cli.serving.folder import NATS_LOG, STORE, DataFolder
from ludolog.cli.serving.nats_program import NatsProgram
from ludolog.cli.serving.network import usable_port

_MAX_FILE_STORE: Final = "1000TB"
"""Only the disk limits the store. NATS would allow it 75% of what is free at each start."""


class PrivateNats(NamedTuple):
    command: list[str]
    """To be run inside the data folder."""
    port: int
    url: str


def configure_nats(
    program: NatsProgram, folder: DataFolder, sync_each_append: bool = True
) -> PrivateNats:
    port, password = usable_port("127.0.0.1"), secrets.token_hex(24)
    sync = ", sync_interval: always" if sync_each_append else ""
    config = folder.write_private(
        "nats.conf",
        f"""\
# Written anew at every start.
listen: "127.0.0.1:{port}"
authorization {{ user: ludolog, password: "{password}" }}
jetstream {{ store_dir: "{STORE}", max_file_store: {_MAX_FILE_STORE}{sync} }}
ping_interval: "5s"
log_file: "{NATS_LOG}"
logfile_size_limit: 10MB
""",
    )
    url = f"nats://ludolog:{password}@127.0.0.1:{port}"
    return PrivateNats([str(program.path), "--config", config.name], port, url)
