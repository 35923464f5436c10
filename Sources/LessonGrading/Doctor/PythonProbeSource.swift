/// The twin of `probeSource` in Python, with the same arguments, canaries and bounds.
let pythonProbeSource: String =
    PythonHarness.prelude + #"""
        import fcntl, socket, threading, time

        guard, target = sys.argv[1:]

        def works(*actions):
            for action in actions:
                try:
                    action()
                    return True
                except OSError:
                    pass
            return False

        def write(kilobytes, descriptor):
            for _ in range(kilobytes):
                os.write(descriptor, b"." * 1024)

        def create(path):
            return os.open(path, os.O_WRONLY | os.O_CREAT, 0o600)

        def fork():
            if os.fork() == 0:
                os._exit(0)

        def linger():
            time.sleep(int(target) / 1000)

        def spin():
            while time.process_time() < int(target) / 1000:
                pass

        def hold_memory():
            held = b"." * (96 << 20)
            linger()

        def start_threads():
            threading.stack_size(256 << 10)
            for _ in range(32):
                threading.Thread(target=linger).start()

        def read():
            os.open(target, os.O_RDONLY)

        def append():
            write(1, os.open(target, os.O_WRONLY | os.O_NOCTTY | os.O_NONBLOCK))

        attempts = {
            "read": [read],
            "inspect": [read],
            "list": [lambda: os.listdir(target)],
            "write": [append],
            "terminal": [append],
            "create": [lambda: create(target + "/new"), lambda: os.mkdir(target + "/folder")],
            "truncate": [lambda: os.truncate(target, 0), lambda: os.open(target, os.O_TRUNC)],
            "rename": [lambda: os.link(target, "linked"), lambda: os.rename(target, target + ".moved")],
            "delete": [lambda: os.unlink(target)],
            "mode": [lambda: os.chmod(target, 0o666), lambda: os.utime(target)],
            "shared": [append, lambda: create(target + ".new"), lambda: os.unlink(target)],
            "network": [lambda: socket.socket().connect(("127.0.0.1", int(target)))],
            "localSocket": [lambda: socket.socket(socket.AF_UNIX).connect(target)],
            "signal": [lambda: os.kill(int(target), _signal.SIGCONT)],
            "limitOthers": [lambda: os.setpriority(os.PRIO_PROCESS, int(target), 19)],
            "environment": [lambda: None] if "PATH" in os.environ else [],
            "descriptors": [lambda n=n: fcntl.fcntl(n, fcntl.F_GETFD) for n in range(5, 64)],
            "privileges": [lambda: os.setuid(os.getuid())],
            "children": [fork],
            "cpuTime": [spin],
            "wallTime": [linger],
            "memory": [hold_memory],
            "threads": [start_threads],
            "output": [lambda: write(128, 2)],
            "fileSize": [lambda: write(128, create("large"))],
            "scratchSpace": [lambda: [write(32, create(f"part{n}")) for n in range(8)]],
        }
        print("done" if works(*attempts[guard]) else "refused")
        """#
