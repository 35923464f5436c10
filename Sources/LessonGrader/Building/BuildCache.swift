import LessonPlatform
import LessonSyntax
import Sandbox

/// The compiled system modules and the harness, for one toolchain and language mode.
///
/// Only our own code ever writes here. A manifest, written last, lists every file, so that a cache that is half made,
/// damaged or another toolchain's is noticed and made again. Users hold a shared lock and whoever makes it a sole one.
struct BuildCache: Sendable {
    let folder: String
    private let stamp: String
    private var manifestPath: String { folder + ".json" }

    var modules: String { folder + "/modules" }
    var harnessObject: String { folder + "/Harness.o" }
    var checksObject: String { folder + "/HarnessChecks.o" }

    init(in parent: String, toolchain: Toolchain, swiftVersion: Int) {
        // Compiled modules hold their own path, so the folder is the same on every run.
        folder = parent.appendingPath("build-\(StableHash(of: [toolchain.root]).hex)-swift\(swiftVersion)")
        stamp =
            StableHash(of: [toolchain.fingerprint, folder, Harness.source, Harness.checksSource, Harness.trial]).hex
    }

    /// Runs `body` with the cache in order, after `warm` if it was not. A plan of `nil` means calling the driver.
    func use<Result>(
        warm: () throws(Grader.Failure) -> BuildPlan?, _ body: (BuildPlan?) throws(Grader.Failure) -> Result
    ) throws(Grader.Failure) -> Result {
        let lock: Descriptor = try Grader.Failure.catching("open the cache") { () throws(SystemError) in
            try Descriptor(opening: folder + ".lock", flags: O_RDWR | O_CREAT)
        }
        defer {
            flock(lock.raw, LOCK_UN)
            lock.close()
        }
        while true {
            try acquire(lock, LOCK_SH)
            if let manifest = validManifest { return try body(Self.plan(in: manifest)) }
            flock(lock.raw, LOCK_UN)
            // Whoever does not get it waits as a user, and so does not wait for other users.
            guard flock(lock.raw, LOCK_EX | LOCK_NB) == 0 else {
                usleep(.random(in: 5000...25_000))
                continue
            }
            if validManifest != nil { continue }
            discard()
            FolderTree.remove(folder)
            unlink(folder)
            try Grader.Failure.catching("make the cache") { () throws(SystemError) in
                try Files.makeFolders(modules, mode: 0o700)
            }
            try record(try warm())
            guard validManifest != nil else { throw .broken("the cache in \(folder) does not stay as it was written") }
        }
    }

    /// Has the next use make the cache again.
    func discard() { unlink(manifestPath) }

    private func acquire(_ lock: Descriptor, _ kind: Int32) throws(Grader.Failure) {
        while flock(lock.raw, kind | LOCK_NB) != 0 {
            guard errno == EWOULDBLOCK || errno == EINTR else {
                throw .broken("cannot lock the cache: \(SystemError())")
            }
            guard !Interruption.isPending else { throw .interrupted }
            usleep(20_000)
        }
    }

    private func record(_ plan: BuildPlan?) throws(Grader.Failure) {
        let manifest: JSONValue = .members([
            "version": .integer(1), "check": .string(check(of: plan)),
            "frontend": plan.map { .array($0.frontend.map(JSONValue.string)) },
            "linker": plan.map { .array($0.linker.map(JSONValue.string)) },
        ])
        try Grader.Failure.catching("write the cache") { () throws(SystemError) in
            try Files.replace(manifestPath, with: Array(manifest.compact.utf8))
        }
    }

    private var validManifest: JSONNode? {
        let root: JSONNode? = JSONDocument(SourceText(decoding: (try? Files.read(manifestPath, limit: 1 << 20)) ?? []))
            .root
        return root.flatMap {
            $0["version"].integer == 1 && $0["check"].spells(check(of: Self.plan(in: $0))) ? $0 : nil
        }
    }

    private static func plan(in manifest: JSONNode) -> BuildPlan? {
        guard manifest["frontend"].exists else { return nil }
        return BuildPlan(
            frontend: manifest["frontend"].values.compactMap(\.string),
            linker: manifest["linker"].values.compactMap(\.string))
    }

    private func check(of plan: BuildPlan?) -> String {
        func listing(_ path: String) -> [String] {
            guard let status = try? Files.status(of: path, followingLinks: false) else { return [] }
            guard status.kind == .folder else {
                // The compiler touches these when it runs unconfined.
                return path.hasSuffix("timestamp") || path.hasSuffix(".idx")
                    ? [] : ["\(path) \(status.size) \(status.changedNanoseconds)"]
            }
            return ((try? Files.names(in: path)) ?? []).flatMap { listing(path.appendingPath($0)) }
        }
        return StableHash(of: [stamp] + (plan.map { $0.frontend + $0.linker } ?? []) + listing(folder)).hex
    }
}
