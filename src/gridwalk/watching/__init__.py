"""Run a copy of a program that reports its lines and its variables as they change."""

from gridwalk.watching.watcher import watcher

__all__ = ["watcher"]
