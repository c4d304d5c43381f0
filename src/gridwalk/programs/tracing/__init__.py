"""Run a copy of a program that reports its lines and its variables as they change."""

from gridwalk.programs.tracing.watcher import prepare, watcher

__all__ = ["prepare", "watcher"]
