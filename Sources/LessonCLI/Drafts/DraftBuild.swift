import LessonLint
import LessonLocale
import LessonPlatform
import LessonRendering
import LessonSyntax
import LessonTerminalUI
import LessonWorkspace

/// Writes the JSON of drafts, and loses no edit that was made to the JSON itself.
struct DraftBuild {
    private let console: Console
    /// By folder.
    private var records: [String: BuildRecord] = [:]
    private var couldWriteAll: Bool = true

    init(console: Console) {
        self.console = console
    }

    /// Builds each draft of `folder` into the same place under `output`.
    mutating func build(folder: String, into output: String, language: LanguageTag?)
        throws(CommandFailure) -> ExitStatus
    {
        let drafts = Workspace(inputs: [], paths: [folder]).inputs.filter(\.isNamedAsDraft)
        guard !drafts.isEmpty else {
            throw CommandFailure(
                "\(folder) holds no draft", help: "A draft is a .md file with an id in its header.")
        }
        var built = 0
        var changed = 0
        var targets = Set<String>()
        for input in drafts {
            let place = input.path.parentPath.pathComponents.dropFirst(folder.pathComponents.count)
            let path = (place + [input.stem + ".json"]).reduce(output) { $0.appendingPath($1) }
            targets.insert(path)
            let language = language ?? Input(path: path).folderLanguage
            guard let text = json(of: LoadedFile(input, language: language)) else { continue }
            built += 1
            guard save(text, at: path) else { continue }
            console.output.write([Line(path)])
            changed += 1
        }
        warnOfOrphans(beside: targets)
        var summary = "Built \(built.counting("draft")), and wrote \(changed.counting("file"))."
        if built < drafts.count {
            let refused = (drafts.count - built).counting("draft has", "drafts have")
            summary += " \(refused) errors, so nothing is written for that."
        }
        console.remarks.write([Line(summary)])
        let status = finish()
        return status == .fine && built < drafts.count ? .faultsFound : status
    }

    /// Shows a draft's diagnostics. `nil` if one of them is an error.
    func json(of draft: LoadedFile) -> String? {
        let diagnostics = Checker().check(draft)
        console.remarks.write(diagnostics.flatMap { $0.lines + [.blank] })
        guard !diagnostics.contains(where: { $0.severity == .error }) else { return nil }
        for (address, _) in LintFile(draft).links where Self.namesDraft(address) {
            console.warn(
                """
                \(draft.input.path): the link to \(address.quoted) stays as it is written; on a site, \
                a lesson is at /lesson/COURSE/ID
                """)
        }
        return draft.formatted(compact: false)
    }

    /// Returns whether the file has changed.
    @discardableResult
    mutating func save(_ text: String, at path: String) -> Bool {
        let new = Array(text.utf8)
        let folder = path.parentPath
        var record = records.removeValue(forKey: folder) ?? BuildRecord(in: folder)
        defer { records[folder] = record }

        let old = try? Files.read(path, limit: Limits.fileBytes)
        if old == nil, Files.kind(of: path) == .file {
            let message = "cannot read \(path), which may hold edits of its own"
            console.report(CommandFailure(message, help: "Move it away, and build again."))
            return fail()
        }
        if old != new {
            if let old, !old.isEmpty, !record.isLastBuild(old, of: path.fileName) {
                let isKnown = record.knows(path.fileName)
                guard keep(path, isKnownEdit: isKnown) else { return fail() }
            }
            // If this fails, so does the writing, which then says why.
            try? Files.makeFolders(folder)
            guard console.replace(path, with: new) else { return fail() }
        }
        record.note(new, as: path.fileName)
        return old != new
    }

    /// Records what was built.
    mutating func finish() -> ExitStatus {
        for record in records.values where Files.kind(of: record.path.parentPath) == .folder {
            let old = try? Files.read(record.path, limit: Limits.fileBytes)
            guard old != record.bytes, couldWriteAll else { continue }
            couldWriteAll = console.replace(record.path, with: record.bytes)
        }
        return couldWriteAll ? .fine : .couldNotRun
    }

    private static func namesDraft(_ address: String) -> Bool {
        !address.includes(":") && String(address.prefix { $0 != "#" }).isNamedAsMarkdown
    }

    private func warnOfOrphans(beside targets: Set<String>) {
        for (folder, record) in records.sorted(by: { $0.key < $1.key }) {
            for path in record.names.map(folder.appendingPath)
            where !targets.contains(path) && Files.kind(of: path) != nil {
                console.warn("\(path) was built from a draft that is gone, or that lies elsewhere")
            }
        }
    }

    private mutating func fail() -> Bool {
        couldWriteAll = false
        return false
    }

    private func keep(_ path: String, isKnownEdit: Bool) -> Bool {
        let finding = isKnownEdit ? "was edited after it was built" : "may hold edits of its own"
        do {
            try console.keepCopy(of: path, because: finding)
            return true
        } catch {
            console.report(error)
            return false
        }
    }
}
