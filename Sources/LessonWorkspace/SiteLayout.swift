import LessonLocale
import LessonPlatform

/// What a folder's place in `<root>/<lang>/lessons` or `<root>/<lang>/courses` says of its files.
struct SiteLayout: Sendable {
    static let draftsFolder: String = "drafts"

    /// The absolute path of the folder itself.
    let parent: String
    private(set) var folder: Input.Folder?
    private(set) var language: LanguageTag?
    private(set) var root: String

    init(of parent: String) {
        self.parent = parent
        root = parent
        folder = Input.Folder(rawValue: parent.fileName)
        guard folder != nil else { return }
        root = parent.parentPath
        let tag = LanguageTag(root.fileName)
        guard tag.namesLanguageFolder else { return }
        language = tag
        root = root.parentPath
    }

    /// Drafts may also lie in `<root>/drafts/<lang>` or `<root>/<lang>/drafts`.
    var ofDrafts: SiteLayout {
        let names = [parent.fileName, parent.parentPath.fileName]
        guard folder == nil, names.contains(Self.draftsFolder) else { return self }
        var layout = self
        layout.language = names.map { LanguageTag($0) }.first(where: \.namesLanguageFolder)
        if layout.language != nil {
            layout.root = parent.parentPath.parentPath.appendingPath(Self.draftsFolder)
        }
        return layout
    }
}
