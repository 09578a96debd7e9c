"""An operator's commands. They reach the store itself, so the gateway offers none of them."""
