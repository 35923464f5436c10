import LessonSyntax
import LessonWorkspace

/// A translation's `translatedFrom`: what each part of its original said when it was translated.
package struct Stamp: Sendable, Equatable {
    package static let key: String = "translatedFrom"
    static let currentVersion: Int = 3
    static let readableVersions: ClosedRange<Int> = 1...currentVersion

    let version: Int
    /// The original's, in lowercase.
    package let language: String
    /// The hashes of the parts under each top-level key.
    let hashes: [String: [String]]

    /// Of an original as it now reads.
    package init(of original: LoadedFile) {
        version = Self.currentVersion
        language = original.language.text.lowercased()
        let file = LintFile(original)
        let parts = TextPart.all(in: file) + TextPart.answers(in: file)
        hashes = Dictionary(grouping: parts, by: \.group).mapValues { parts in
            Self.ordered(parts).map(\.hash)
        }
    }

    /// Whether it shows that parts have changed places. Version 1 sorted most of its hashes.
    var keepsOrder: Bool { version > 1 }

    /// Whether it shows that a typed answer or a blank's has changed.
    var holdsAnswers: Bool { version > 2 }

    /// The parts under one key, in an order that laying a file out does not change.
    static func ordered(_ parts: [TextPart]) -> [TextPart] {
        guard parts.first?.group != TextPart.body else { return parts }
        return parts.sorted { $0.pointer.naturallyPrecedes($1.pointer) }
    }

    /// The stamp that a file holds, if it has one.
    package init?(in root: JSONNode) {
        let node = root[Self.key]
        guard let version = node["version"].integer, let language = node["lang"].string else {
            return nil
        }
        self.version = version
        self.language = language.lowercased()
        let groups = node["parts"].values.map { group in
            (group.key.string ?? "", (group.string ?? "").split(separator: " ").map(String.init))
        }
        hashes = Dictionary(groups) { _, last in last }
    }

    private var json: JSONValue {
        let parts = hashes.sorted { $0.key < $1.key }.map { group, hashes in
            JSONValue.Member(group, .string(hashes.joined(separator: " ")))
        }
        return .members([
            "version": .integer(version), "lang": .string(language), "parts": .object(parts),
        ])
    }

    /// The bytes of a translation with this stamp, and otherwise as they were.
    package func applied(to file: LoadedFile) -> [UInt8] {
        if let draft = file.draft { return draft.source.encode(applied(toDraft: draft.source)) }
        let source = file.document.source
        guard let root = file.document.root, let last = root.values.last else {
            return source.bytes
        }
        var text = source.bytes
        if root[Self.key].exists {
            text.replaceSubrange(root[Self.key].range, with: json.compact.utf8)
        } else {
            let member = ", \"\(Self.key)\": \(json.compact)"
            text.insert(contentsOf: member.utf8, at: last.range.upperBound)
        }
        // A file that `lesson fmt` has laid out stays so.
        if file.formatted(compact: false) == source.string,
            let laidOut = LoadedFile(file.input.holding(text)).formatted(compact: false)
        {
            text = Array(laidOut.utf8)
        }
        return source.encode(text)
    }

    private func applied(toDraft source: SourceText) -> [UInt8] {
        let feed = UInt8(ascii: "\n")
        var lines = source.bytes.split(separator: feed, omittingEmptySubsequences: false)
        let ending = lines[0].last == UInt8(ascii: "\r") ? "\r" : ""
        func line(_ text: String) -> ArraySlice<UInt8> { ArraySlice((text + ending).utf8) }
        let field = line("\(Self.key): \(json.compact)")

        let fences = lines.indices.filter { lines[$0].starts(with: "---".utf8) }
        let hasHeader = fences.count >= 2 && lines[..<fences[0]].joined().allSatisfy(\.isSpace)
        if !hasHeader {
            lines.insert(contentsOf: [line("---"), field, line("---")], at: 0)
        } else if let old = lines[..<fences[1]].firstIndex(where: {
            $0.starts(with: "\(Self.key):".utf8)
        }) {
            lines[old] = field
        } else {
            lines.insert(field, at: fences[1])
        }
        return Array(lines.joined(separator: [feed]))
    }
}
