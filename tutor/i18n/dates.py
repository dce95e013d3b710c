"""Dates as they are written in Finland, in every language."""

from datetime import date


def day_of(when: date | float) -> str:
    """A number is a moment in Unix time, and its day is the local one."""
    day = when if isinstance(when, date) else date.fromtimestamp(when)
    return f"{day.day}.{day.month}.{day.year}"


def day_and_month(day: date) -> str:
    return f"{day.day}.{day.month}."
