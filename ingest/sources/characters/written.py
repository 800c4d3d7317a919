"""Files of character riddles that people wrote, to train on or to be tested by."""

from pathlib import Path
from typing import NamedTuple

from ....errors import BadInput
from ....language.hanzi.ids import is_hanzi
from ...files import read_tables
from ...source import Reading

MAX_LENGTH = 500


class WrittenRiddle(NamedTuple):
    question: str
    answer: str
    id: str = ""
    split: str = ""
    source: str = ""
    choices: tuple[str, ...] = ()


def read_riddles(path: Path, reading: Reading) -> list[WrittenRiddle]:
    """The rows of any table with a column of riddles and one of answers, such as CC-Riddle's."""
    riddles = []
    for table in read_tables(path, reading, is_chinese=True):
        question = table.require("question", "riddle", "text", "谜面", "谜语")
        answer = table.require("answer", "solution", "character", "谜底", "答案")
        id, split, source, choices = map(table.find, ("id", "split", "source", "choices"))
        for row in table.rows:
            if not is_hanzi(row[answer]):
                reading.skip("its answer is not one Chinese character", row.place)
            elif not 0 < len(row[question]) <= MAX_LENGTH:
                reading.skip(f"its riddle is empty, or over {MAX_LENGTH} characters", row.place)
            else:
                offered = tuple(filter(is_hanzi, row[choices]))
                labels = (row[id], row[split].lower(), row[source])
                riddles.append(WrittenRiddle(row[question], row[answer], *labels, offered))
    if not riddles:
        reasons = "".join(f" {o.count} skipped: {o.reason}." for o in reading.omissions.values())
        raise BadInput(f"{path.name} has no riddles.{reasons}")
    return riddles


def of_split(riddles: list[WrittenRiddle], split: str, path: Path) -> list[WrittenRiddle]:
    """The riddles of one split, or all of them if the file has no splits."""
    splits = {riddle.split for riddle in riddles}
    if splits == {""}:
        return riddles
    if split not in splits:
        raise BadInput(
            f"{path.name} has no {split} split, only: {', '.join(sorted(splits - {''}))}."
        )
    return [riddle for riddle in riddles if riddle.split == split]
