import LessonModel
import LessonPlatform
import LessonSyntax

/// A file to read, and what its place says about it.
package struct Input: Sendable {
    package enum Origin: Sendable {
        case disk
        case memory([UInt8])
        case bundled(StaticString)
        /// The walk could not get at it.
        case unreadable(SystemError)
    }

    package enum Folder: String, Sendable {
        case lessons, courses
    }

    /// As the user would name it.
    package let path: String
    package var origin: Origin = .disk
    /// Whether it is read as a lesson or a course whatever it holds: it was named, or lies where they lie.
    package var isExpected: Bool = true
    /// Whether it was found in a folder, which shows that its neighbours are at hand too.
    package private(set) var wasWalked: Bool = false
    /// The absolute path of its folder. Empty for bytes that come from no folder.
    package let parent: String
    /// Set when the file lies directly in `lessons` or `courses`.
    package private(set) var folder: Folder?
    /// The `<lang>` of `<root>/<lang>/lessons/<id>.json`.
    package private(set) var folderLanguage: LanguageTag?
    /// The absolute `<root>`, or for a file outside that layout its own folder. Files with one root are one site.
    package private(set) var siteRoot: String

    /// `parent` is the absolute path of the file's folder.
    package init(path: String, parent: String, origin: Origin = .disk) {
        self.path = path
        self.origin = origin
        self.parent = parent
        siteRoot = parent
        guard let folder = Folder(rawValue: parent.fileName) else { return }
        self.folder = folder
        siteRoot = parent.parentPath
        let tag: LanguageTag = LanguageTag(siteRoot.fileName)
        if tag.namesLanguageFolder { (folderLanguage, siteRoot) = (tag, siteRoot.parentPath) }
    }

    package init(path: String) { self.init(path: path, parent: Files.resolve(path.parentPath) ?? path.parentPath) }

    /// Bytes that come from no folder.
    package init(name: String, bytes: [UInt8]) { self.init(path: name, parent: "", origin: .memory(bytes)) }

    package var absolutePath: String { parent.appendingPath(path.fileName) }

    /// Whether this is Markdown: by its name, or where it has none, by its header.
    func isDraft(_ source: SourceText) -> Bool {
        guard !path.hasSuffix(".json") else { return false }
        return ["md", "markdown"].contains(path.fileExtension)
            || (parent.isEmpty && source.bytes.starts(with: "---".utf8))
    }

    /// The same file with other content.
    package func holding(_ bytes: [UInt8]) -> Input {
        var input: Input = self
        input.origin = .memory(bytes)
        return input
    }

    /// A file beside this one. Cheaper than working the layout out again.
    func sibling(path: String, origin: Origin, isExpected: Bool) -> Input {
        Input(path, origin, isExpected, like: self)
    }

    private init(_ path: String, _ origin: Origin, _ isExpected: Bool, like other: Input) {
        self.path = path
        self.origin = origin
        self.isExpected = isExpected
        (parent, wasWalked) = (other.parent, true)
        (folder, folderLanguage, siteRoot) = (other.folder, other.folderLanguage, other.siteRoot)
    }

    package func read() throws(SystemError) -> [UInt8] {
        switch origin {
        case .disk: return try Files.read(path, limit: Limits.fileBytes)
        case .memory(let bytes):
            guard bytes.count <= Limits.fileBytes else { throw SystemError(EFBIG) }
            return bytes
        case .bundled(let text): return text.withUTF8Buffer(Array.init)
        case .unreadable(let error): throw error
        }
    }
}
