"""Nets as the bytes and text of files. Nothing here opens one."""
