#!/bin/sh
# Gives the games in ../games their NATS users, containers and passwords. See docs/cluster.md.
set -eu
cd "$(dirname "$0")"

for file in *compose.override.y*ml; do
    if [ -e "$file" ] && ! grep -q '^# Written by games.sh' "$file"; then
        echo "games.sh writes compose.override.yml, and $file is yours. Rename it compose.own.yml," \
            "and add to .env: COMPOSE_FILE=compose.yml:compose.override.yml:compose.own.yml" >&2
        exit 1
    fi
done

image=$(docker build -q -f ../Dockerfile ../..)
users=$(docker run --rm -i "$image" python - < access.py)
containers=$(docker run --rm -i "$image" python - "$(printf %s "$users" | cksum)" < containers.py)

printf '%s\n' "$users" > users.conf
printf '%s\n' "$containers" > compose.override.yml
./passwords.sh
echo "Now run: docker compose up -d --build --remove-orphans"
