import LessonLocale
import LessonPlatform

/// Where a file lies, with its language left out. Translations of one another have one home.
///
/// So `en/unit-1`, `ar/unit-1` and `translations/hi/unit-1` are one home.
package struct Home: Sendable, Hashable {
    /// Folders that only gather the languages other than the original's.
    private static let gatheringFolders: [String] = ["translations", "i18n"]

    /// The folder under which all the languages lie.
    package let root: String
    /// The file's own folder, or its site's, as it would be without the language's.
    private let path: String

    package init(of input: Input, language: LanguageTag) {
        // Only the file's own word makes `it` or `cs` a language here.
        let folders = sequence(first: input.siteRoot) { $0.parentPath == $0 ? nil : $0.parentPath }
        let name = language.text.lowercased()
        let mayLieDeeper = input.folderLanguage == nil && !name.isEmpty
        let own = mayLieDeeper ? folders.first { $0.fileName.lowercased() == name } : nil
        let above = own?.parentPath ?? input.siteRoot
        root = Self.gatheringFolders.contains(above.fileName) ? above.parentPath : above
        let inner = own.map { input.siteRoot.pathComponents.dropFirst($0.pathComponents.count) }
        path = inner?.reduce(root) { $0.appendingPath($1) } ?? root
    }

    package static func == (one: Home, other: Home) -> Bool { one.path == other.path }
    package func hash(into hasher: inout Hasher) { hasher.combine(path) }
}
