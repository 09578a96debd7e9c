#!/bin/sh
# Runs nats-server. When its disk is full it turns JetStream off, and only a restart turns that on
# again. So once there is room the server is stopped, and Compose starts it anew.

jetstream_is_off() {
    wget -S -T 2 -O /dev/null "http://127.0.0.1:8222/healthz?js-enabled-only=true" 2>&1 |
        grep -q "HTTP/1.1 503"
}

has_room() {
    [ "$(df -Pk /data | awk 'NR == 2 { print $4 }')" -gt 4096 ]
}

while sleep 3 && kill -0 $$ 2>/dev/null; do
    if jetstream_is_off && has_room; then
        echo "JetStream is off, and there is room; stopping for a restart." >&2
        kill $$
        break
    fi
done &

exec nats-server --config /etc/nats/nats.conf "$@"
