"""`gridwalk check`: what an author should fix, and how."""
