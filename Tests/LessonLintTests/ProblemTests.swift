import LessonLint
import LessonModel
import LessonSyntax
import LessonWorkspace
import Testing

@testable import TestSupport

/// The quiz skips an item that has a problem, so the linter must report each as an error.
@Suite struct ProblemTests {
    /// The rules of which one must report the problem.
    private func rules(for problem: Item.Problem) -> Set<String> {
        switch problem {
        case .damaged: ["wrong-type", "missing-key", "duplicate-key"]
        case .blankQuestion, .unreadableAnswer, .blankStep, .blankSide: ["empty-text"]
        case .tooFewOptions, .blankWithOneOption: ["too-few-options"]
        case .answerOutOfRange, .correctOutOfRange: ["answer-out-of-range"]
        case .nothingToMatch: ["nothing-to-match"]
        case .answerNotOffered: ["answer-not-offered"]
        case .answerContradictsWhy, .correctContradictsWhy, .markedNotKeyed:
            ["answer-contradicts-why"]
        case .repeatedID: ["duplicate-item"]
        case .idWithoutText: ["item-without-text"]
        case .noCorrectOption, .blankWithoutAnswers, .nothingAccepted: ["no-right-answer"]
        case .correctNotAnOption: ["correct-not-an-option"]
        case .severalCorrectWithoutMultiple: ["several-correct-without-multiple"]
        case .tooFewSteps, .stepsReadTheSame, .constraintsOrderNothing: ["too-few-items"]
        case .tooManySteps: ["past-limit"]
        case .unknownLaterStep, .unknownEarlierStep: ["after-unknown-item"]
        case .brokenConstraint: ["after-broken-by-items"]
        case .constraintCycle: ["after-cycle"]
        case .noBugLines: ["no-bug-lines"]
        case .bugLineOutOfRange: ["bug-line-out-of-range"]
        case .blankBugLine: ["bug-line-blank"]
        case .noBlanks, .blankWithoutPlaceholder: ["blank-without-placeholder"]
        case .placeholderWithoutBlank: ["placeholder-without-blank"]
        case .noChecks: ["nothing-to-check"]
        case .unrunnableCheck: ["nothing-to-check", "invalid-check"]
        }
    }

