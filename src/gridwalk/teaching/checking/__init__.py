"""`gridwalk check`: what an author should mend, and how."""
