"""Starting, measuring and ending a program. Only the worker process launches anything."""
