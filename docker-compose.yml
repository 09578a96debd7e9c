# One node: the container runs NATS, the gateway and every service, and keeps all data in a volume.
services:
  ludolog:
    build:
      context: .
      dockerfile: deploy/Dockerfile
    init: true
    restart: unless-stopped
    stop_grace_period: 20s
    ports:
      - "${LUDOLOG_PORT:-8080}:8080"
    environment:
      - LUDOLOG_PUBLIC_URL
      - LUDOLOG_TRUSTED_PROXIES
      - LUDOLOG_SIGNUP
      - LUDOLOG_INVITE_CODE
      - LUDOLOG_METRICS_TOKEN
    volumes:
      - data:/data

volumes:
  data:
