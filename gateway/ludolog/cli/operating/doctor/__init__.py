"""`ludolog doctor`. It only looks: nothing is made, fetched or changed."""
