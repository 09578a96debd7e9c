"""What each command leads to. Logs depend on every detail, so a change is a new version."""
