"""What every process stands on: settings, logging, metrics, the bus and its life cycle."""
