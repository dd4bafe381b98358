import os
import subprocess
import sys


def test_ties_do_not_depend_on_the_order_of_a_set():
    command = [sys.executable, "-m", "jumblesolver", "jumble", "--letters", "abcdeeiklnoott"]
    command += ["--shape", '"6" 8', "--limit", "100"]
    first, second = (
        subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second
