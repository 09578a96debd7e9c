# Any one gateway answers for every process, so scrape one address only.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: ludolog
    static_configs:
      - targets: ["127.0.0.1:8080"]
    # From another machine, or through a proxy, give the server's --metrics-token:
    # authorization:
    #   credentials_file: /etc/prometheus/ludolog.token
