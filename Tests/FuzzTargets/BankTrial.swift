import LessonFormats
import LessonLint
import LessonSyntax
import LessonWorkspace

enum BankTrial {
    /// Whatever a bank holds, the lesson that is made of it has no error.
    static func read(_ bytes: [UInt8], as format: ImportFormat) {
        let source = SourceText(decoding: bytes)
        _ = ImportFormat(of: source, named: "")
        let bank = try? QuestionBank(source, as: format, vet: Checker.objection(toQuestion:))
        guard let lesson = bank?.lesson(id: "a", language: nil) else { return }
        let file = LoadedFile(Input(name: "a.json", bytes: Array(lesson.compact.utf8)))
        let errors = Checker().check(file).filter { $0.severity == .error }
        precondition(errors.isEmpty, "\(errors)")
    }
}
