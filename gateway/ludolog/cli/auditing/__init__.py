"""The auditor's commands: export, verify and replay. Only the first needs a server."""
