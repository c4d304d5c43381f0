"""What the copies that report a trace have in common."""
