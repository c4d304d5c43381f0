"""Habits that take more runs to show than `judge` can spare."""

from gridwalk.debugging.habits.setting_aside import set_habits_aside

__all__ = ["set_habits_aside"]
