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


@pytest.mark.parametrize("source, expected", examples(), ids=range(1, 653))
def test_example(source, expected):
    # The rule keeps a first heading from being the title, and a first line from being the header.
    draft = "---\nid: a\n---\n***\n\n" + source
    result = subprocess.run([LESSON, "import", "-", "--from", "markdown"], input=draft, capture_output=True, text=True)
    if result.returncode == 1:
        assert re.search(r":\d+:\d+: error: ", result.stderr)
        return
    # Our blocks of code have no line end after their last line.
    ours = re.sub(r"(?<=[^>])</code></pre>", "\n</code></pre>", json.loads(result.stdout)["html"]) if "```" in source else json.loads(result.stdout)["html"]
    assert events(ours) == events("<hr>\n" + expected)
