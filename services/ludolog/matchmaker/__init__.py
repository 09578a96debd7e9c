"""Brings people together: queues, lasting rooms, presence, friends and chat."""
