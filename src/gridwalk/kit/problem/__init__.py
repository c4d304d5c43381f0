"""What a problem provides, and the helpers it is written with."""
