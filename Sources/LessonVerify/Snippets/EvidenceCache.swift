import LessonGrader
import LessonPlatform
import LessonSyntax

/// Evidence by its toolchain and its content. Each entry holds its whole key, so no two can be mistaken for each other.
struct EvidenceCache: Sendable {
    private let folder: String
    private let stamp: String

    /// Raised whenever the way that evidence is gathered changes.
    private static let version: Int = 1

    init(_ grader: Grader) {
        folder = grader.cacheFolder.appendingPath("proofs")
        let ceilings: Grader.Ceilings = grader.options.ceilings
        stamp =
            "\(Self.version) \(grader.toolchain.fingerprint) \(grader.options.isConfined) \(ceilings.seconds) \(ceilings.megabytes)\n"
    }

    private func path(of key: String) -> String { folder.appendingPath(StableHash(of: [stamp, key]).hex + ".json") }

    func evidence(for key: String) -> Evidence? {
        guard let bytes = try? Files.read(path(of: key), limit: Limits.fileBytes),
            let root = JSONDocument(SourceText(decoding: bytes)).root,
            root["key"].spells(stamp + key)
        else { return nil }
        return Evidence(root["evidence"])
    }

    /// A failure only costs time later. An entry that is cut off does not parse, so it needs no atomic write.
    func keep(_ evidence: Evidence, for key: String) {
        guard evidence.isWorthKeeping else { return }
        try? Files.makeFolders(folder)
        unlink(path(of: key))
        try? Files.create(
            path(of: key),
            with: Array(JSONValue.members(["key": .string(stamp + key), "evidence": evidence.json]).compact.utf8))
    }
}
