import LessonLocale
import LessonPlatform
import LessonProcess
import Sandbox

extension Grader {
    /// How a grader confines code, and where it keeps its cache.
    package struct Options: Sendable {
        package var isConfined: Bool = true
        /// The language of what the grader itself says of the code.
        package var language: Language = .english
        package var ceilings: Ceilings = .init()
        package var cacheFolder: String? = Environment.cacheFolder
        /// Makes the sandbox act as on an older kernel. It can only take features away, and
        /// without any it refuses.
        package var newestABI: Int = Environment["LESSON_LANDLOCK_ABI"].flatMap { Int($0) } ?? .max
        /// Builds through `swiftc`, as happens anyway where its commands are not as expected.
        package var usesDriver: Bool = false
        /// Compiles the checks afresh with each submission, and keeps nothing of them.
        package var compilesInFull: Bool = false
        /// Lets a grade take a second core, on which it compiles the checks and starts to link.
        package var hasSpareCore: Bool = false
        /// Whether there is no grader without a Swift toolchain. Otherwise only Swift's grades fail.
        package var requiresSwift: Bool = true
        /// Whether hidden checks are reported like the others, for a teacher.
        package var showsHiddenChecks: Bool = false
        /// Called before the cache is filled, which takes a while.
        package var onWarming: @Sendable () -> Void = {}

        package init() {}
    }

    /// Whom a grade is for.
    package enum Purpose: Sendable {
        /// For the record. Every check has its whole time, whatever the others took.
        case marking
        /// For a learner who is waiting. After one check has run out of time, the rest get little.
        case practice
        /// For the author: as for practice, but hidden checks are shown.
        case authoring
    }
}

extension Grader.Options {
    func makeSandbox() throws(Grader.Failure) -> Sandbox {
        guard isConfined else { return .unconfined }
        do {
            return try Sandbox.confining(newestABI: newestABI)
        } catch {
            throw Grader.Failure(error)
        }
    }

    /// Returns the folder's real path.
    func makeCacheFolder() throws(Grader.Failure) -> String {
        if let folder = cacheFolder.flatMap(Self.makeWritableFolder) { return folder }
        // Without a home to write to, a folder that is provably ours alone will do.
        let temporary = ScratchFolder.parent.appendingPath("lesson-cache-\(geteuid())")
        if let folder = Self.makeWritableFolder(temporary), Self.isPrivate(temporary) {
            return folder
        }
        throw Grader.Failure(
            description: "there is no folder to keep the cache in",
            help: "Set XDG_CACHE_HOME to one.")
    }

    private static func makeWritableFolder(_ path: String) -> String? {
        guard (try? Files.makeFolders(path, mode: 0o700)) != nil else { return nil }
        return access(path.system, W_OK) == 0 ? Files.resolve(path) : nil
    }

    /// Whether the folder is this user's, is no link, and is closed to everyone else.
    private static func isPrivate(_ path: String) -> Bool {
        var status = stat()
        guard lstat(path.system, &status) == 0 else { return false }
        return status.st_uid == geteuid() && status.st_mode & (S_IRWXG | S_IRWXO) == 0
    }
}
