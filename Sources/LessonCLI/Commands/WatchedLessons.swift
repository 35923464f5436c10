import LessonLint
import LessonPlatform
import LessonWorkspace

/// The lessons that `show --watch` shows, and all the files on which they and their faults depend.
final class WatchedLessons {
    private(set) var inputs: [Input]
    private var selection: LessonSelection
    /// By path, the last version that could be read, so that a half-written one blanks no page.
    private var lastGood: [String: LoadedFile] = [:]
    /// Settings, pictures and linked drafts, whether or not they are there.
    private var dependencies: Set<String> = []
    private var filesInFolder: [String] = []
    private var looks: Int = 0

    /// To search a large folder at every look would keep a core busy.
    private static let looksBetweenSearches: Int = 10

    init(_ inputs: [Input], of selection: LessonSelection) {
        self.inputs = inputs
        self.selection = selection
        reload()
    }

    var shown: [LoadedFile] { inputs.compactMap { lastGood[$0.path] } }

    /// The files to look at next.
    func paths() -> [String] {
        if let folder = selection.folder, looks.isMultiple(of: Self.looksBetweenSearches) {
            filesInFolder = FolderWalk([folder]).inputs.map(\.path)
        }
        looks += 1
        return inputs.map(\.path) + filesInFolder + dependencies
    }

    /// A draft whose header is broken no longer counts as one, and its fault is what matters now.
    private func keepingUnlisted(among found: [Input]) -> [Input] {
        let listed = Set((found + selection.inputsOfFolder).map(\.path))
        var all = found
        for (place, input) in inputs.enumerated()
        where !listed.contains(input.path) && Files.kind(of: input.path) == .file {
            all.insert(input, at: min(place, all.count))
        }
        return all
    }

    func reload() {
        selection.refresh()
        // While an editor replaces the only lesson, there is none.
        if let found = try? selection.files(warns: false) {
            inputs = keepingUnlisted(among: found)
        }
        dependencies = []
        for input in inputs {
            let file = LoadedFile(input)
            if file.isWorthShowing { lastGood[input.path] = file }
            dependencies.formUnion(LintFile(file).relativelyLinkedPaths)
            let folders = sequence(first: input.parent) {
                $0.parentPath == $0 ? nil : $0.parentPath
            }
            dependencies.formUnion(folders.map { $0.appendingPath(SettingsFile.name) })
        }
    }
}

extension LoadedFile {
    /// A draft with a fault is still mostly there, unless the editor has only just emptied it.
    fileprivate var isWorthShowing: Bool {
        draft.map { !$0.source.bytes.isEmpty } ?? isUsable
    }
}
