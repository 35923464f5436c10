import LessonGrading
import LessonPlatform
import LessonSyntax

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// What the compiler, a program or the grader said, by the toolchain and all that it was given.
///
/// It holds no judgements. A check takes the same steps with it as without, only faster.
struct ResultCache: Sendable {
    /// An entry holds its whole key, so that no two can be mistaken for each other.
    private struct Entry<Value: Codable>: Codable {
        let key: [String]
        let value: Value
    }

    /// Raised whenever the same key could give another result, so that older entries go unread.
    private static let version: Int = 9

    private let folder: String
    private let stamp: String

    init(_ grader: Grader) {
        let options = grader.options
        folder = grader.cacheFolder.appendingPath("proofs")
        stamp = """
            \(Self.version) \((try? grader.toolchain)?.fingerprint ?? "") \(options.isConfined) \
            \(options.ceilings.seconds) \(options.ceilings.megabytes)
            """
    }

    /// The stored value, or else a new one, which is stored if `isLasting` says so.
    func value<Value: Codable>(
        for question: [String],
        isLasting: (Value) -> Bool,
        else find: () throws(Grader.Failure) -> Value
    ) throws(Grader.Failure) -> Value {
        let key = [stamp] + question
        let path = folder.appendingPath(StableHash(of: key).hex + ".json")
        if let bytes = try? Files.read(path, limit: Limits.fileBytes),
            let entry = try? JSONDecoder().decode(Entry<Value>.self, from: Data(bytes)),
            entry.key == key
        {
            return entry.value
        }
        let value = try find()
        guard isLasting(value), let data = try? JSONEncoder().encode(Entry(key: key, value: value))
        else { return value }
        // A failure only costs time later. An entry that is cut off does not parse, so it needs no
        // atomic write.
        try? Files.makeFolders(folder)
        unlink(path.system)
        try? Files.create(path, with: Array(data))
        return value
    }
}
