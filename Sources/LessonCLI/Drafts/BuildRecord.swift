import LessonPlatform
import LessonSyntax

/// What was last built into each file of a folder, which tells an edit from an older build.
struct BuildRecord {
    static let fileName: String = ".lesson-build.json"
    private static let version: Int = 1

    let path: String
    /// By the name of the JSON file.
    private var hashes: [String: String] = [:]

    /// A record that is missing or damaged knows of no build, so that every old file is kept.
    init(in folder: String) {
        path = folder.appendingPath(Self.fileName)
        guard let bytes = try? Files.read(path, limit: Limits.fileBytes),
            let root = JSONDocument(SourceText(decoding: bytes)).root,
            root["version"].integer == Self.version
        else { return }
        for entry in root["files"].values {
            hashes[entry.key.string ?? ""] = entry.string
        }
    }

    var bytes: [UInt8] {
        let files = hashes.sorted { $0.key < $1.key }.map { JSONValue.Member($0, .string($1)) }
        let json = JSONValue.members(["version": .integer(Self.version), "files": .object(files)])
        return Array((json.indented + "\n").utf8)
    }

    var names: [String] { hashes.keys.sorted() }

    func knows(_ name: String) -> Bool { hashes[name] != nil }

    func isLastBuild(_ content: [UInt8], of name: String) -> Bool {
        hashes[name] == Self.hash(of: content)
    }

    mutating func note(_ content: [UInt8], as name: String) {
        hashes[name] = Self.hash(of: content)
    }

    /// Of the values, since a checkout or a formatter may lay the file out again.
    private static func hash(of content: [UInt8]) -> String {
        let document = JSONDocument(SourceText(decoding: content))
        let values = document.faults.isEmpty ? document.root.map(JSONValue.init) : nil
        return StableHash(of: [values?.sortingKeys.compact ?? document.source.string]).hex
    }
}
