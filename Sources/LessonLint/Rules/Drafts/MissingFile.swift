import LessonDrafts
import LessonPlatform
import LessonSyntax
import LessonWorkspace

extension Rule {
    static let missingFile: Rule = .init(
        name: "missing-file",
        severity: .warning,
        summary:
            "A draft shows a picture or a video, or links to a page, that is not at its relative address.",
        reason: """
            The reader gets a broken picture or an error page. A link to a heading of another \
            draft is followed too. In JSON, such an address depends on where the page is served.
            """,
        examples: [
            Example(
                site: ["b.md": "---\nid: b\n---\n## Set up"],
                bad: ["a.md": "---\nid: a\n---\nSee [more](▸c.md)."],
                good: ["a.md": "---\nid: a\n---\nSee [more](b.md#set-up)."]),
            Example(
                bad: ["a.md": "---\nid: a\n---\nWatch: <video src='▸pour.mp4'></video>"],
                good: ["a.md": "---\nid: a\n---\nWatch: <video src='/pour.mp4'></video>"]),
        ],
        check: .site { site, findings in
            var targets = RelativeTargets(in: site)
            for file in site.files where !file.input.parent.isEmpty {
                for (number, address) in file.relativeAddresses.enumerated() {
                    guard let fault = targets.fault(of: address, from: file.input.parent) else {
                        continue
                    }
                    let help = "Mend the address, which starts from the draft's folder."
                    findings.add(fault, help: help, in: file) { file, root in
                        file.relativeLinks.dropFirst(number).first?.place ?? .value(root)
                    }
                }
            }
        })
}

/// What relative addresses lead to.
private struct RelativeTargets {
    private let files: FileTree
    /// By absolute path. Only a draft outside the run is read for them, and only once.
    private var fragments: [String: Fragments?] = [:]
    /// The absolute paths of the run's drafts, by the paths that they were found under. A link to
    /// one of these needs no look at the disk, which an editor would take on every key.
    private var listed: [String: String] = [:]

    init(in site: Site) {
        files = site.fileTree
        for file in site.files where file.input.isNamedAsDraft {
            fragments[file.input.absolutePath] = file.fragments
            listed[file.input.path] = file.input.absolutePath
        }
    }

    mutating func fault(of address: String, from folder: String) -> String? {
        let name = address.linkedFileName
        let path = folder.appendingPath(name)
        guard listed[path] != nil || exists(path) else { return "there is no file \(name.quoted)" }
        let fragment = String(address.drop { $0 != "#" }.dropFirst())
        guard !fragment.isEmpty, path.isNamedAsMarkdown,
            fragments(at: path)?.contains(fragment) == false
        else { return nil }
        return "\(name) has no heading \(fragment.percentDecoded.quoted)"
    }

    private func exists(_ path: String) -> Bool {
        if files.kind(of: path) != nil { return true }
        // A site's generator makes `setup` or `setup.html` from `setup.md`.
        let source = path.parentPath.appendingPath(path.fileStem + ".md")
        return ["", "html"].contains(path.fileExtension) && files.kind(of: source) != nil
    }

    private mutating func fragments(at path: String) -> Fragments? {
        if let key = listed[path], let known = fragments[key] { return known }
        let input = files.input(at: path)
        let known = fragments[input.absolutePath] ?? Fragments(of: LintFile(LoadedFile(input)))
        fragments[input.absolutePath] = known
        return known
    }
}

/// What may follow the `#` of a link to a draft.
struct Fragments: Sendable {
    private let anchors: Anchors
    private let ids: Set<String>

    /// `nil` for other Markdown, such as a README, whose headings do not all reach the HTML.
    init?(of file: LintFile) {
        guard let draft = file.loaded.draft, draft.faults.isEmpty, file.body != nil else {
            return nil
        }
        anchors = draft.anchors
        ids = file.bodyIDs
    }

    func contains(_ fragment: String) -> Bool {
        anchors.id(for: fragment) != nil || ids.contains(fragment.percentDecoded)
    }
}

extension String {
    fileprivate var linkedFileName: String {
        String(prefix { $0 != "#" && $0 != "?" }).percentDecoded
    }
}

extension LintFile {
    /// Where a draft's relative addresses lead.
    package var relativelyLinkedPaths: [String] {
        guard loaded.draft != nil else { return [] }
        return relativeLinks.map { loaded.input.parent.appendingPath($0.address.linkedFileName) }
    }

    /// The links and pictures whose addresses start from the file's own folder.
    var relativeLinks: [(address: String, place: Place)] {
        remembered(\.relativeLinks, else: findRelativeLinks)
    }

    private func findRelativeLinks() -> [(address: String, place: Place)] {
        // `malformed-link` reports such an address under `further`.
        let pages = links.filter { $1.rangeInString != nil || !$0.hasPrefix("www.") }
        return (pages + media).filter { address, _ in
            let firstStep = address.prefix { !"/?#".contains($0) }
            return !firstStep.isEmpty && !firstStep.contains(":")
        }
    }
}
