import LessonModel
import LessonPlatform
import LessonSyntax

/// The data of an `sql` exercise: a SQLite file, or a script that makes one.
struct Database {
    private static let fileEndings: [String] = ["sqlite", "sqlite3", "db"]

    /// Within the data folder.
    let name: String
    let path: String
    let bytes: [UInt8]

    var isScript: Bool { !bytes.isEmpty && !bytes.starts(with: "SQLite format 3".utf8) }

    /// Where a script has a character that is not UTF-8. One in a comment does no harm.
    private var lineOfLostCharacter: Int? {
        guard isScript, case let source = SourceText(decoding: bytes),
            source.firstUndecodable != nil
        else { return nil }
        let lost = CodeToken.tokens(of: source.string, language: .sql).first {
            $0.kind != .comment && $0.text.includes("\u{FFFD}")
        }
        var finder = PositionFinder(source.bytes)
        return lost.map { finder.position(at: $0.range.lowerBound).line }
    }

    /// A file that was last used with a write-ahead log says so in its header, and needs locks.
    var bytesWithoutLog: [UInt8] {
        let formatVersions = 18..<20
        guard bytes.count >= formatVersions.upperBound else { return bytes }
        var copy = bytes
        copy.replaceSubrange(formatVersions, with: [1, 1])
        return copy
    }

    /// The one that is named, or else the only one there. `nil` if there is none and none is named.
    init?(of assignment: Assignment) throws(Grader.Failure) {
        let folder = DataFolder(of: assignment)
        let names = folder?.names() ?? []
        let files = names.filter { Self.fileEndings.contains($0.fileExtension) }
        let candidates = files.isEmpty ? names.filter { $0.fileExtension == "sql" } : files
        guard let name = assignment.data.database ?? candidates.first else { return nil }
        guard assignment.data.database != nil || candidates.count == 1 else {
            throw Grader.Failure(
                description: "the data folder has several databases: \(candidates.listing)",
                help: "Name one in the exercise's \"database\".")
        }
        guard let path = folder?.file(named: name) else { throw DataFolder.missing(name.quoted) }
        self.name = name
        self.path = path
        bytes = try DataFolder.read(path)
        if let line = lineOfLostCharacter {
            throw Grader.Failure(
                description: "\(path):\(line): the script is not valid UTF-8 here",
                help: "Save it as UTF-8.")
        }
    }
}
