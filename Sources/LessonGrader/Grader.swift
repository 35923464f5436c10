import LessonModel
import LessonPlatform
import LessonSyntax
import Sandbox

/// Compiles and runs learners' Swift in a sandbox, with the installed toolchain.
public struct Grader: Sendable {
    /// Why nothing can be graded.
    public struct Failure: Error, Sendable, CustomStringConvertible {
        public let description: String
        package var help: String?
    }

    package struct Options: Sendable {
        package var isConfined: Bool = true
        package var ceilings: Ceilings = Ceilings()
        package var cacheFolder: String? = Environment.cacheFolder
        /// Makes the sandbox act as on an older kernel. It can only take features away, and without any it refuses.
        package var newestABI: Int = Environment["LESSON_LANDLOCK_ABI"].flatMap { Int($0) } ?? .max
        /// Builds through `swiftc`, as happens anyway where its commands are not as expected.
        package var usesDriver: Bool = false
        /// Called before the cache is filled, which takes a while.
        package var onWarming: @Sendable () -> Void = {}

        package init() {}
    }

    package let toolchain: Toolchain
    package let sandbox: Sandbox
    package let options: Options
    package let cacheFolder: String

    /// Fails where there is no toolchain or no sandbox.
    public init() throws(Failure) { try self.init(Options()) }

    package init(_ options: Options) throws(Failure) {
        self.options = options
        toolchain = try Toolchain.find()
        do {
            sandbox = options.isConfined ? try Sandbox.confining(newestABI: options.newestABI) : .unconfined
        } catch {
            throw Failure(error)
        }
        // Without a home to write to, a folder that is provably ours alone will do.
        let candidates: [String?] = [
            options.cacheFolder, ScratchFolder.parent.appendingPath("lesson-cache-\(geteuid())"),
        ]
        guard
            let usable = candidates.indices.first(where: { Self.isUsableCache(candidates[$0], mustBePrivate: $0 > 0) }),
            let folder = candidates[usable].flatMap(Files.resolve)
        else {
            throw Failure(description: "there is no folder to keep the cache in", help: "Set XDG_CACHE_HOME to one.")
        }
        cacheFolder = folder
    }

    private static func isUsableCache(_ folder: String?, mustBePrivate: Bool) -> Bool {
        guard let folder, (try? Files.makeFolders(folder, mode: 0o700)) != nil, access(folder, W_OK) == 0 else {
            return false
        }
        var status: stat = stat()
        return !mustBePrivate
            || (lstat(folder, &status) == 0 && status.st_uid == geteuid() && status.st_mode & 0o077 == 0)
    }

    package func compiler(swiftVersion: Int) -> Compiler {
        Compiler(
            toolchain: toolchain, sandbox: sandbox, swiftVersion: swiftVersion,
            cache: BuildCache(in: cacheFolder, toolchain: toolchain, swiftVersion: swiftVersion),
            usesDriver: options.usesDriver,
            onWarming: options.onWarming)
    }

    /// Grades code against a lesson's exercise. It blocks until the code has run, and is safe to call from many threads.
    public func grade(_ code: String, for lesson: Lesson) -> Grade {
        guard let assignment = Assignment(lesson) else { return .error("the lesson has no exercise with Swift checks") }
        return grade(Array(code.utf8), against: assignment)
    }

    package func grade(file path: String, against assignment: Assignment) -> Grade {
        do {
            return grade(try Files.read(path, limit: Ceilings.submissionBytes), against: assignment)
        } catch {
            return error.code == EFBIG ? Self.tooLarge : .error("cannot read the file: \(error)")
        }
    }

    package func grade(_ bytes: [UInt8], against assignment: Assignment) -> Grade {
        do { return try attemptGrade(bytes, against: assignment) } catch { return .error(error.description) }
    }

    /// Throws for a fault of this machine's, and returns `graderError` only for one of the lesson's.
    package func attemptGrade(_ bytes: [UInt8], against assignment: Assignment) throws(Failure) -> Grade {
        guard bytes.count <= Ceilings.submissionBytes else { return Self.tooLarge }
        let scratch: ScratchFolder = try Failure.scratchFolder()
        defer { scratch.remove() }
        return try Grading(
            submission: Submission(bytes), assignment: assignment,
            compiler: compiler(swiftVersion: assignment.swiftVersion),
            limits: options.ceilings.limits(asking: assignment.limits), folder: scratch.path
        ).run()
    }

    private static let tooLarge: Grade = Grade(
        verdict: .compileError,
        diagnostics: [
            Grade.Diagnostic(aboutFile: "the file is larger than the limit of \(Ceilings.submissionBytes >> 20) MB")
        ])
}
