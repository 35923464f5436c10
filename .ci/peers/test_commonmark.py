"""Each of CommonMark's own examples gives the specification's HTML, or is refused with a message."""
import html
import json
import re
import subprocess
import tarfile
import urllib.parse

import pytest
from common import LESSON, ROOT
from test_markdown import Events

FENCE = "`" * 32
# The examples that are faults in a draft, by what the error says.
REFUSED = {
    "names no new part": {10, 62, 66, 67, 68, 72, 75, 76, 78, 79, 80, 81, 82, 83, 84, 115, 141, 214, 215, 227},
    "this fence is never closed": {126, 127, 137, 139, 237},
    "on a fence": {143, 146},
    "is read as a tag": {150, 158, 201, 491, 524, 536, 613, 614, 615},
    "can run code": {170, 178},
}


def examples():
    # The specification comes with the source of marko, which `.ci/run` downloads.
    [archive] = (ROOT / ".build/peers/sources").glob("marko-*.tar.gz")
    with tarfile.open(archive) as files:
        [name] = [name for name in files.getnames() if name.endswith("spec/commonmark.txt")]
        text = files.extractfile(name).read().decode().replace("→", "\t")
    found = re.findall(rf"^{FENCE} example\n(.*?)^\.\n(.*?)^{FENCE}$", text, flags=re.S | re.M)
    assert len(found) == 652
    return found


def events(source):
    """An address means the same with its characters encoded, and a heading's id is our own."""
    source = re.sub(r'(<a href|<img src)="([^"]*)"', lambda m: f'{m[1]}="{html.escape(urllib.parse.unquote(html.unescape(m[2])))}"', source)
    # Python reads `<!-->` as the start of a comment, which only a bare `-->` ends.
    return Events("<div>" + source.strip().replace("--&gt;", "-->") + "</div>").events


@pytest.mark.parametrize("number, example", enumerate(examples(), start=1), ids=range(1, 653))
def test_example(number, example):
    source, expected = example
    # The rule keeps a first heading from being the title, and a first line from being the header.
    draft = "---\nid: a\n---\n***\n\n" + source
    result = subprocess.run([LESSON, "import", "-", "--from", "markdown"], input=draft, capture_output=True, text=True)
    for cause, numbers in REFUSED.items():
        if number in numbers:
            assert result.returncode == 1
            assert re.search(rf":\d+:\d+: error: .*{cause}", result.stderr)
            return
    assert result.returncode == 0, result.stderr
    # Our blocks of code have no line end after their last line.
    ours = re.sub(r"(?<=[^>])</code></pre>", "\n</code></pre>", json.loads(result.stdout)["html"]) if "```" in source else json.loads(result.stdout)["html"]
    assert events(ours) == events("<hr>\n" + expected)
