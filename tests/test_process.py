import subprocess
import sys

WORKER = """
import sys, time
from riddlegraph.process import exit_with
exit_with(int(sys.argv[1]))
print("watching", flush=True)
time.sleep(120)
"""


def test_a_worker_does_not_outlive_a_killed_parent():
    with subprocess.Popen([sys.executable, "-c", "import time; time.sleep(120)"]) as parent:
        command = [sys.executable, "-c", WORKER, str(parent.pid)]
        worker = subprocess.Popen(command, stdout=subprocess.PIPE)
        assert worker.stdout.readline()
        assert worker.poll() is None
        parent.kill()
    assert worker.wait(timeout=30) == 1


def test_a_tuned_process_parses_and_inflects_without_torch_but_can_still_import_it():
    program = """
import sys
from riddlegraph import process
process.tune()
import lemminflect
print("spacy" in sys.modules)
import spacy
print("torch" in sys.modules)
import torch
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (result.returncode, result.stdout.split()) == (0, ["False", "False"]), result.stderr


def test_a_quick_exit_keeps_the_status_the_output_and_the_tidying():
    program = """
import atexit, sys
from riddlegraph.process import quick_exit
with quick_exit():
    atexit.register(print, "tidied")
    print("done")
    sys.exit(3)
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (result.returncode, result.stdout.split()) == (3, ["done", "tidied"])
