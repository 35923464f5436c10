import Foundation
import LessonFormats
import LessonLint
import LessonModel
import LessonSyntax
import Testing

@testable import TestSupport

/// A bank after its import, which must have told its format and made a lesson without errors.
struct Imported {
    let lesson: Lesson
    let losses: [String]
    let notes: [String]

    init(
        _ text: String, named name: String = "bank.txt", answers: AnswerStyle? = nil,
        format: TextFormat? = nil, encoding: String.Encoding = .utf8
    ) throws {
        // Swift 6.0's Foundation cannot write Latin-1, whose bytes are the scalars' values.
        let latin = text.unicodeScalars.map { UInt8(truncatingIfNeeded: $0.value) }
        let bytes = encoding == .isoLatin1 ? latin : Array(try #require(text.data(using: encoding)))
        let source = SourceText(decoding: bytes)
        let bank = try QuestionBank(
            source, as: #require(ImportFormat(of: source, named: name)), answers: answers,
            text: format, vet: Checker.objection(toQuestion:))
        let json = bank.lesson(id: "a", language: nil).compact
        #expect(diagnose(json).filter { $0.severity == .error } == [])
        lesson = try decode(json, as: Lesson.self)
        losses = bank.remarks.filter(\.isLoss).map { "\($0.line) \($0.message)" }
        notes = bank.remarks.filter { !$0.isLoss }.map { "\($0.line) \($0.message)" }
    }

    var quiz: [Question] { lesson.quiz }

    func only() throws -> Question {
        #expect(losses == [])
        #expect(quiz.count == 1)
        return try #require(quiz.first)
    }

    func hasNote(_ part: String) -> Bool { notes.contains { $0.contains(part) } }
}

extension Question {
    var optionTexts: [String] { options.map(\.text) }
}
