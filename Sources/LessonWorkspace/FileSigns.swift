import LessonSyntax

/// The signs by which lessons and courses are told from each other, and from other JSON.
enum FileSigns {
    /// Keys that other JSON hardly ever has.
    private static let telltaleKeys: [String] = ["quiz", "takeaways", "checkpoints"]

    /// Whether JSON that lies outside `lessons` and `courses` is ours all the same.
    static func isOurs(_ document: JSONDocument) -> Bool {
        guard let root = document.root else { return mentionsOurKeys(document.source.bytes) }
        // A site's file of phrases may have a text or an object under "quiz".
        let holdsItems =
            root["quiz"].kind == .array || root["takeaways"].kind == .array
            || root["checkpoints"].kind == .object
        if root.hasAny(of: telltaleKeys) {
            return holdsItems || root.hasAny(of: ["id", "html", "courseId"])
                || !document.faults.isEmpty
        }
        if root["id"].exists, root["html"].exists { return true }
        // Reading past a fault may have swallowed the key.
        return !document.faults.isEmpty && mentionsOurKeys(document.source.bytes)
    }

    static func isCourse(_ root: JSONNode, in folder: Input.Folder?) -> Bool {
        guard !root.hasAny(of: LoadedFile.lessonKeys) else { return false }
        return folder == .courses || root.hasAny(of: LoadedFile.courseKeys)
    }

    static func isLesson(_ root: JSONNode) -> Bool {
        if root.hasAny(of: LoadedFile.lessonKeys) || root["courseId"].exists { return true }
        // A lesson that has only just been started.
        return root["id"].exists && (root.count == 1 || root.hasAny(of: ["summary", "lang"]))
    }

    /// Whether broken JSON has a key that only lessons and courses have.
    private static func mentionsOurKeys(_ text: [UInt8]) -> Bool {
        if telltaleKeys.contains(where: text.mentions) { return true }
        // A file that is cut off in its body has only these.
        return text.mentions(key: "id") && ["courseId", "html"].contains(where: text.mentions)
    }
}

extension JSONNode {
    fileprivate func hasAny(of keys: [String]) -> Bool {
        keys.contains { self[$0].exists }
    }
}

extension [UInt8] {
    /// Whether a word stands as a key, however it is quoted.
    fileprivate func mentions(key: String) -> Bool {
        let word = Array(key.utf8)
        return indices.contains { start in
            self[start] == word[0] && self[start...].starts(with: word)
                && isKey(start..<start + word.count)
        }
    }

    private func isKey(_ word: Range<Int>) -> Bool {
        let quote = UInt8(ascii: "\"")
        let before = self[..<word.lowerBound].last
        let rest = self[word.upperBound...]
        guard before?.isLetter != true else { return false }
        // Bytes outside ASCII may be curly quotes.
        let next = rest.first {
            !($0.isSpace || $0 == quote || $0 == UInt8(ascii: "'") || $0 >= 0x80)
        }
        guard let next else {
            // The file is cut off before the colon.
            return before == quote && rest.first == quote
        }
        return next == UInt8(ascii: ":")
    }
}
