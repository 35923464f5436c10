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
            var targets = RelativeTargets(files: site.fileTree)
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
    let files: FileTree
    /// By path, so that each is read once.
    private var pages: [String: LintFile] = [:]

    init(files: FileTree) {
        self.files = files
    }

    mutating func fault(of address: String, from folder: String) -> String? {
        let name = address.linkedFileName
        let path = folder.appendingPath(name)
        // A site's generator makes `setup` or `setup.html` from `setup.md`.
        let generated = ["", "html"].contains(path.fileExtension)
        let source = path.parentPath.appendingPath(path.fileStem + ".md")
        guard files.kind(of: path) != nil || (generated && files.kind(of: source) != nil) else {
            return "there is no file \(name.quoted)"
        }
        let fragment = String(address.drop { $0 != "#" }.dropFirst())
        guard !fragment.isEmpty, path.isNamedAsMarkdown else { return nil }
        let page = pages[path] ?? LintFile(LoadedFile(files.input(at: path)))
        pages[path] = page
        // The headings of other Markdown, such as a README, do not all reach the HTML.
        guard let draft = page.loaded.draft, draft.faults.isEmpty, page.body != nil,
            draft.anchors.id(for: fragment) == nil,
            !page.bodyIDs.contains(fragment.percentDecoded)
        else { return nil }
        return "\(name) has no heading \(fragment.percentDecoded.quoted)"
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
