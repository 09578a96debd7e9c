rule_files: [alerts.yml]

tests:
  - name: A healthy server raises no alert
    interval: 1m
    input_series:
      - {series: 'up{job="ludolog"}', values: 1x20}
      - {series: 'ludolog_service_up{name="dice"}', values: 1x20}
      - {series: ludolog_disk_free_bytes, values: 9e9x20}
      - {series: 'ludolog_append_seconds_bucket{le="0.01"}', values: 0+600x20}
      - {series: 'ludolog_append_seconds_bucket{le="+Inf"}', values: 0+600x20}
      - {series: 'ludolog_projection_lag_seconds{service="audit", kind="dice"}', values: 0 0 9 0x17}
      - {series: 'ludolog_refusals_total{code="bad_move"}', values: 0+600x20}
      - {series: 'ludolog_outages_total{cause="stall"}', values: 0x9 40x10}
      - {series: 'ludolog_witness_up{witness="club"}', values: 1 0 0 1x17}
    promql_expr_test:
      - {expr: 'count_over_time(ALERTS{alertstate="firing"}[20m])', eval_time: 20m, exp_samples: []}

  - name: A server with every trouble raises all ten
    interval: 1m
    input_series:
      - {series: 'up{job="ludolog"}', values: 0x20}
      - {series: 'ludolog_service_up{name="dice"}', values: 0x20}
      - {series: ludolog_disk_free_bytes, values: 5e8x20}
      - {series: 'ludolog_append_seconds_bucket{le="0.25"}', values: 0+500x20}
      - {series: 'ludolog_append_seconds_bucket{le="1.0"}', values: 0+600x20}
      - {series: 'ludolog_append_seconds_bucket{le="+Inf"}', values: 0+600x20}
      - {series: 'ludolog_request_seconds_bucket{route="POST /api/v1/games/{game_id}/commands", le="1.0"}', values: 0+60x20}
      - {series: 'ludolog_request_seconds_bucket{route="POST /api/v1/games/{game_id}/commands", le="+Inf"}', values: 0+60x20}
      - {series: 'ludolog_projection_lag_seconds{service="audit", kind="dice"}', values: 0+60x20}
      - {series: 'ludolog_refusals_total{code="at_capacity"}', values: 0+5x20}
      - {series: 'ludolog_refusals_total{code="internal"}', values: 0+30x20}
      - {series: 'ludolog_outages_total{cause="disk"}', values: 0+3x20}
      - {series: 'ludolog_witness_up{witness="club"}', values: 0x20}
    promql_expr_test:
      - {expr: 'count(ALERTS{alertstate="firing"})', eval_time: 20m, exp_samples: [{labels: "{}", value: 10}]}
