# Three NATS servers, each service in containers of its own, and a proxy. See docs/cluster.md.
name: ludolog

x-nats-environment: &nats-environment
  # NATS reads these as its own syntax, so a password needs the inner quotes.
  ROUTES: '["nats://route:${ROUTE_PASSWORD:?run ./passwords.sh}@nats-1:6222", "nats://route:${ROUTE_PASSWORD}@nats-2:6222", "nats://route:${ROUTE_PASSWORD}@nats-3:6222"]'
  ROUTE_PASSWORD: '"${ROUTE_PASSWORD:?}"'
  ADMIN_PASSWORD: '"${ADMIN_PASSWORD:?}"'
  AUTH_PASSWORD: '"${AUTH_PASSWORD:?}"'
  TETRIS_PASSWORD: '"${TETRIS_PASSWORD:?}"'
  DICE_PASSWORD: '"${DICE_PASSWORD:?}"'
  TOWERDEFENSE_PASSWORD: '"${TOWERDEFENSE_PASSWORD:?}"'
  DUPLICATE_PASSWORD: '"${DUPLICATE_PASSWORD:?}"'
  SOLVER_PASSWORD: '"${SOLVER_PASSWORD:?}"'
  WORKBENCH_PASSWORD: '"${WORKBENCH_PASSWORD:?}"'
  MATCHMAKER_PASSWORD: '"${MATCHMAKER_PASSWORD:?}"'
  TOURNAMENT_PASSWORD: '"${TOURNAMENT_PASSWORD:?run ./passwords.sh}"'
  LEADERBOARD_PASSWORD: '"${LEADERBOARD_PASSWORD:?}"'
  AUDIT_PASSWORD: '"${AUDIT_PASSWORD:?}"'
  GATEWAY_PASSWORD: '"${GATEWAY_PASSWORD:?}"'

x-nats: &nats
  image: nats:2.15.1-alpine
  restart: unless-stopped
  environment: *nats-environment
  healthcheck:
    # The full check can fail for good over a passing consumer that was lost with its server.
    test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz?js-enabled-only=true"]
    interval: 5s
    start_period: 60s

x-settings: &settings
  LUDOLOG_REPLICAS: "3"
  LUDOLOG_HEALTH_PORT: "8081"
  LUDOLOG_LOG_FORMAT: json
  LUDOLOG_PUBLIC_URL: ${LUDOLOG_PUBLIC_URL:-}
  LUDOLOG_SIGNUP: ${LUDOLOG_SIGNUP:-}
  LUDOLOG_INVITE_CODE: ${LUDOLOG_INVITE_CODE:-}
  LUDOLOG_PRIVATE: ${LUDOLOG_PRIVATE:-}
  LUDOLOG_METRICS_TOKEN: ${LUDOLOG_METRICS_TOKEN:-}
  LUDOLOG_RATE_LIMITS: ${LUDOLOG_RATE_LIMITS:-}

x-service: &service
  build:
    context: ../..
    dockerfile: deploy/Dockerfile
  init: true
  restart: unless-stopped
  stop_grace_period: 20s
  depends_on:
    upgrade: { condition: service_completed_successfully }
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8081', timeout=5)"]
    interval: 10s
    start_period: 60s

