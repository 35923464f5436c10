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
        let editions = editions(of: file).map { LoadedFile($0.input) }
        let language = Lineage(editions.map(Lineage.Member.init)).original(of: .init(file))
        return editions.first { $0.language.text.lowercased() == language }
    }

    private mutating func editions(of file: LoadedFile) -> [Catalog.Edition] {
        let home = Home(of: file.input, language: file.language)
        let root = home.root
        let catalog = catalogs[root] ?? Workspace(inputs: [], paths: [root], in: files).catalog
        catalogs[root] = catalog
        let entries = file.course == nil ? catalog.lessons : catalog.courses
        let editions = entries.filter { $0.id == file.id }.flatMap(\.editions)
        let site = file.input.siteRoot
        let neighbours = editions.filter {
            $0.input.siteRoot == site || Home(of: $0.input, language: $0.language) == home
        }
        let below = editions.filter { $0.input.absolutePath.hasPrefix(site + "/") }
        return (neighbours.count > 1 ? neighbours : below).filter { !$0.languageName.isEmpty }
    }
}

extension Lineage.Member {
    package init(_ file: LoadedFile) {
        let stamp = file.document.root.flatMap(Stamp.init(in:))
        self.init(language: file.language.text.lowercased(), stamped: stamp?.language)
    }
}
