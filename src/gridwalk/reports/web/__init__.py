"""What pages are made of: templates, styles, and modules that need no build."""
