"""Messages and progress. Both are silent until `shown` sends them to standard error."""

import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import timedelta

from rich.console import Console
from rich.markup import escape
from rich.progress import Progress, TimeElapsedColumn

SECONDS_TO_FIRST_LINE, SECONDS_BETWEEN_LINES = 10, 30

_console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
_logger = logging.getLogger("finemesh")

watcher: ContextVar[Callable[[str, float], None] | None] = ContextVar("watcher", default=None)
"""In a thread that sets it, this gets each step's description and the share of it that is done."""


class _ConsoleHandler(logging.Handler):
    """Writes above a progress bar, not through it."""

    def emit(self, record: logging.LogRecord) -> None:
        _console.print(record.getMessage())


def log(message: str) -> None:
    _logger.info("%s", message)


@contextmanager
def shown() -> Iterator[None]:
    handler, level, propagates = _ConsoleHandler(), _logger.level, _logger.propagate
    _logger.addHandler(handler)
    _logger.setLevel(logging.INFO)
    _logger.propagate = False
    try:
        yield
    finally:
        _logger.removeHandler(handler)
        _logger.setLevel(level)
        _logger.propagate = propagates


@contextmanager
def hidden(is_hidden: bool) -> Iterator[None]:
    """Show no progress, only messages."""
    token = watcher.set((lambda *_: None) if is_hidden else watcher.get())
    try:
        yield
    finally:
        watcher.reset(token)


@contextmanager
def progress(
    description: str, total: float, *, is_shown: bool = True, as_lines: bool = False
) -> Iterator[Callable[[float], None]]:
    """Yield a function that advances the work by an amount, out of `total`.

    A terminal gets a bar, unless another process writes there too and it must be `as_lines`.
    """
    if not is_shown:
        yield lambda amount: None
        return
    if as_lines or watcher.get() or _logger.propagate or not sys.stderr.isatty():
        yield _line_writer(description, total)
        return
    columns = (*Progress.get_default_columns(), TimeElapsedColumn())
    with Progress(*columns, console=_console, transient=True) as bar:
        task = bar.add_task(escape(description), total=total)
        yield lambda amount: bar.advance(task, amount)


def _line_writer(description: str, total: float) -> Callable[[float], None]:
    done = 0.0
    started = time.monotonic()
    next_line_at = started + SECONDS_TO_FIRST_LINE

    def advance(amount: float) -> None:
        nonlocal done, next_line_at
        done += amount
        now, share = time.monotonic(), done / max(total, 1)
        time_left = _time_left(now - started, share)
        if watch := watcher.get():
            watch(description + time_left, share)
        elif now >= next_line_at and round(share, 2):
            next_line_at = now + SECONDS_BETWEEN_LINES
            log(f"{description}: {share:.0%}{time_left}")

    advance(0)
    return advance


def _time_left(seconds_spent: float, share_done: float) -> str:
    # The first steps tell too little of the rest.
    if seconds_spent < SECONDS_TO_FIRST_LINE or not 0.05 <= share_done < 1:
        return ""
    return f", about {timedelta(seconds=round(seconds_spent * (1 / share_done - 1)))} left"
