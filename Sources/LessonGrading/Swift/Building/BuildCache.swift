import LessonPlatform
import LessonProcess
import LessonSyntax
import Sandbox

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// The compiled system modules and the harness, for one toolchain and language mode.
///
/// Only our own code ever writes here. A manifest, written last, lists every file, so that a cache
/// that is half made, damaged or another toolchain's is noticed and made again. Users hold a shared
/// lock and whoever makes it a sole one.
struct BuildCache: Sendable {
    /// What is stored beside the folder.
    private struct Manifest: Codable {
        static let currentVersion: Int = 1

        let version: Int
        /// A hash of the toolchain, the harness, the plan and the folder's listing.
        let check: String
        /// The plan's commands. Both are absent where the driver is called.
        let frontend: [String]?
        let linker: [String]?

        var plan: BuildPlan? {
            guard let frontend, let linker else { return nil }
            return BuildPlan(frontend: frontend, linker: linker)
        }
    }

    let folder: String
    let objects: ObjectStore
    /// Changes with the toolchain and the harness.
    let stamp: String
    private let cancellation: Cancellation
    private var manifestPath: String { folder + ".json" }

    var modules: String { folder + "/modules" }
    var harnessObjects: [String] { objects(of: Harness.files) }

    /// The harness as arguments to `lld`. A program without tests does not load Swift Testing.
    var harnessInputs: [String] {
        objects(of: Harness.coreFiles) + ["--start-lib"] + objects(of: Harness.optionalFiles)
            + ["--end-lib"]
    }

    private func objects(of files: [ProgramSources.File]) -> [String] {
        files.map { folder.appendingPath($0.name.fileStem + ".o") }
    }

    init(in parent: String, toolchain: Toolchain, swiftVersion: Int, cancellation: Cancellation) {
        self.cancellation = cancellation
        // Compiled modules hold their own path, so the folder is the same on every run.
        folder = parent.appendingPath(
            "build-\(StableHash(of: [toolchain.root]).hex)-swift\(swiftVersion)")
        objects = ObjectStore(folder: parent.appendingPath("checks"))
        let harness = Harness.files.map(\.text) + [Harness.trial] + Harness.flags
        stamp = StableHash(of: [toolchain.fingerprint, folder] + harness).hex
    }

    /// Runs `body` with the cache in order, after `warm` if it was not. A plan of `nil` means
    /// calling the driver.
    ///
    /// A lock does not keep anyone from deleting the cache. If it was not the same throughout, a
    /// failure says nothing of the code, and `body` runs again.
    func use(
        warm: () throws(Grader.Failure) -> BuildPlan?,
        _ body: (BuildPlan?) throws(Grader.Failure) -> Compiler.Outcome
    ) throws(Grader.Failure) -> Compiler.Outcome {
        for attempt in 0..<4 {
            let outcome = try withManifest(warm: warm, isFirstTry: attempt == 0) {
                manifest throws(Grader.Failure) in
                let outcome = try body(manifest.plan)
                return outcome.succeeded || validManifest?.check == manifest.check ? outcome : nil
            }
            if let outcome { return outcome }
        }
        throw .broken("the cache in \(folder) changes while it is in use")
    }

    private func withManifest(
        warm: () throws(Grader.Failure) -> BuildPlan?, isFirstTry: Bool,
        _ body: (Manifest) throws(Grader.Failure) -> Compiler.Outcome?
    ) throws(Grader.Failure) -> Compiler.Outcome? {
        let lock = try Grader.Failure.catching("open the cache") {
            () throws(SystemError) in
            try Files.makeFolders(folder.parentPath, mode: 0o700)
            return try Descriptor(opening: folder + ".lock", flags: O_RDWR | O_CREAT)
        }
        defer {
            flock(lock.raw, LOCK_UN)
            lock.close()
        }
        while true {
            try acquire(lock, LOCK_SH)
            if let manifest = validManifest { return try body(manifest) }
            flock(lock.raw, LOCK_UN)
            // Whoever does not get it waits as a user, and so does not wait for other users.
            guard flock(lock.raw, LOCK_EX | LOCK_NB) == 0 else {
                guard !cancellation.isCancelled else { throw .cancelled }
                usleep(.random(in: 5000...25_000))
                continue
            }
            if validManifest != nil { continue }
            do {
                try fill(by: warm)
            } catch {
                // Whoever deleted the lock has deleted the rest too, so the failure says nothing.
                // Nor does the first: the holder of a deleted lock may have been writing here too.
                guard isFirstTry || Self.isDeleted(lock), !cancellation.isCancelled else {
                    throw error
                }
                return nil
            }
        }
    }

    private func fill(by warm: () throws(Grader.Failure) -> BuildPlan?) throws(Grader.Failure) {
        discard()
        FolderTree.remove(folder)
        unlink(folder.system)
        try Grader.Failure.catching("make the cache") { () throws(SystemError) in
            try Files.makeFolders(modules, mode: 0o700)
        }
        try record(try warm())
        guard validManifest != nil else {
            throw .broken("the cache in \(folder) does not stay as it was written")
        }
    }

    private static func isDeleted(_ file: Descriptor) -> Bool {
        var status = stat()
        return fstat(file.raw, &status) == 0 && status.st_nlink == 0
    }

    /// Has the next use make the cache again.
    func discard() { unlink(manifestPath) }

    private func acquire(_ lock: Descriptor, _ kind: Int32) throws(Grader.Failure) {
        while flock(lock.raw, kind | LOCK_NB) != 0 {
            guard errno == EWOULDBLOCK || errno == EINTR else {
                throw .broken("cannot lock the cache: \(SystemError())")
            }
            guard !cancellation.isCancelled else { throw .cancelled }
            usleep(20_000)
        }
    }

    private func record(_ plan: BuildPlan?) throws(Grader.Failure) {
        let manifest = Manifest(
            version: Manifest.currentVersion, check: checksum(with: plan), frontend: plan?.frontend,
            linker: plan?.linker)
        do {
            try Files.replace(manifestPath, with: Array(JSONEncoder().encode(manifest)))
        } catch {
            throw .broken("cannot write the cache: \(error)")
        }
    }

    /// The manifest, if there is one and the folder is as it says.
    private var validManifest: Manifest? {
        guard let bytes = try? Files.read(manifestPath, limit: 1 << 20),
            let manifest = try? JSONDecoder().decode(Manifest.self, from: Data(bytes)),
            manifest.version == Manifest.currentVersion,
            manifest.check == checksum(with: manifest.plan)
        else { return nil }
        return manifest
    }

    private func checksum(with plan: BuildPlan?) -> String {
        let commands = plan.map { $0.frontend + $0.linker } ?? []
        return StableHash(of: [stamp] + commands + Self.listing(of: folder)).hex
    }

    /// The path, size and time of each file at or under `path`.
    private static func listing(of path: String) -> [String] {
        guard let status = try? Files.status(of: path, followingLinks: false) else { return [] }
        if status.kind == .folder {
            let names = (try? Files.names(in: path)) ?? []
            return names.flatMap { listing(of: path.appendingPath($0)) }
        }
        // The compiler touches these when it runs unconfined.
        if path.hasSuffix("timestamp") || path.hasSuffix(".idx") { return [] }
        return ["\(path) \(status.size) \(status.changedNanoseconds)"]
    }
}
