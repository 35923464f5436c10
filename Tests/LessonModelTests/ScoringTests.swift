import Foundation
import LessonModel
import LessonStudy
import LessonSyntax
import Testing

@testable import TestSupport

@Suite struct ScoringTests {
    private func exercise(_ members: String) throws -> Exercise {
        try decode(#"{"prompt": "p", "# + members + "}")
    }

    private func ordering(_ texts: [String], after: [String: [String]] = [:]) throws -> OrderTask {
        var task = try #require(exercise(#""kind": "order", "items": [], "itemText": {}"#).order)
        task.items = texts.indices.map(String.init)
        task.itemText = Dictionary(uniqueKeysWithValues: zip(task.items, texts))
        task.after = after
        return task
    }

    @Test(arguments: [
        ("0123456", "1"), ("1234560", "0.71"), ("1032456", "0.43"), ("6543210", "0"),
        ("012345", "0"), ("0023456", "0"),
    ])
    func partialCredit(order: String, credit: String) throws {
        #expect(
            try ordering("abcdefg".map(String.init)).credit(for: order.map(String.init)).twoDecimals
                == credit)
    }

    private func permutations(_ items: [String]) -> [[String]] {
        items.isEmpty
            ? [[]]
            : items.flatMap { first in
                permutations(items.filter { $0 != first }).map { [first] + $0 }
            }
    }

    /// Foundation's difference counts removals and insertions to every right order, by brute force.
    @Test func creditEqualsTheLeastDifferenceFromAnyRightOrder() throws {
        var random = SeededRandom(seed: 3)
        for _ in 0..<40 {
            var after: [String: [String]] = [:]
            for late in 1..<5 {
                after["\(late)"] = (0..<late).filter { _ in random.next() % 3 == 0 }.map(
                    String.init)
            }
            if random.next() % 4 == 0 { after = [:] }
            let task = try ordering((0..<5).map { _ in "t\(random.next() % 6)" }, after: after)
            let all = permutations(task.items)
            let right =
                !task.hasConstraints
                ? [task.items]
                : all.filter { order in
                    after.allSatisfy { late, early in
                        early.allSatisfy { order.firstIndex(of: $0)! < order.firstIndex(of: late)! }
                    }
                }
            func texts(_ order: [String]) -> [String] { order.map { task.itemText[$0]! } }
            for order in random.shuffle(all).prefix(8) {
                let distance = right.map { texts($0).difference(from: texts(order)).count }.min()!
                #expect(
                    task.credit(for: order) == max(0, Double(5 - distance) / 5), "\(task) \(order)")
            }
            if let wrong = task.wrongOrder(using: &random) { #expect(task.credit(for: wrong) < 1) }
        }
    }

    @Test(arguments: [
        ("swift", "  f(\"a\",   é) ", EntryMatcher.Match.right),
        ("swift", "\u{200F}f(“a”, e\u{301})", .right),
        ("swift", "F(\"a\", é)", .wrongCase), ("sql", "F(\"A\", É)", .right),
        ("swift", "f(\"a\",é)", .right), ("swift", "f(\"a \", é)", .wrong),
    ])
    func blanks(language: String, entry: String, match: EntryMatcher.Match) throws {
        let task = try exercise(
            #""kind": "fill", "language": "\#(language)", "template": "{{0}}", "blanks": [{"answers": ["f(\"a\", é)"]}]"#
        ).fill
        #expect(task?.match(entry, inBlank: 0) == match)
    }

    @Test(arguments: [
        ("Correct. Yes", true), ("<b>Correct.</b>", true), ("\u{200F}صحيح. نعم", true),
        ("सही। हाँ", true),
        ("Correct syntax, but no", false), ("Incorrect.", false), ("صحيح أن", false),
        ("Correct.value is nil", false),
    ])
    func theMarker(why: String, isMarked: Bool) throws {
        #expect(
            try decode(#"{"text": "t", "why": "\#(why)"}"#, as: Option.self).isMarkedCorrect
                == isMarked)
    }
}
