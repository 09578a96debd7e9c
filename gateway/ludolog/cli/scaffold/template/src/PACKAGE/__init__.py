from pathlib import Path

from ludolog.sdk import turn_based

from .game import ConnectFour

# Once people have played, changed rules go beside the old ones, as in {1: ConnectFour, 2: Newer}.
PLUGIN = turn_based("KIND", {1: ConnectFour}, page=Path(__file__).with_name("page"))
