"""The language server after an edit, beside a whole check of the same site."""
import json
import statistics
import subprocess
import threading
import time

import corpus


class Editor:
    def __init__(self, lesson, root):
        self.server = subprocess.Popen([lesson, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.send("initialize", {"rootUri": root.as_uri(), "capabilities": {}}, id=1)
        self.send("initialized", {})

    def send(self, method, params, **members):
        content = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **members}).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(content), content))
        self.server.stdin.flush()

    def wait_for(self, version):
        while True:
            length = int(self.server.stdout.readline().split(b":")[1])
            self.server.stdout.readline()
            if json.loads(self.server.stdout.read(length)).get("params", {}).get("version") == version:
                return

    def open(self, path):
        document = {"uri": path.as_uri(), "version": 0, "text": path.read_text()}
        # The server may be writing the folder's faults meanwhile, and a pipe holds little.
        sending = threading.Thread(target=self.send, args=("textDocument/didOpen", {"textDocument": document}))
        sending.start()
        self.wait_for(0)
        sending.join()

    def edit(self, path, version):
        """Breaks the file and makes it whole by turns."""
        change = {"range": {"start": {"line": 0, "character": 1}, "end": {"line": 0, "character": 2 - version % 2}}, "text": "," * (version % 2)}
        self.send("textDocument/didChange", {"textDocument": {"uri": path.as_uri(), "version": version}, "contentChanges": [change]})
        self.wait_for(version)

    def megabytes(self):
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.server.pid)])) / 1024


def run(lesson, root, folder, edits=10_000):
    site = folder / "site"
    corpus.write(site, 1000)
    checks = []
    for _ in range(7):
        start = time.perf_counter()
        subprocess.run([lesson, "check", site], capture_output=True)
        checks.append(time.perf_counter() - start)

    path = min(site.glob("en/lessons/*.json"))
    editor = Editor(lesson, site)
    editor.open(path)
    times, memory = [], []
    for version in range(1, edits + 1):
        start = time.perf_counter()
        editor.edit(path, version)
        times.append(time.perf_counter() - start)
        if version in (edits // 100, edits):
            memory.append(editor.megabytes())
    editor.server.kill()
    edit, check = statistics.median(times), statistics.median(checks)
    print(f"an edit {edit * 1000:.1f} ms, a whole check {check * 1000:.0f} ms, ratio {edit / check:.3f}")
    print(f"memory after {edits // 100} edits {memory[0]:.0f} MB, after {edits} edits {memory[1]:.0f} MB")
