#!/bin/sh
# Adds to .env a random password for each that a compose file asks for and .env does not have.
set -eu
cd "$(dirname "$0")"
umask 077
touch .env
[ -z "$(tail -c 1 .env)" ] || echo >> .env
for name in $(grep -oh '[A-Z0-9]*_PASSWORD' compose*.yml | sort -u); do
    grep -q "^$name=" .env || echo "$name=$(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')" >> .env
done
