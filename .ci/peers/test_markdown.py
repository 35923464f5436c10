"""Our HTML for generated Markdown is cmark-gfm's, but for the ids that we give headings."""
import html.parser
import json
import random
import re

import pytest
from common import lesson, run

WORDS = ["tea", "snake_case", "شاي", "مرحبًا،", "«كود»", "नमस्ते।", "क्षमा", "2", "a < b", "&amp;", "&copy;", "&", "(x)", '"q"', "é", "!"]
MARKS = ["*", "**", "***", "_", "__", "`", "``", "~~", "[", "]", "\\*", "\\", "  \n", "\n", "[ref]", "][ref]", "](u)", "<https://a.example/ب>", "<br>", "![a *b* ![c](d)](a.png)"]
WRAPS = ["*{}*", "**{}**", "_{}_", "__{}__", "`{}`", "~~{}~~", "[{}](https://a.example/x_(y) 't')", "[{}][ref]", "<kbd>{}</kbd>"]


def inline(rng, depth=0):
    def piece():
        roll = rng.random()
        return rng.choice(WORDS) if roll < 0.6 or depth > 1 else rng.choice(MARKS) if roll < 0.75 else rng.choice(WRAPS).format(inline(rng, depth + 1))

    return rng.choice(WORDS) + "".join(rng.choice([" ", " ", ""]) + piece() for _ in range(rng.randrange(5)))


def line(rng):
    return inline(rng).replace("\n", " ")


def indented(first, rest, text):
    return first + text.replace("\n", "\n" + rest)


def block(rng, depth):
    kind = rng.randrange(11 if depth < 3 else 8)
    if kind == 0:
        return "#" * rng.randint(2, 4) + " " + line(rng) + rng.choice(["", " ##"])
    if kind == 1:
        marks = rng.choice(["```", "~~~~"])
        return f"{marks}{rng.choice(['', 'swift'])}\nlet a = b<c>&d\n\n\t*{rng.choice(WORDS)}*\n{marks}"
    if kind == 2:
        return "\n".join(["| " + line(rng) + " | b \\| c |", rng.choice(["|---|:-:|", ":-- | --:"]), line(rng) + " | `x`", "| short |"])
    if kind == 3:
        # No rule inside a list: cmark-gfm overlooks the blank line after one, against the specification.
        return rng.choice(["***" if depth == 0 else "x", "\n    code\n\n    more", line(rng) + "\n---", "<div>\n*raw*\n</div>\n"])
    if kind < 8:
        return inline(rng)
    if kind == 8:
        return indented("> ", rng.choice(["> ", ">"]), blocks(rng, depth + 1))
    marker = rng.choice(["- ", "* ", "1. ", "7) ", "-   "])
    return rng.choice(["\n", "\n\n"]).join(indented(marker, " " * len(marker), inline(rng) + "\n" + blocks(rng, depth + 1) * rng.randrange(2)).rstrip() for _ in range(2))


def blocks(rng, depth=0):
    return rng.choice(["\n\n", "\n\n", "\n"]).join(block(rng, depth) for _ in range(rng.randint(1, 3)))


class Events(html.parser.HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.events, self.in_code = [], False
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.events.append((tag, sorted(pair for pair in attributes if pair[0] != "id")))
        self.in_code |= tag == "pre"

    handle_startendtag = handle_starttag

    def handle_endtag(self, tag):
        self.events.append("/" + tag)
        self.in_code &= tag != "pre"

    def handle_data(self, text):
        if self.in_code or text.strip("\n"):
            text = text.removesuffix("\n") if self.in_code else re.sub(" +", " ", text.strip("\n"))
            if isinstance(self.events[-1], list):
                self.events[-1][0] += text
            else:
                self.events.append([text])


@pytest.mark.parametrize("seed", range(600))
def test_same_html(seed):
    source = "Start.\n\n" + blocks(random.Random(seed)) + "\n\n[ref]: https://a.example/r 'Title'\n"
    theirs = run("cmark-gfm", "--unsafe", "-e", "table", "-e", "strikethrough", input=source)
    draft = lesson("import", "-", "--from", "markdown", input=source, status=[0, 1])
    if not draft:
        # A refusal is only right for what the docs list, or for HTML that the linter finds broken.
        faults = json.loads(lesson("check", "-", "--format", "json", input="---\n---\n" + source, status=[1]))["diagnostics"]
        assert {fault["rule"] for fault in faults if fault["severity"] == "error"} <= {"unbalanced-tag", "text-read-as-tag"} or "more cells" in str(faults), source
        return
    assert Events(json.loads(draft)["html"]).events == Events(theirs).events, source
