# Example alerts. After a change: promtool test rules alerts.test.yml
groups:
  - name: ludolog
    rules:
      - alert: LudologUnreachable
        expr: up{job="ludolog"} == 0
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "No gateway answers."}

      - alert: LudologServiceDown
        expr: max by (name) (ludolog_service_up) == 0
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "The {{ $labels.name }} service cannot serve."}

      - alert: LudologDiskLow
        expr: min(ludolog_disk_free_bytes) < 2^30
        for: 5m
        labels: {severity: critical}
        annotations: {summary: "Under 1 GiB is free. At 64 MiB new games are refused."}

      - alert: LudologSlowAppends
        expr: histogram_quantile(0.99, sum by (le) (rate(ludolog_append_seconds_bucket[5m]))) > 0.25
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "Appends are slow. At 3 s the clocks of matches stop."}

      - alert: LudologSlowCommands
        expr: >-
          histogram_quantile(0.99, sum by (le)
          (rate(ludolog_request_seconds_bucket{route=~"POST .*/commands"}[5m]))) > 0.5
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "One command in 100 takes over half a second."}

      - alert: LudologProjectionBehind
        expr: max by (service, kind) (ludolog_projection_lag_seconds) > 5
        for: 2m
        labels: {severity: warning}
        annotations: {summary: "The {{ $labels.service }} service is behind the {{ $labels.kind }} log."}

      - alert: LudologFull
        expr: sum(rate(ludolog_refusals_total{code="at_capacity"}[5m])) > 0
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "New games are being refused. Start more workers or gateways."}

      - alert: LudologFailing
        expr: sum by (code) (rate(ludolog_refusals_total{code=~"internal|unavailable|disk_full"}[5m])) > 0.1
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "Requests are failing with {{ $labels.code }}."}

      - alert: LudologMatchesInterrupted
        expr: sum by (cause) (rate(ludolog_outages_total[5m])) > 0
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Matches keep stopping their clocks; the cause is {{ $labels.cause }}."}

      - alert: LudologWitnessSilent
        expr: max by (witness) (ludolog_witness_up) == 0
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "The witness {{ $labels.witness }} does not cosign. `ludolog doctor` says why."}
