import LessonPlatform
import LessonSyntax

/// A file that a learner edits.
struct CodeFile {
    let path: String
    /// What it starts as.
    let starter: String
    /// Whether the starter has just been written to it.
    let isNew: Bool
    /// What SQL in it can read: each table with its columns.
    var tables: [String] = []

    private static let largestSize: Int = 1 << 24

    /// A file that is there already.
    init(existing path: String, starter: String) {
        self.path = path
        self.starter = starter
        isNew = false
    }

    /// Writes the starter, unless there is a file already.
    init(creating path: String, starter: String) throws(Obstacle) {
        self.path = path
        self.starter = starter
        do throws(SystemError) {
            if path.includes("/") { try Files.makeFolders(path.parentPath) }
            isNew = try Self.create(path, with: Self.bytes(of: starter))
        } catch {
            throw Obstacle(cause: "cannot write \(path): \(error)")
        }
    }

    /// An editor that saves by renaming leaves a moment with no file.
    var isAway: Bool { Files.kind(of: path) != .file }

    var code: String? {
        (try? Files.read(path, limit: Self.largestSize)).map {
            String(decoding: SourceText(decoding: $0).bytes, as: UTF8.self)
        }
    }

    /// Whether it differs from the starter in nothing but comments and spacing.
    var isUntouched: Bool {
        let language = CodeLanguage(named: path.fileExtension)
        return code.map { Self.essence(of: $0, in: language) }
            == Self.essence(of: starter, in: language)
    }

    private static func essence(of code: String, in language: CodeLanguage) -> [String] {
        let tokens = CodeToken.tokens(of: code, language: language).filter { $0.kind != .comment }
        guard language != .swift, let first = tokens.first else { return tokens.map(\.text) }
        // In Python, spacing is a change. So only the task, which may be reworded, is left out.
        return [code.slice(first.range.lowerBound..<code.utf8.count).trimmed]
    }

    /// Puts the starter back, once the learner's version is safe beside it.
    ///
    /// - Returns: The path of their version, or `nil` if they had changed nothing.
    func reset() throws(Obstacle) -> String? {
        do throws(SystemError) {
            let fresh = Self.bytes(of: starter)
            let own = isAway ? fresh : try Files.read(path, limit: Self.largestSize)
            let kept = own == fresh ? nil : try keep(own)
            try Files.replace(path, with: fresh)
            return kept
        } catch {
            throw Obstacle(cause: "cannot reset \(path): \(error)")
        }
    }

    /// Its ending keeps a copy from being built or graded with the folder's other files.
    private func keep(_ bytes: [UInt8]) throws(SystemError) -> String {
        try Files.keep(bytes) { "\(path).mine-\($0)" }
    }

    /// Returns whether the file was made. One that is there already is left alone.
    private static func create(_ path: String, with bytes: [UInt8]) throws(SystemError) -> Bool {
        do {
            try Files.create(path, with: bytes)
            return true
        } catch {
            guard error.code == EEXIST else { throw error }
            return false
        }
    }

    private static func bytes(of code: String) -> [UInt8] {
        let needsLineEnd = !code.isEmpty && code.utf8.last != UInt8(ascii: "\n")
        return Array((needsLineEnd ? code + "\n" : code).utf8)
    }
}

extension CodeFile {
    /// The readable file that a typed path means.
    ///
    /// Terminals add quotes or backslashes to a dropped file's path, and only a shell knows `~`.
    static func path(typedAs text: String) -> String? {
        var meant = text
        if let quote = text.first, "'\"".contains(quote), text.count > 2, text.last == quote {
            meant = String(text.dropFirst().dropLast())
        }
        if meant.hasPrefix("~/"), let home = Environment["HOME"] {
            meant = home + meant.dropFirst()
        }
        return [text, meant, meant.filter { $0 != "\\" }].first {
            Files.kind(of: $0) == .file && access($0.system, R_OK) == 0
        }
    }
}