services:
  nats-1:
    <<: *nats
    command: [sh, /etc/nats/run.sh, --name, node-1]
    volumes: ["./nats:/etc/nats:ro", "store-1:/data"]

  nats-2:
    <<: *nats
    command: [sh, /etc/nats/run.sh, --name, node-2]
    volumes: ["./nats:/etc/nats:ro", "store-2:/data"]

  nats-3:
    <<: *nats
    command: [sh, /etc/nats/run.sh, --name, node-3]
    volumes: ["./nats:/etc/nats:ro", "store-3:/data"]

  # Brings the store of an earlier release to this one's format, and ends.
  upgrade:
    <<: *service
    command: [ludolog, upgrade]
    restart: "no"
    depends_on:
      nats-1: { condition: service_healthy }
      nats-2: { condition: service_healthy }
      nats-3: { condition: service_healthy }
    healthcheck: { disable: true }
    environment:
      <<: *settings
      LUDOLOG_NATS_URL: nats://admin:${ADMIN_PASSWORD}@nats-1,nats-2,nats-3

  auth:
    <<: *service
    command: [ludolog, run, auth]
    environment:
      <<: *settings
      LUDOLOG_NATS_URL: nats://auth:${AUTH_PASSWORD}@nats-1,nats-2,nats-3

  tetris:
    <<: *service
    command: [ludolog, run, tetris]
    environment:
      <<: *settings
      LUDOLOG_NATS_URL: nats://tetris:${TETRIS_PASSWORD}@nats-1,nats-2,nats-3
    scale: 2

  dice:
    <<: *service
    command: [ludolog, run, dice]
    environment:
      <<: *settings
      LUDOLOG_NATS_URL: nats://dice:${DICE_PASSWORD}@nats-1,nats-2,nats-3

  towerdefense:
    <<: *service
    command: [ludolog, run, towerdefense]
    environment:
      <<: *settings
      LUDOLOG_NATS_URL: nats://towerdefense:${TOWERDEFENSE_PASSWORD}@nats-1,nats-2,nats-3

  duplicate:
    <<: *service
    command: [ludolog, run, duplicate]
    environment:
      <<: *settings
      LUDOLOG_NATS_URL: nats://duplicate:${DUPLICATE_PASSWORD}@nats-1,nats-2,nats-3
    volumes: ["histories:/data", "lexicons:/data/lexicons:ro"]

  solver:
    <<: *service
    command: [ludolog, run, solver]
    environment:
      <<: *settings
      LUDOLOG_NATS_URL: nats://solver:${SOLVER_PASSWORD}@nats-1,nats-2,nats-3
    volumes: ["lexicons:/data/lexicons", "cache:/home/ludolog/.cache"]

  workbench:
    <<: *service
    command: [ludolog, run, workbench]
    environment:
      <<: *settings
      LUDOLOG_NATS_URL: nats://workbench:${WORKBENCH_PASSWORD}@nats-1,nats-2,nats-3
    volumes: ["cache:/home/ludolog/.cache"]

  matchmaker:
    <<: *service
    command: [ludolog, run, matchmaker]
    environment:
      <<: *settings
      LUDOLOG_NATS_URL: nats://matchmaker:${MATCHMAKER_PASSWORD}@nats-1,nats-2,nats-3

  tournament:
    <<: *service
    command: [ludolog, run, tournament]
    environment:
      <<: *settings
      LUDOLOG_NATS_URL: nats://tournament:${TOURNAMENT_PASSWORD}@nats-1,nats-2,nats-3

  leaderboard:
    <<: *service
    command: [ludolog, run, leaderboard]
    environment:
      <<: *settings
      LUDOLOG_NATS_URL: nats://leaderboard:${LEADERBOARD_PASSWORD}@nats-1,nats-2,nats-3
    volumes: ["boards:/data"]

  audit:
    <<: *service
    command: [ludolog, run, audit]
    environment:
      <<: *settings
      LUDOLOG_NATS_URL: nats://audit:${AUDIT_PASSWORD}@nats-1,nats-2,nats-3
      LUDOLOG_WITNESSES: ${LUDOLOG_WITNESSES:-}
    volumes: ["audit-key:/data"]

  gateway:
    <<: *service
    command: [ludolog, run, gateway]
    environment:
      <<: *settings
      LUDOLOG_NATS_URL: nats://gateway:${GATEWAY_PASSWORD}@nats-1,nats-2,nats-3
      LUDOLOG_TRUSTED_PROXIES: ${PROXY_ADDRESS:-10.77.0.254}
    scale: 2

  # For the operator's commands: docker compose run --rm operator ludolog …
  operator:
    <<: *service
    profiles: [tools]
    restart: "no"
    environment:
      <<: *settings
      LUDOLOG_NATS_URL: nats://admin:${ADMIN_PASSWORD}@nats-1,nats-2,nats-3
      LUDOLOG_URL: http://proxy:8080
    volumes: ["audit-key:/data", "lexicons:/data/lexicons"]

  proxy:
    image: nginx:stable-alpine
    restart: unless-stopped
    command: [nginx, -e, stderr, -c, /etc/proxy/nginx.conf]
    volumes: ["./proxy:/etc/proxy:ro"]
    ports: ["${LUDOLOG_PORT:-8080}:8080"]
    networks:
      default: { ipv4_address: "${PROXY_ADDRESS:-10.77.0.254}" }
    depends_on:
      gateway: { condition: service_healthy }
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/healthz"]
      interval: 10s
      start_period: 60s

networks:
  # A known subnet, so that the proxy can have a known address, which alone the gateways believe.
  default:
    ipam:
      config: [{ subnet: "${SUBNET:-10.77.0.0/24}" }]

volumes:
  store-1:
  store-2:
  store-3:
  audit-key:
  boards:
  histories:
  lexicons:
  cache:
