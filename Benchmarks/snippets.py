"""`check --compile` on 200 distinct snippets, against one compiler process for each, and on chains of blocks."""
import html
import json
import os
from concurrent.futures import ThreadPoolExecutor

from timing import command, once, ratio

SHAPES = [
    ("runs", "let pages = [{n}, 2, 3]\nprint(pages.map {{ $0 * 2 }}.reduce(0, +))"),
    ("runs", "struct Book {{ var pages = {n} }}\nvar book = Book()\nbook.pages += 1\nprint(book.pages)"),
    ("compiles", "enum State {{ case idle, loaded(Int) }}\nfunc size(_ s: State) -> Int {{\nif case .loaded(let n) = s {{ n }} else {{ {n} }}\n}}"),
    ("compiles", "protocol Named {{ var name: String {{ get }} }}\nstruct Shelf: Named, Equatable {{ var name = \"{n}\" }}"),
    ("error", "let count = {n}\nlet text: String = count"),
]


def run(lesson, root, folder):
    def write(name, numbers):
        blocks = [(SHAPES[n % 5][0], SHAPES[n % 5][1].format(n=n)) for n in numbers]
        body = "".join(f'<pre data-check="{claim}">{html.escape(code)}</pre>' for claim, code in blocks)
        (folder / name).write_text(json.dumps({"id": name[:-5], "swiftVersion": 6, "html": body}))
        return blocks

    def alone(numbered):
        number, (claim, code) = numbered
        (folder / f"{number}.swift").write_text(code)
        goal = ["-o", f"{number}"] if claim == "runs" else ["-typecheck"]
        command("swiftc", "-swift-version", "6", f"{number}.swift", *goal, cwd=folder, status=int(claim == "error"))
        if claim == "runs":
            command(folder / f"{number}")

    write("warm.json", [1000])
    command(lesson, "check", "--compile", folder / "warm.json")
    blocks = write("all.json", range(200))
    ours, again = (once(lambda: command(lesson, "check", "--compile", folder / "all.json")) for _ in range(2))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        theirs = once(lambda: list(pool.map(alone, enumerate(blocks))))
    print(f"{ours:10.1f} ms  lesson check --compile\n{again:10.1f} ms  again, unchanged\n{theirs:10.1f} ms  a swiftc for each, on all cores")
    ratio("batched / one process each", ours / theirs, 0.1)

    def chain(length):
        """Each block uses the one before it."""
        blocks = [f"let v{n}_{length} = " + (f"v{n - 1}_{length} + 1" if n else "0") for n in range(length)]
        body = "".join(f'<pre data-check="compiles">{code}</pre>' for code in blocks)
        (folder / "chain.json").write_text(json.dumps({"id": "chain", "swiftVersion": 6, "html": body}))
        time = once(lambda: command(lesson, "check", "--compile", folder / "chain.json"))
        (folder / "chain.swift").write_text("\n".join(blocks))
        bare = once(lambda: command("swiftc", "-swift-version", "6", "-emit-sil", folder / "chain.swift"))
        print(f"{time:10.1f} ms  a chain of {length} blocks, for whose code swiftc alone takes {bare:.1f} ms")
        return time

    short, long, _ = chain(100), chain(400), chain(1600)
    ratio("400 chained blocks / 100", long / short, 4)
