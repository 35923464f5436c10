import LessonPlatform
import LessonProcess
import LessonSyntax
import Sandbox

/// The `python3` in `PATH`, with the packages of its virtual environment if it has one.
struct PythonInstallation: Sendable {
    /// A link is not followed, since Python finds its environment by this path.
    let program: String
    /// What it has to read. Never the whole of a prefix such as `/usr` or a project's folder.
    let readable: [String]

    private static let known: Locked<PythonInstallation?> = .init(nil)

    /// Within a prefix. Conda's Python brings its own time zones.
    private static let ownPaths: [String] = ["lib", "lib64", "pyvenv.cfg", "share/zoneinfo"]

    /// The sandbox limits threads, and has no second process. LLVM's OpenMP, which MKL uses,
    /// aborts if it may not pin a thread to a core.
    private static let withinOneProcess: [String] = [
        "OPENBLAS_NUM_THREADS=1", "OMP_NUM_THREADS=1", "POLARS_MAX_THREADS=2",
        "KMP_AFFINITY=disabled", "JOBLIB_MULTIPROCESSING=0",
    ]

    /// `mimetypes` fails on one of these that it can see and cannot read. openpyxl loads it.
    private static let mimeTables: [String] = [
        "/etc", "/etc/httpd", "/etc/httpd/conf", "/etc/apache", "/etc/apache2", "/usr/local/etc",
        "/usr/local/etc/httpd/conf",
    ].map { $0.appendingPath("mime.types") }

    static func find() throws(Grader.Failure) -> PythonInstallation {
        if let known = known.withLock({ $0 }) { return known }
        guard let found = Programs.find("python3") else {
            throw Grader.Failure(
                description: "Python exercises need `python3`, which is not in PATH",
                help: "Install it.")
        }
        let program = try interpreter(behind: found)
        let real = Files.resolve(program) ?? program
        let prefixes = [program, real].map(\.parentPath.parentPath) + basePrefixes(of: program)
        let own = prefixes.flatMap { ownPaths.map($0.appendingPath) }
        let linked = linkedPackages(in: program.parentPath.parentPath)
        let shared =
            ["/usr/local/lib", "/sys/devices/system/cpu"] + (userBase.map { [$0 + "/lib"] } ?? [])
        let readable = (Job.systemLibraries + own + linked + shared + mimeTables + [real]).filter {
            Files.kind(of: $0) != nil
        }
        let installation = PythonInstallation(program: program, readable: readable)
        known.withLock { $0 = installation }
        return installation
    }

    func job(running source: String, in home: String, limits: Job.Limits) -> Job {
        var job = Job([program, "-B", "-u", "-X", "utf8", "-c", source], in: home, limits: limits)
        job.readable = readable
        job.environment = [
            "HOME=\(home)", "TMPDIR=\(home)", "TZ=UTC", "LOGNAME=learner", "MPLBACKEND=agg",
            "PYTHONUSERBASE=\(Self.userBase ?? home)",
        ]
        job.environment += Self.withinOneProcess
        return job
    }

    /// A virtual environment that has a copy of the interpreter still needs the original's library.
    private static func basePrefixes(of program: String) -> [String] {
        let path = program.parentPath.parentPath.appendingPath("pyvenv.cfg")
        let settings = String(
            decoding: (try? Files.read(path, limit: 1 << 16)) ?? [], as: UTF8.self)
        let key = "home = "
        return settings.lines.filter { $0.hasPrefix(key) }.map {
            String($0.dropFirst(key.count)).trimmed.parentPath
        }
    }

    /// With `--link-mode symlink`, uv leaves each package in a folder of its cache.
    private static func linkedPackages(in environment: String) -> [String] {
        func children(of folder: String) -> [String] {
            ((try? Files.names(in: folder)) ?? []).map(folder.appendingPath)
        }
        guard Files.kind(of: environment.appendingPath("pyvenv.cfg")) != nil else { return [] }
        return children(of: environment.appendingPath("lib"))
            .flatMap { children(of: $0.appendingPath("site-packages")) }
            .filter { $0.hasSuffix(".dist-info") }
            .compactMap { Files.resolve($0.appendingPath("METADATA"))?.parentPath.parentPath }
            .filter { $0.parentPath.fileName.hasPrefix("archive-v") }
    }

    /// Where `pip install --user` puts packages.
    private static var userBase: String? {
        Environment["PYTHONUSERBASE"] ?? Environment["HOME"].map { $0.appendingPath(".local") }
    }

    /// pyenv and its like put a script in `PATH`, which has to be asked for the interpreter.
    private static func interpreter(behind path: String) throws(Grader.Failure) -> String {
        guard Programs.isScript(path) else { return path }
        let scratch = try ScratchFolder.forGrading()
        defer { scratch.remove() }
        let question = [path, "-I", "-S", "-c", "import sys; print(sys.executable)"]
        // They pick the version by the folder that the user is in.
        var job = Job(Job.starter(in: ".") + question, in: scratch.path, limits: .trusted)
        job.environment = Environment.assignments
        job.allowsChildren = true
        let answer = try job.run(in: .unconfined, until: Cancellation())
        guard answer.succeeded, !answer.outputText.isBlank else {
            let cause = answer.errorText.collapsingSpaces.abridged(to: 400)
            throw Grader.Failure(
                description: "Python exercises need `python3`, and \(path) fails: \(cause)",
                help: "Make it work in this folder.")
        }
        // A wrapper may print a banner first.
        return answer.outputText.trimmed.lines.last ?? ""
    }
}
