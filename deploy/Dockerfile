# Build from the repository's root: docker build -f deploy/Dockerfile .

FROM node:20-trixie-slim AS node
FROM nats:2.15.1-alpine AS nats

FROM python:3.11-slim-trixie AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
RUN apt-get update && apt-get install -y --no-install-recommends gcc libc6-dev
COPY . /source
RUN python -m venv /opt/ludolog \
    && /opt/ludolog/bin/pip install --no-cache-dir -c /source/constraints.txt /source
RUN find /source/deploy/games -mindepth 1 -maxdepth 1 ! -name README.md ! -name '.*' \
    -exec /opt/ludolog/bin/pip install --no-cache-dir -c /source/constraints.txt {} +

FROM python:3.11-slim-trixie
COPY --from=nats /usr/local/bin/nats-server /usr/local/bin/
RUN useradd --create-home --uid 10001 ludolog \
    && install -d -o ludolog -m 700 /data /data/lexicons /home/ludolog/.cache
COPY --from=build /opt/ludolog /opt/ludolog
ENV PATH=/opt/ludolog/bin:$PATH LUDOLOG_DATA_DIR=/data LUDOLOG_HOST=0.0.0.0
USER ludolog
VOLUME /data
EXPOSE 8080
HEALTHCHECK --start-period=20s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8080/healthz')"]
CMD ["ludolog", "serve"]
