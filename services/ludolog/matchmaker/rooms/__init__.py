"""Lasting rooms. A room is a series of games, and keeps only what goes on from one to the next.

Seats, teams, bots and readiness belong to the room's current match, which is an ordinary game in
its waiting stage. So a page, a bot and an auditor all meet one way of seating.
"""