    /// For each kind, values to try under each key: a sound one first, and then doubtful ones.
    private static let values: [String: [(key: String, values: [String])]] = [
        "question": [
            ("q", [#""Which?""#, #"" ""#, #""<p></p>""#, "1"]),
            (
                "options",
                [
                    #"[{"text": "a"}, {"text": "b"}]"#, "[]", #"[{"text": "a"}]"#,
                    #"[{"text": "a"}, {"text": "b", "why": "Correct."}]"#,
                    #"[{"text": "<code></code>"}, {"text": "b"}]"#,
                    #"[{"text": "<img src='a.png'>"}, {"text": "b"}]"#,
                ]
            ),
            ("answer", ["0", "1", "2", "-1", #""0""#]),
        ],
        "multiple question": [
            (
                "options",
                [
                    #"[{"text": "a"}, {"text": "b"}]"#, "[]", #"[{"text": "a"}]"#,
                    #"[{"text": "a"}, {"text": "b", "why": "Correct."}]"#,
                    #"[{"text": "<img src='a.png'>"}, {"text": "b"}]"#,
                ]
            ),
            ("correct", ["[0]", "[0, 1]", "[]", "[2]", "[-1]", #"["0"]"#, "0"]),
        ],
        "text question": [
            ("accept", [#"["a"]"#, "[]", #"[" "]"#, #""a""#, "[1]"]),
            ("caseSensitive", ["true", #""yes""#]),
        ],
        "number question": [
            ("value", ["1", "-1.5e3", #""1""#, "1e999"]), ("tolerance", ["0", "0.5", "-1"]),
        ],
        "match question": [
            (
                "pairs",
                [
                    #"[{"left": "a", "right": "b"}, {"left": "c", "right": "d"}]"#, "[]", "[{}]",
                    #"[{"left": "a", "right": "b"}, {"left": "c", "right": "b"}]"#,
                    #"[{"left": "a", "right": "b"}, {"left": " ", "right": "d"}]"#,
                    #"[{"left": "a", "right": "b"}, {"left": "c", "right": "<img src='a.png'>"}]"#,
                ]
            ),
            ("distractors", ["[]", #"["z"]"#, #"["b"]"#, "1"]),
        ],
        "cloze question": [
            ("q", [#""{{0}}""#, #""a""#, #""{{0}} {{1}}""#, "1"]),
            (
                "blanks",
                [
                    #"[{"answers": ["a"]}]"#, "[]", #"[{"answers": []}]"#, "[{}]",
                    #"[{"answers": ["a"], "options": ["a", "b"]}]"#,
                    #"[{"answers": ["a"], "options": ["a"]}]"#,
                    #"[{"answers": ["a"], "options": ["b", "c"]}]"#,
                ]
            ),
        ],
        "spot-bug question": [
            ("code", [#""a\n\nb""#]), ("bugLines", ["[1]", "[]", "[2]", "[4]"]),
        ],
        "fill question": [
            ("template", [#""{{0}}""#, #""a""#]), ("blanks", [#"[{"answers": ["a"]}]"#, "[]"]),
        ],
        "choice": [
            ("options", [#"["a", "b"]"#, #"["a"]"#, #"["a", "b", "a"]"#, #"["a", "b", "c"]"#]),
            ("correct", [#"["a"]"#, "[]", #"["z"]"#, #"["a", "b"]"#, "1"]),
            ("multiple", ["false", "true"]),
            (
                "optionText",
                [
                    #"{"a": {"text": "a"}, "b": {"text": "b"}}"#,
                    #"{"a": {"text": "a"}, "b": {"text": "b", "why": "Correct."}}"#,
                    #"{"a": {"text": "<img src='a.png'>"}, "b": {"text": "b"}}"#,
                ]
            ),
        ],
        "order": [
            ("items", [#"["a", "b", "c"]"#, #"["a"]"#, #"["a", "b", "a"]"#, tooManyIDs]),
            (
                "itemText",
                [
                    #"{"a": "A", "b": "B", "c": "C"}"#, #"{"a": "A", "b": "A", "c": "C"}"#,
                    #"{"a": "A", "b": "A", "c": "A"}"#, #"{"a": "A", "b": "<b></b>", "c": "C"}"#,
                    #"{"a": "A", "b": 2}"#,
                ]
            ),
            (
                "after",
                [
                    "{}", #"{"b": ["a"]}"#, #"{"a": ["b"]}"#, #"{"a": ["b"], "b": ["a"]}"#,
                    #"{"z": ["a"]}"#, #"{"b": ["z"]}"#,
                ]
            ),
        ],
        "spot-bug": [
            ("code", [#""a\n\nb""#, #""""#, "1"]),
            ("bugLines", ["[1]", "[]", "[0]", "[2]", "[3, 4]", "[1.5]"]),
        ],
        "fill": [
            ("template", [#""{{0}}""#, #""a""#, #""{{0}} {{1}}""#, "1"]),
            ("blanks", [#"[{"answers": ["a"]}]"#, "[]", #"[{"answers": []}]"#, "[{}]"]),
        ],
        "swift": [
            (
                "checks",
                [
                    #"[{"id": "a", "stdout": "1"}]"#, "[]", #"[{"id": "a"}]"#, "1",
                    #"[{"id": "a", "call": "f()", "returns": "1", "points": 0}]"#,
                    #"[{"id": "a", "call": "let a = 1", "returns": "1"}]"#,
                    #"[{"id": "a", "call": "f()"}]"#, #"[{"id": "a", "returns": "1"}]"#,
                    #"[{"id": "a", "call": "f()", "returns": "[1"}]"#,
                    #"[{"id": "a", "call": "f()", "returns": 1}]"#,
                    #"[{"id": "a", "call": "f()", "returns": "1", "tolerance": 1}]"#,
                    #"[{"id": "a", "call": "f()", "returns": "1.0", "tolerance": -1}]"#,
                    ##"[{"id": "a", "setup": "#expect(f())", "call": "f()", "returns": "1"}]"##,
                    #"[{"id": "a", "stdout": "1", "points": 1e9}]"#,
                    #"[{"id": "a", "stdout": "1", "call": "f()", "returns": "1"}]"#,
                ]
            ),
            ("tests", [#""""#, #""@Test func a() {}""#]),
        ],
    ]

    private static let tooManyIDs = (0...Limits.orderItems).map(String.init).description

    /// A lesson of one item for each combination of the kind's values.
    private func lessons(of kind: String) -> [String] {
        var combinations: [[String]] = [[]]
        for (key, values) in Self.values[kind, default: []] {
            combinations = combinations.flatMap { start in
                values.map { start + ["\"\(key)\": \($0)"] }
            }
        }
        return combinations.map { $0.joined(separator: ", ") }.map { members in
            var item = #""exercise": {"kind": "\#(kind)", "prompt": "p", \#(members)}"#
            if kind == "question" {
                item = #""quiz": [{\#(members)}]"#
            } else if kind.hasSuffix(" question") {
                let name = kind.prefix { $0 != " " }
                let text = members.hasPrefix(#""q""#) ? "" : #""q": "Which?", "#
                item = #""quiz": [{"kind": "\#(name)", \#(text)\#(members)}]"#
            }
            return #"{"id": "a", "html": "<p>Text.</p>", \#(item)}"#
        }
    }

    /// Errors that leave an item possible to ask and to score.
    private static let blemishes: Set = ["duplicate-option", "text-without-item"]

    @Test(arguments: values.keys.sorted())
    func theLinterAndTheQuizAgree(kind: String) throws {
        var verdicts: Set<Bool> = []
        for text in lessons(of: kind) {
            let item = try #require(load(text).lesson?.items.first)
            let errors = Set(diagnose(text).filter { $0.severity == .error }.map(\.rule))
            let isScored = item.credit(for: .skipped) != .unscored
            verdicts.insert(isScored)
            // What follows from a damaged value is not reported a second time.
            for problem in item.isDamaged ? [.damaged] : item.problems {
                #expect(!errors.isDisjoint(with: rules(for: problem)), "\(problem) in \(text)")
            }
            // An empty wrong option is an error too, and the learner can still pick the right one.
            let hasEmptyOption = item.options.contains { $0.text == "<code></code>" }
            let tolerated = Self.blemishes.union(hasEmptyOption && isScored ? ["empty-text"] : [])
            #expect(errors.isSubset(of: tolerated) == isScored, "\(errors) in \(text)")
        }
        #expect(verdicts == [true, false])
    }

    @Test func everyOrderingWithoutProblemsCanBeShownWrong() throws {
        var random = SeededRandom(seed: 1)
        let items = try lessons(of: "order").map { try #require(load($0).lesson?.items.first) }
        let tasks = items.filter(\.problems.isEmpty).compactMap(\.exercise?.order)
        #expect(!tasks.isEmpty)
        for task in tasks {
            let shown = task.wrongOrder(using: &random)
            #expect(task.credit(for: try #require(shown)) < 1)
        }
    }
}
