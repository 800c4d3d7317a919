import errno
import os

import pytest

from riddlegraph.engine.output import writing
from riddlegraph.errors import BadRequest


def test_a_failed_write_names_the_file_and_keeps_the_older_one(tmp_path):
    (file := tmp_path / "quiz.xml").write_bytes(b"older")
    with pytest.raises(BadRequest, match=r"quiz\.xml.*No space"), writing(file) as stream:
        stream.write(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"older"]


def test_a_link_is_followed_and_permissions_are_kept(tmp_path):
    (file := tmp_path / "quiz.xml").touch(0o640)
    (link := tmp_path / "link").symlink_to(file)
    with writing(link) as stream:
        stream.write(b"newer")
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (b"newer", 0o640)


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:  # noqa: PTH123
        with writing(pipe) as stream:
            stream.write(b"through")
        assert reader.read() == b"through"
