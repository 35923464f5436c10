import Foundation
import LessonFormats
import LessonSyntax
import Testing

@testable import TestSupport

/// The public suite of GIFT files, each with the parse that it should give.
@Suite(.enabled(if: Shared.isPresent)) struct GIFTSuiteTests {
    static let files = try? FileManager.default.contentsOfDirectory(atPath: Shared.root + "/gift")
    static let names = (files ?? []).filter { $0.hasSuffix(".gift") }.map { String($0.dropLast(5)) }

    private let types: [GIFTItem.Kind: String] = [
        .category: "Category", .description: "Description", .essay: "Essay",
        .numerical: "Numerical",
        .matching: "Matching", .multipleChoice: "MC", .trueFalse: "TF", .shortAnswer: "Short",
    ]

    /// The suite's parser joins lines and pads a missing word's blank. Moodle does neither.
    private func words(_ text: String) -> String {
        text.replacingOccurrences(of: "_____", with: " _____ ").collapsingSpaces
    }

    private func text(_ node: JSONNode) -> String? {
        node["text"].string.map { "\(node["format"].string ?? ""):\(words($0))" }
    }
    private func text(_ value: BankText?) -> String? {
        value.flatMap { $0.text.isEmpty ? nil : "\($0.format.rawValue):\(words($0.text))" }
    }

    /// The numbers of a numerical answer, in the order in which GIFT writes them.
    private func numbers(_ node: JSONNode) -> [Double] {
        ["numberLow", "numberHigh", "number", "range"].compactMap { Double(node[$0].literal) }
    }

    @Test(arguments: names) func parsesAsExpected(name: String) throws {
        let path = Shared.root + "/gift/" + name
        let items = GIFTItem.items(in: try String(contentsOfFile: path + ".gift", encoding: .utf8))
        let expected = try #require(
            JSONDocument(SourceText(try String(contentsOfFile: path + ".json", encoding: .utf8)))
                .root
        ).values
        #expect(items.map { types[$0.kind] } == expected.map { $0["type"].string })
        for (item, node) in zip(items, expected) {
            #expect(item.title == node["title"].string)
            #expect(item.id == node["id"].string)
            #expect(text(item.stem) == text(node["stem"]))
            #expect(text(item.generalFeedback) == text(node["globalFeedback"]))
            #expect(item.tags == node["tags"].values.compactMap(\.string))
            switch item.kind {
            case .trueFalse: expectTruth(of: item.answers[0], toBe: node)
            case .matching: expectPairs(item.answers, toBe: node["matchPairs"])
            case .numerical: expectNumbers(item.answers, toBe: node["choices"])
            case .multipleChoice, .shortAnswer, .essay, .category, .description, .broken, .cloze:
                expectChoices(item.answers, toBe: node["choices"])
            }
        }
    }

    private func expectTruth(of answer: GIFTItem.Answer, toBe node: JSONNode) {
        #expect(answer.text.text.hasPrefix("T") == node["isTrue"].boolean)
        #expect(text(answer.feedback.first) == text(node["trueFeedback"]))
        #expect(text(answer.feedback.dropFirst().first) == text(node["falseFeedback"]))
    }

    private func expectPairs(_ answers: [GIFTItem.Answer], toBe pairs: JSONNode) {
        let read = answers.map { $0.text.text.replacingOccurrences(of: "->", with: " -> ") }
        let expected = pairs.values.map {
            "\($0["subquestion"]["text"].string!) -> \($0["subanswer"].string!)"
        }
        #expect(read.map(\.collapsingSpaces) == expected.map(\.collapsingSpaces))
    }

    private func expectNumbers(_ answers: [GIFTItem.Answer], toBe choices: JSONNode) {
        let read = answers.map { answer in
            let parts = answer.text.text.replacingOccurrences(of: "..", with: ":")
            return parts.split(separator: ":").compactMap { Double($0) }
        }
        let expected = choices.kind == .array ? choices.values.map { $0["text"] } : [choices]
        #expect(read == expected.map(numbers))
    }

    private func expectChoices(_ answers: [GIFTItem.Answer], toBe list: JSONNode) {
        let choices = list.values
        #expect(answers.map { text($0.text) } == choices.map { text($0["text"]) })
        #expect(answers.map { text($0.feedback.first) } == choices.map { text($0["feedback"]) })
        #expect(answers.map(\.isMarkedRight) == choices.map { $0["isCorrect"].boolean })
        #expect(answers.map(\.weight) == choices.map { Double($0["weight"].literal) })
    }
}
