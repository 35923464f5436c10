import Foundation
import LessonExchange
import LessonSyntax
import Testing

/// The public suite of GIFT files, each with the parse that it should give.
@Suite(.enabled(if: Shared.isPresent)) struct GIFTSuiteTests {
    static let names = ((try? FileManager.default.contentsOfDirectory(atPath: Shared.root + "/gift")) ?? []).filter {
        $0.hasSuffix(".gift")
    }.map { String($0.dropLast(5)) }
    private let types: [GIFTItem.Kind: String] = [
        .category: "Category", .description: "Description", .essay: "Essay", .numerical: "Numerical",
        .matching: "Matching", .multipleChoice: "MC", .trueFalse: "TF", .shortAnswer: "Short",
    ]

    private func text(_ node: JSONNode) -> String? {
        node["text"].string.map { "\(node["format"].string ?? ""):\($0)" }
    }
    private func text(_ value: BankText?) -> String? {
        value.flatMap { $0.text.isEmpty ? nil : "\($0.format.rawValue):\($0.text)" }
    }

    /// The numbers of a numerical answer, in the order in which GIFT writes them.
    private func numbers(_ node: JSONNode) -> [Double] {
        ["numberLow", "numberHigh", "number", "range"].compactMap { Double(node[$0].literal) }
    }

    @Test(arguments: names) func parsesAsExpected(name: String) throws {
        let path = Shared.root + "/gift/" + name
        let items = GIFTItem.items(in: try String(contentsOfFile: path + ".gift", encoding: .utf8))
        let expected = try #require(
            JSONDocument(SourceText(try String(contentsOfFile: path + ".json", encoding: .utf8))).root
        ).values
        #expect(items.map { types[$0.kind] } == expected.map { $0["type"].string })
        for (item, node) in zip(items, expected) {
            #expect(
                [item.title, item.id, text(item.stem), text(item.generalFeedback)] == [
                    node["title"].string, node["id"].string, text(node["stem"]), text(node["globalFeedback"]),
                ])
            #expect(item.tags == node["tags"].values.compactMap(\.string))
            if item.kind == .trueFalse {
                #expect(item.answers[0].text.text.hasPrefix("T") == node["isTrue"].boolean)
                #expect(
                    [0, 1].map { text(item.answers[0].feedback.dropFirst($0).first) } == [
                        text(node["trueFeedback"]), text(node["falseFeedback"]),
                    ])
            } else if item.kind == .matching {
                #expect(
                    item.answers.map { $0.text.text.replacingOccurrences(of: "->", with: " -> ").collapsingSpaces }
                        == node["matchPairs"].values.map {
                            "\($0["subquestion"]["text"].string!) -> \($0["subanswer"].string!)".collapsingSpaces
                        })
            } else if item.kind == .numerical {
                let listed =
                    node["choices"].kind == .array ? node["choices"].values.map { $0["text"] } : [node["choices"]]
                #expect(
                    item.answers.map {
                        $0.text.text.replacingOccurrences(of: "..", with: ":").split(separator: ":").compactMap {
                            Double($0)
                        }
                    } == listed.map(numbers))
            } else {
                let choices = node["choices"].values
                #expect(
                    item.answers.map { [text($0.text), text($0.feedback.first)] }
                        == choices.map { [text($0["text"]), text($0["feedback"])] })
                #expect(
                    item.answers.map(\.isMarkedRight) == choices.map { $0["isCorrect"].boolean }
                        && item.answers.map(\.weight) == choices.map { Double($0["weight"].literal) })
            }
        }
    }
}
