import LessonFormats
import LessonGrading
import LessonLint
import LessonModel
import LessonPlatform
import LessonRendering
import LessonStudy
import LessonSyntax
import LessonWorkspace
import Terminal

/// Each parser of ours, with what is built on it. A broken promise traps, so that a fuzzer notices it too.
package enum FuzzTarget: String, CaseIterable, Sendable {
    case json, html, markdown, gift, aiken, csv, moodle, quiz, keys, log, compiler

    package func run(on bytes: [UInt8]) {
        let text: String = String(decoding: bytes, as: UTF8.self)
        switch self {
        case .json:
            let file: LoadedFile = LoadedFile(Input(name: "a.json", bytes: bytes))
            Self.use(file)
            _ = Fixer.fix(file, with: .standard, allowingUnsafe: true)
            Self.importBank(bytes, as: .json)
        case .html:
            let lesson: JSONValue = .members([
                "id": .string("a"), "lang": .string(bytes.count % 2 == 0 ? "ar" : "en"),
                "html": .string(text),
            ])
            Self.use(LoadedFile(Input(name: "a.json", bytes: Array(lesson.compact.utf8))))
            precondition(HTMLDocument(text).reading == HTMLDocument(text).runs.reading)
        case .markdown: Self.use(LoadedFile(Input(name: "a.md", bytes: bytes)))
        case .gift: Self.importBank(bytes, as: .gift)
        case .aiken: Self.importBank(bytes, as: .aiken)
        case .csv: Self.importBank(bytes, as: .csv)
        case .moodle: Self.importBank(bytes, as: .moodle)
        case .quiz: Self.importBank(bytes, as: .markdownQuiz)
        case .keys:
            var decoder: KeyDecoder = KeyDecoder()
            for key in decoder.keys(in: Array(bytes.prefix(7)))
                + decoder.keys(in: Array(bytes.dropFirst(7)))
                + decoder.giveUpWaiting()
            { _ = key.digit }
        case .log:
            let lines = LogContents.wholeLines(in: text)
            precondition(LogContents.wholeLines(in: lines.joined(separator: "\n")) == lines)
            _ = Memory(after: LogContents(text).history.answers(to: [0x4D6F_F0FA_08D4_5DAB, 1]))
        case .compiler:
            _ = (
                CompilerMessage.messages(in: text), TestEvents(bytes),
                Line.highlighting(text, language: "swift")
            )
        }
    }

    private static func use(_ file: LoadedFile) {
        _ = Checker().check(file)
        guard file.isUsable, let lesson = file.lesson else { return }
        var display: Display = Display()
        display.order = .visual
        let shown: String = display.text(
            of: Preview(
                layout: Layout(width: 30, language: .english, content: file.language),
                showsAnswers: true
            )
            .lines(of: lesson))
        precondition(
            !shown.utf8.contains(0x1B) && !WebPage(lesson).html(withKey: true).includes("<script"))
        _ = DraftWriter(file).text
    }

    private static func importBank(_ bytes: [UInt8], as format: ImportFormat) {
        let source: SourceText = SourceText(decoding: bytes)
        _ = ImportFormat(of: source, named: "")
        guard
            let lesson =
                (try? QuestionBank(source, as: format, vet: Checker.objection(toQuestion:)))?
                .lesson(id: "a", language: nil)
        else { return }
        precondition(
            !Checker().check(LoadedFile(Input(name: "a.json", bytes: Array(lesson.compact.utf8))))
                .contains {
                    $0.severity == .error
                })
    }
}

private let chosen: FuzzTarget? = Environment["FUZZ_TARGET"].flatMap(FuzzTarget.init)

@_cdecl("LLVMFuzzerTestOneInput") package func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int)
    -> CInt
{
    guard let chosen else { fatalError("FUZZ_TARGET names no parser") }
    chosen.run(on: Array(UnsafeBufferPointer(start: start, count: count)))
    return 0
}
