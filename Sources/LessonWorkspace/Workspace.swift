import LessonDrafts
import LessonPlatform
import LessonSyntax

/// Lessons and courses that belong together: files on the disk, text in memory, or both.
///
/// ```swift
/// var workspace = try Workspace(paths: ["site"])
/// workspace.setText(unsavedText, at: "site/en/lessons/tea.json")
/// ```
///
/// A workspace finds its files when it is made, and reads them when they are needed.
public struct Workspace: Sendable {
    /// A path that was named and is not there.
    public struct MissingPath: Error, Sendable, CustomStringConvertible {
        /// The path as it was given.
        public let path: String
        package let cause: SystemError

        /// The path and the system's reason.
        public var description: String { "\(path): \(cause)" }
    }

    /// The files and folders that the workspace was made from.
    package let paths: [String]
    /// Also holds what is no lesson, such as settings and baselines.
    package private(set) var files: FileTree
    /// Inputs that were handed in rather than found, such as standard input.
    private var givenInputs: [Input]
    private var walk: FolderWalk
    /// Copies share this until one of them changes, which then takes a new one.
    private var knownCatalog: Locked<Catalog?> = .init(nil)

    /// Finds the lessons and courses at some paths, as `lesson check` does.
    ///
    /// - Parameter paths: Files, and folders that are searched for JSON files and drafts. Dot
    ///   folders and `node_modules` are passed over.
    /// - Throws: The first path that is not there.
    public init(paths: [String]) throws(MissingPath) {
        self.init(inputs: [], paths: paths)
        if let missing = missingPaths.first { throw missing }
    }

    /// Makes a workspace that behaves like a folder with these files, and never reads the disk.
    ///
    /// - Parameter files: The text of each file by its path, such as `en/lessons/tea.json`,
    ///   `en/courses/drinks.json` or `.lesson.json`.
    public init(files: [String: String]) {
        var tree = FileTree.memory
        for (path, text) in files {
            tree.setBytes(Array(text.utf8), at: path)
        }
        self.init(inputs: [], paths: ["."], in: tree)
    }

    /// Holds `inputs`, and then what `paths` lead to. Those that lead nowhere are `missingPaths`.
    package init(inputs: [Input], paths: [String] = [], in files: FileTree = .disk) {
        self.paths = paths
        self.files = files
        givenInputs = inputs
        walk = FolderWalk(paths, in: files)
    }

    /// Every file that may be a lesson or a course, each once.
    package var inputs: [Input] { givenInputs.isEmpty ? walk.inputs : givenInputs + walk.inputs }

    package var missingPaths: [MissingPath] { walk.missing }

    /// How many dot folders and `node_modules` were not searched.
    package var foldersPassedOver: Int { walk.foldersPassedOver }

    /// The lessons and courses in order. The first use reads every file, and the result is kept.
    package var catalog: Catalog {
        knownCatalog.withLock { known in
            let catalog = known ?? Catalog(inputs)
            known = catalog
            return catalog
        }
    }

    /// Lays unsaved text over a file. The workspace then behaves as if the text had been saved.
    ///
    /// - Parameters:
    ///   - text: What the file is to hold. Nothing is written to the disk.
    ///   - path: The file, which may be new, and may be a settings file or a baseline.
    public mutating func setText(_ text: String, at path: String) {
        let bytes = Array(text.utf8)
        files.setBytes(bytes, at: path)
        knownCatalog = Locked(nil)

        let edited = files.input(at: path)
        if let index = givenInputs.firstIndex(where: edited.isSameFile) {
            givenInputs[index] = givenInputs[index].holding(bytes)
        }
        // Most edits are to a file that is known, and need no new search.
        // An edit to Markdown may make it a draft, or no draft.
        let staysListed = !edited.isNamedAsDraft || Draft.hasHeader(SourceText(text))
        if staysListed, let index = walk.inputs.firstIndex(where: edited.isSameFile) {
            walk.replaceContent(at: index, with: bytes)
        } else {
            walk = FolderWalk(paths, in: files)
        }
    }
}
