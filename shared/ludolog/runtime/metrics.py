"""Every metric. Each process keeps its own, and the gateway gathers them for /metrics."""

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

disable_created_metrics()  # type: ignore[no-untyped-call]

SOCKETS = Gauge("ludolog_sockets", "Open client sockets")
PLAYERS = Gauge("ludolog_players", "Players with an open socket")
SERVICE_UP = Gauge("ludolog_service_up", "Whether a service can serve", ["name"])
REQUEST_SECONDS = Histogram(
    "ludolog_request_seconds",
    "Time until an HTTP request is answered",
    ["route"],
    buckets=(0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 8),
)
REFUSALS = Counter("ludolog_refusals", "Requests and messages refused", ["code"])
GAMES = Gauge("ludolog_games", "Games in memory")
SEATS = Gauge("ludolog_seats", "Seats in games that are played or watched")
PARTITIONS = Gauge("ludolog_partitions", "Partitions owned")
LAG = Gauge("ludolog_lag_seconds", "How late timers fire, as a running average")
DISK_FREE = Gauge("ludolog_disk_free_bytes", "Free space at the data folder", ["folder"])
STEPS = Counter("ludolog_steps", "Accepted commands and inputs that reached the log")
CLAIMS = Counter("ludolog_claims", "Games taken over")
HANDOVERS = Counter("ludolog_handovers", "Games taken over with nothing lost")
OUTAGES = Counter("ludolog_outages", "Times that a game was told of an outage", ["cause"])
CONFLICTS = Counter("ludolog_conflicts", "Journals that were lost to another writer")
APPEND_SECONDS = Histogram(
    "ludolog_append_seconds",
    "Time until a record is on disk",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 3),
)
PROJECTION_CURSOR = Gauge("ludolog_projection_cursor", "Last stream sequence folded", ["kind"])
PROJECTION_LAG = Gauge(
    "ludolog_projection_lag_seconds", "For how long a known record has gone unread", ["kind"]
)
WITNESS_UP = Gauge("ludolog_witness_up", "Whether a witness cosigned when last asked", ["witness"])
WITNESS_BEHIND = Gauge(
    "ludolog_witness_behind_leaves", "Leaves that a witness has yet to cosign", ["witness"]
)
WITNESS_FAILURES = Counter(
    "ludolog_witness_failures", "Checkpoints that a witness did not cosign", ["witness"]
)
