"""What the comparisons with other people's programs share."""
import os
import pathlib
import subprocess
import sys

ROOT = pathlib.Path(__file__).resolve().parents[2]
LESSON = os.environ["LESSON"]
TOOLS = pathlib.Path(sys.executable).parent
SAMPLES = sorted((ROOT.parent / "shared/samples").glob("[ea][nr]/lessons/*.json"))
COURSE_LESSONS = sorted((ROOT / "Content").glob("*/lessons/*.json"))
LESSONS = COURSE_LESSONS + SAMPLES


def run(*words, input=None, cwd=None, status=(0,)):
    result = subprocess.run([str(word) for word in words], input=input, cwd=cwd, capture_output=True, text=True)
    assert result.returncode in status, f"{words} exited {result.returncode}: {result.stdout[-2000:]}{result.stderr[-2000:]}"
    return result.stdout


def lesson(*words, **options):
    return run(LESSON, *words, **options)
