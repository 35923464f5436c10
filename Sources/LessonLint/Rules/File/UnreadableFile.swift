import LessonPlatform
import LessonWorkspace

extension Rule {
    static let unreadableFile: Rule = .init(
        name: "unreadable-file",
        severity: .error,
        summary: "A file cannot be read as text.",
        reason: "Lessons are UTF-8, UTF-16 or UTF-32. Reading any other encoding would be a guess.",
        examples: [.file(bad: "▸", good: #"{"id": "a", "html": "<p>Text.</p>"}"#)],
        check: .file { file, findings in
            // A file that is too large is reported by `past-limit`.
            if case .unreadable(let error) = file.loaded.content, error.code != EFBIG {
                let cause = error.code == ESPIPE ? "it is a pipe or a device" : error.description
                findings.add(
                    "cannot read it: \(cause)",
                    help: "Make it a readable file, or remove it.",
                    at: .startOfFile)
            }
            guard case .notJSON = file.loaded.content else { return }
            guard let fault = file.loaded.document.faults.last else { return }
            switch fault.kind {
            case .empty:
                findings.add(
                    "the file is empty",
                    help: "Write the lesson, or remove the file.",
                    at: .startOfFile)
            case .binary:
                findings.add(
                    "the file is binary, not JSON",
                    help: "Save the lesson as plain UTF-8 text.",
                    at: .startOfFile)
            case .undecodable:
                let encoding =
                    file.loaded.document.source.encoding == .utf8 ? "UTF-8" : "UTF-16 or UTF-32"
                findings.add(
                    "these bytes are not valid \(encoding)",
                    help: "The file has another encoding, such as Windows-1252. Save it as UTF-8.",
                    at: .source(fault.ranges[0]))
            default: break
            }
        })
}
