import LessonModel
import LessonPlatform
import LessonSyntax
import LessonWorkspace

extension Rule {
    static let idDisagreesWithPath: Rule = .init(
        name: "id-disagrees-with-path",
        severity: .warning,
        summary: "Under `lessons` or `courses`, a file's id is not its name.",
        reason: "A site finds a lesson by its file's name, and saves progress by its id.",
        examples: [
            .file(
                bad: #"{"id": ▸"b", "html": "<p>Text.</p>"}"#,
                good: #"{"id": "a", "html": "<p>Text.</p>"}"#)
        ],
        check: .file { file, findings in
            let loaded = file.loaded
            guard loaded.input.folder != nil, !loaded.isUnrelated else { return }
            let name = loaded.input.path.fileStem
            guard loaded.id != name, let root = file.root else { return }
            findings.add(
                "the id is \(loaded.id.quoted), but the file is named \(name.quoted)",
                help: "Rename the file, or change the id.",
                at: root["id"])
        })
}
