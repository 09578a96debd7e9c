"""The course of one seat's game, for the chart on the results page."""

from dataclasses import dataclass, field
from typing import Any, Final

from ludolog.tetris.engine.board import FPS

STEP_FRAMES: Final = 2 * FPS
_MOST_POINTS: Final = 90


@dataclass(slots=True)
class Course:
    heights: list[int] = field(default_factory=list)
    progress: list[int] = field(default_factory=list)
    due: int = 0
    """The frame of the next point, in this round."""

    def note(self, frame: int, height: int, progress: int) -> None:
        while self.due <= frame:
            self.heights.append(height)
            self.progress.append(progress)
            self.due += STEP_FRAMES


def start_round(courses: list[Course]) -> None:
    """Rounds follow each other, so all seats must begin the next at the same point."""
    points = max(len(course.heights) for course in courses)
    for course in courses:
        for series in (course.heights, course.progress):
            series += (series[-1:] or [0]) * (points - len(series))
        course.due = 0


def chart(courses: list[Course]) -> dict[str, Any]:
    thinning = 1 + max(len(course.heights) for course in courses) // _MOST_POINTS
    return {
        "step": thinning * STEP_FRAMES,
        "seats": [
            {"height": course.heights[::thinning], "progress": course.progress[::thinning]}
            for course in courses
        ],
    }
