"""A class's report for 300 learners, beside one for 30: python -m benchmarks.classroom

Each journal has 1,000 entries, half of them on the lesson. The time includes the drawing.
"""

import json
import random
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path

from freecell_widget import FreeCell, Lesson, class_report, puzzles

ENTRIES = 1000


def sample_entries(lesson: Lesson, path: Path) -> list[dict]:
    """What a board writes for some random play, in the lesson and out of it."""
    chance, board = random.Random(1), FreeCell(journal=path)
    for step in range(1, len(lesson.steps) + 1):
        board.start_lesson(lesson, step=step)
        for _ in range(4):
            while board.progress.state == "trying" and len(board.history) < 6:
                board.move(chance.choice(board.position.legal_moves()))
            board.restart()
        board.play(lesson.steps[step - 1].solution)
    for deal in range(1, 31):
        board.new_game(deal)
        board.move("1a")
    board.close()
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def write_class(folder: Path, samples: list[dict], learners: int) -> None:
    folder.mkdir()
    chance, first = random.Random(learners), datetime.fromisoformat(samples[0]["when"])
    attempts = [entry for entry in samples if entry["kind"] == "attempt"]
    others = [entry for entry in samples if entry["kind"] != "attempt"]
    for learner in range(learners):
        with (folder / f"learner {learner}.jsonl").open("w") as file:
            for number in range(ENTRIES):
                entry = chance.choice(attempts if number % 2 else others)
                own = {"when": (first + timedelta(0, number, learner)).isoformat()}
                own |= {"game": f"{number:016}"} if "game" in entry else {}
                print(json.dumps(entry | own), file=file)


def seconds_for(folder: Path, lesson: Lesson, learners: int) -> float:
    began = time.process_time()
    report = class_report(folder, lesson)
    report._repr_html_()
    assert len(report.work) == learners * len(lesson.steps)
    return time.process_time() - began


def main() -> None:
    lesson = puzzles(10, theme="dig", seed=1)
    with tempfile.TemporaryDirectory() as temporary:
        samples = sample_entries(lesson, Path(temporary, "sample.jsonl"))
        seconds = {}
        for learners in (30, 300):
            write_class(folder := Path(temporary, str(learners)), samples, learners)
            seconds[learners] = seconds_for(folder, lesson, learners)
            print(f"{learners} learners: {seconds[learners]:.2f} s of processor time")
    print(f"Ten times the learners take {seconds[300] / seconds[30]:.1f} times as long")


if __name__ == "__main__":
    main()
