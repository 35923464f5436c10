import LessonWorkspace

/// Finds the files that translations were made from, in their sites.
package struct Originals {
    private let files: FileTree
    /// By the site's root.
    private var catalogs: [String: Catalog] = [:]

    package init(in files: FileTree = .disk) {
        self.files = files
    }

    /// `nil` if the file is the original itself, or has no other language.
    package mutating func original(of file: LoadedFile) -> LoadedFile? {
        let editions = editions(of: file)
        let own = file.document.root.flatMap(Stamp.init(in:))?.language
        let stamped =
            own
            ?? editions.lazy.compactMap { edition in
                LoadedFile(edition.input).document.root.flatMap(Stamp.init(in:))?.language
            }.first
        let languages = editions.map(\.languageName)
        guard let index = Stamp.indexOfOriginal(among: languages, stamped: stamped),
            languages[index] != file.language.text.lowercased()
        else { return nil }
        return LoadedFile(editions[index].input)
    }

    private mutating func editions(of file: LoadedFile) -> [Catalog.Edition] {
        let root = file.input.siteRoot
        let catalog = catalogs[root] ?? Workspace(inputs: [], paths: [root], in: files).catalog
        catalogs[root] = catalog
        let entries = file.course == nil ? catalog.lessons : catalog.courses
        let editions = entries.filter { $0.id == file.id }.flatMap(\.editions)
        let neighbours = editions.filter { $0.input.siteRoot == root }
        return (neighbours.count > 1 ? neighbours : editions).filter { !$0.languageName.isEmpty }
    }
}
