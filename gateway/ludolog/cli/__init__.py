"""The command line, and the one place that knows every part of Ludolog."""
