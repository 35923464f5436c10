import LessonLint
import LessonPlatform
import LessonSyntax
import LessonWorkspace

extension Editor {
    /// What the link or the lesson id at a position names, or else the translation's original.
    func definition(at position: JSONNode) -> Location? {
        guard let offset = text.offset(of: position) else { return nil }
        let range = text.run(around: offset) { !$0.isSpace && !$0.isOne(of: "\"'()<>[]\\,") }
        let word = String(decoding: text.bytes[range], as: UTF8.self)
        // A bare id is prose, unless it stands in a course or is a lesson's `courseId`.
        let key = text.line(before: range.lowerBound).filter { !"\"' \t".contains($0) }
        let isAddress = word.includes("/") || word.includes("#") || word.isNamedAsMarkdown
        let mayNameAFile = isAddress || key.hasSuffix("courseId:") || file.isCourse
        if mayNameAFile, let target = target(of: word) { return target }
        return original(at: text.position(at: offset))
    }

    private func target(of address: String) -> Location? {
        let path = String(address.prefix { $0 != "#" })
        let fragment = String(address.drop { $0 != "#" }.dropFirst())
        guard !address.isEmpty, let input = path.isEmpty ? subject.input : input(at: path) else {
            return nil
        }
        let target = LintFile(LoadedFile(input))
        return target.location(ofFragment: fragment) ?? (path.isEmpty ? nil : target.opening)
    }

    private func input(at path: String) -> Input? {
        let relative = subject.input.path.parentPath.appendingPath(path.percentDecoded)
        if path.isNamedAsMarkdown, check.files.kind(of: relative) == .file {
            return check.files.input(at: check.files.absolutePath(of: relative))
        }
        let own = file
        guard path.hasPrefix("/") || (!path.includes("/") && path != own.id) else { return nil }
        let named = check.listings.filter { $0.id == path.fileName }
        let language = own.language.text.lowercased()
        return preferringDrafts(named.filter { $0.language == language }) ?? preferringDrafts(named)
    }

    private func original(at position: Position) -> Location? {
        let own = LintFile(file)
        let isLesson = own.loaded.isLesson
        let editions = check.listings.filter { $0.id == own.loaded.id && $0.isLesson == isLesson }
        let lineage = Lineage(editions.map(\.member))
        guard let language = lineage.original(of: Lineage.Member(own.loaded)),
            let input = preferringDrafts(editions.filter { $0.language == language })
        else { return nil }
        let original = LintFile(LoadedFile(input))
        return own.location(ofPartAt: position, in: original) ?? original.opening
    }

    private func preferringDrafts(_ listings: [LiveCheck.Listing]) -> Input? {
        (listings.first(where: \.input.isNamedAsDraft) ?? listings.first)?.input
    }
}
