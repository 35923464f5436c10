"""Python and SQL beside their bare interpreters, and how a class's time grows with its size."""
import json
import sqlite3
import time

from timing import command, medians, peak_megabytes, ratio

PYTHON = "def double(n):\n    return n * 2\n"
SQL = "SELECT n % 10, count(*) FROM numbers GROUP BY 1"


def write_lesson(path, **exercise):
    path.write_text(json.dumps({"id": path.stem, "html": "<p>Sums.</p>", "exercise": {"prompt": "Try.", **exercise}}))


def run(lesson, root, folder):
    checks = [{"id": f"c{n}", "test": f"double({n}) == {2 * n}"} for n in range(5)]
    write_lesson(folder / "python.json", kind="python", solution=PYTHON, checks=checks)
    write_lesson(folder / "sql.json", kind="sql", solution=SQL)
    (folder / "mine.py").write_text(PYTHON)
    (folder / "mine.sql").write_text(SQL)
    (folder / "data").mkdir()
    with sqlite3.connect(folder / "data/numbers.sqlite") as database:
        database.execute("CREATE TABLE numbers(n)")
        database.executemany("INSERT INTO numbers VALUES (?)", [(n,) for n in range(14_000)])

    times = medians({
        "grade, Python": lambda: command(lesson, "grade", "python.json", "mine.py", cwd=folder),
        "python3": lambda: command("python3", "mine.py", cwd=folder),
        "grade, SQL": lambda: command(lesson, "grade", "sql.json", "mine.sql", cwd=folder),
        "sqlite3": lambda: command("sqlite3", "data/numbers.sqlite", SQL, cwd=folder),
    }, rounds=15)
    ratio("ms more than python3", times["grade, Python"] - times["python3"], 30)
    ratio("ms more than sqlite3", times["grade, SQL"] - times["sqlite3"], 30)

    seconds = []
    for size in (100, 1000):
        students = folder / f"class-{size}"
        students.mkdir()
        for number in range(size):
            (students / f"{number}.py").write_text(f"{PYTHON}# {number}\n")
        start = time.perf_counter()
        peak = peak_megabytes(lesson, "grade", folder / "python.json", students, "--by-student", "--format", "csv")
        seconds.append(time.perf_counter() - start)
        print(f"{seconds[-1] * 1000:10.1f} ms  {size} students, {peak:.0f} MB")
    ratio("1,000 students over 100", seconds[1] / seconds[0], 11)
