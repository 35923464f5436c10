import LessonLocale
import LessonModel
import LessonSyntax

extension GradingRequest {
    /// One for each file that has lost a character in reading, which may be why the code fails.
    var warningsOfEncoding: [Grade.Diagnostic] {
        files.compactMap { file in
            let source = SourceText(decoding: file.bytes)
            guard let place = source.placeOfUndecodable else { return nil }
            // Python decodes a file that names its encoding.
            if assignment.language == .python, PythonFile(file).bytes == file.bytes { return nil }
            var warning = Grade.Diagnostic(
                isError: false, line: place.line, column: place.column,
                message: Remark.notUTF8[language],
                excerpt: source.string.lines.dropFirst(place.line - 1).first)
            warning.file = files.count > 1 ? file.name : nil
            return warning
        }
    }
}
