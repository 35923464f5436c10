import LessonLocale
import LessonModel
import LessonWorkspace

/// What lessons can be written as.
///
/// A new format is a case here, and a file beside this one. One that holds only questions is a
/// `QuestionExporter`.
package enum ExportFormat: String, CaseIterable, Sendable {
    case markdown, gift, csv, anki, html, moodle, student

    /// Whether several files fit in one export. Such a format holds only their questions.
    package var holdsSeveralFiles: Bool {
        switch self {
        case .gift, .csv, .anki, .moodle: true
        case .markdown, .html, .student: false
        }
    }

    /// Writes `files` in this format.
    ///
    /// - Parameters:
    ///   - includingKey: Whether a web page ends with the answers. Other formats always hold them.
    ///   - seed: Shuffles a web page's options.
    /// - Throws: If the format cannot hold that many files, or that kind of file.
    package func export(
        _ files: [LoadedFile], includingKey: Bool, seed: UInt64? = nil, solved: [SolvedQuery] = []
    )
        throws(ExportError) -> Export
    {
        switch self {
        case .markdown:
            return Export(text: DraftWriter(try onlyFile(in: files)).text)
        case .html:
            let page = WebPage(try lesson(in: onlyFile(in: files)), seed: seed)
            return Export(text: page.html(withKey: includingKey))
        case .student:
            return StudentCopy.export(try onlyFile(in: files), solved: solved)
        case .gift:
            return GIFTExporter().export(files)
        case .moodle:
            return MoodleExporter().export(files)
        case .csv:
            return CSVExporter().export(files)
        case .anki:
            return AnkiExporter().export(files)
        }
    }

    private func onlyFile(in files: [LoadedFile]) throws(ExportError) -> LoadedFile {
        guard files.count == 1 else {
            throw ExportError(message: "\(rawValue) holds one lesson")
        }
        return files[0]
    }

    /// The file's lesson, which takes its folder's language unless it states one.
    private func lesson(in file: LoadedFile) throws(ExportError) -> Lesson {
        guard var lesson = file.lesson else {
            throw ExportError(message: "\(file.input.path) is a course, and a page holds a lesson")
        }
        lesson.lang = file.writtenLanguage.text
        return lesson
    }
}

/// Why files cannot be written in a format.
package struct ExportError: Error, Sendable {
    package let message: String
}

/// The text of an export, and what became of the files' items.
package struct Export: Sendable {
    package let text: String
    /// A sentence on what was written and what was left out, if the format holds only questions.
    package var summary: String?
    /// What the format cannot hold, each with its file and its questions.
    package var losses: [String] = []
}
