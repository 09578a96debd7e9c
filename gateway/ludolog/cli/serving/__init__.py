"""What `ludolog serve` needs: a data folder, a NATS server and a supervisor."""
