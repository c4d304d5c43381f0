"""import-linter looks only inside folders that have this file."""
