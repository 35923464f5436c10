import LessonLocale
import LessonModel
import LessonPlatform
import LessonSyntax

/// A file to read, and what its place says about it.
package struct Input: Sendable {
    /// Where the bytes come from.
    package enum Origin: Sendable {
        case disk
        case memory([UInt8])
        case bundled(StaticString)
        /// The walk could not get at it.
        case unreadable(SystemError)
    }

    /// The folders in which a site keeps its content.
    package enum Folder: String, Sendable {
        case lessons, courses
    }

    /// As the user would name it.
    package let path: String
    package var origin: Origin
    /// Whether it is read as a lesson or a course whatever it holds: it was named, or it lies
    /// where they lie.
    package var isExpected: Bool
    /// Whether it was found in a folder, which shows that its neighbours are at hand too.
    package let wasWalked: Bool
    private let layout: SiteLayout

    /// A file that was named. `parent` is the absolute path of its folder.
    package init(path: String, parent: String, origin: Origin = .disk) {
        self.path = path
        self.origin = origin
        isExpected = true
        wasWalked = false
        let layout = SiteLayout(of: parent)
        self.layout = path.isNamedAsMarkdown ? layout.ofDrafts : layout
    }

    /// A file on the disk that was named.
    package init(path: String) {
        self = FileTree.disk.input(at: path)
    }

    /// Bytes that come from no folder.
    package init(name: String, bytes: [UInt8]) {
        self.init(path: name, parent: "", origin: .memory(bytes))
    }

    /// A file that a walk found. The layout is worked out once for all the files of a folder.
    init(found path: String, at layout: SiteLayout, _ origin: Origin, isExpected: Bool) {
        self.path = path
        self.origin = origin
        self.isExpected = isExpected
        wasWalked = true
        self.layout = layout
    }

    /// The absolute path of its folder. Empty for bytes that come from no folder.
    package var parent: String { layout.parent }

    /// Set when the file lies directly in `lessons` or `courses`.
    package var folder: Folder? { layout.folder }

    /// The `<lang>` of `<root>/<lang>/lessons/<id>.json`.
    package var folderLanguage: LanguageTag? { layout.language }

    /// The absolute `<root>`, or for a file outside that layout its own folder. Files with one
    /// root are one site.
    package var siteRoot: String { layout.root }

    /// The file's name without its ending.
    package var stem: String { path.fileStem }

    package var absolutePath: String { parent.appendingPath(path.fileName) }

    /// The same file with other content.
    package func holding(_ bytes: [UInt8]) -> Input {
        var input = self
        input.origin = .memory(bytes)
        return input
    }

    /// The file's bytes. More than `Limits.fileBytes` is the error `EFBIG`.
    package func read() throws(SystemError) -> [UInt8] {
        switch origin {
        case .disk:
            return try Files.read(path, limit: Limits.fileBytes)
        case .memory(let bytes):
            guard bytes.count <= Limits.fileBytes else { throw .larger(than: Limits.fileBytes) }
            return bytes
        case .bundled(let text):
            return Array(text.description.utf8)
        case .unreadable(let error):
            throw error
        }
    }

    func isSameFile(as other: Input) -> Bool {
        parent == other.parent && path.fileName == other.path.fileName
    }

    /// Whether its name says that it is Markdown.
    package var isNamedAsDraft: Bool { path.isNamedAsMarkdown }

    /// Whether this is Markdown: by its name, or where it has none, by its header.
    func isDraft(_ source: SourceText) -> Bool {
        guard !path.hasSuffix(".json") else { return false }
        return isNamedAsDraft || (parent.isEmpty && source.bytes.starts(with: "---".utf8))
    }
}
