"""`ludolog doctor`. It fetches and changes nothing, and removes the one bucket that it makes."""
