import LessonFormats
import LessonGrading
import LessonModel
import LessonPlatform
import LessonRendering
import LessonStudy
import LessonSyntax
import Terminal

/// Each reader of ours, with what is built on it. A broken promise traps, so that a fuzzer notices.
package enum FuzzTarget: String, CaseIterable, Sendable {
    /// These go on through what the commands do with a file.
    case json, html, markdown
    case gift, aiken, csv, moodle, quiz
    case keys, log, compiler, value, editor, code

    package func run(on bytes: [UInt8]) {
        let text = String(decoding: bytes, as: UTF8.self)
        switch self {
        case .json:
            CommandTrial(bytes, named: "a.json").run()
            BankTrial.read(bytes, as: .json)
        case .html:
            let language = bytes.count.isMultiple(of: 2) ? "ar" : "en"
            let lesson = JSONValue.members([
                "id": .string("a"), "lang": .string(language), "html": .string(text),
            ])
            CommandTrial(Array(lesson.compact.utf8), named: "a.json").run()
            precondition(HTMLDocument(text).reading == HTMLDocument(text).runs.reading)
        case .markdown: CommandTrial(bytes, named: "a.md").run()
        case .gift: BankTrial.read(bytes, as: .gift)
        case .aiken: BankTrial.read(bytes, as: .aiken)
        case .csv: BankTrial.read(bytes, as: .csv)
        case .moodle: BankTrial.read(bytes, as: .moodle)
        case .quiz: BankTrial.read(bytes, as: .markdownQuiz)
        case .keys: Self.decodeKeys(bytes)
        case .log:
            let lines = LogContents.wholeLines(in: text)
            precondition(LogContents.wholeLines(in: lines.joined(separator: "\n")) == lines)
            _ = Memory(after: LogContents(text).history.answers(to: [0x4D6F_F0FA_08D4_5DAB, 1]))
        case .compiler:
            _ = CompilerMessage.messages(in: text)
            _ = TestEvents(bytes)
            _ = ValueEvents(bytes)
            _ = Line.highlighting(text, language: "swift")
        case .value: Self.compareValues(text)
        case .code: CodeTrial.run(text)
        case .editor: EditorTrial.run(text)
        }
    }

    /// In two parts, since a terminal may cut a key's bytes anywhere.
    private static func decodeKeys(_ bytes: [UInt8]) {
        var decoder = KeyDecoder()
        var keys = decoder.keys(in: Array(bytes.prefix(7)))
        keys += decoder.keys(in: Array(bytes.dropFirst(7)))
        keys += decoder.giveUpWaiting()
        _ = keys.map(\.digit)
    }

    /// Each line is a described value.
    private static func compareValues(_ text: String) {
        let values = text.lines.prefix(4).compactMap { try? DescribedValue($0) }
        for value in values {
            precondition(value.isMet(by: value))
            // What a failure shows as the value that came back can be pasted into the check.
            precondition((try? DescribedValue(value.text))?.isMet(by: value) == true)
            _ = values.map { value.isMet(by: $0, tolerance: 0.5) }
        }
    }
}

private let chosen: FuzzTarget? = Environment["FUZZ_TARGET"].flatMap(FuzzTarget.init)

@_cdecl("LLVMFuzzerTestOneInput")
package func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
    guard let chosen else { fatalError("FUZZ_TARGET names no target") }
    chosen.run(on: Array(UnsafeBufferPointer(start: start, count: count)))
    return 0
}
