import Foundation
import LessonModel
import LessonSyntax
import Testing

@testable import TestSupport

@Suite struct JSONTests {
    @Test func aKeyIsFoundInAListHoweverItIsSpelt() throws {
        let text = #"{"why": 0, "t\u0065xt": 0, "next": 0, "tex": 0, "": 0, "نص": [0]}"#
        let root = try #require(JSONDocument(SourceText(text)).root)
        let keys = KeyList(["text", "why", "نص"])
        #expect(root.values.map(keys.place) == [1, 0, nil, nil, nil, 2])
        #expect(keys.place(ofKeyOf: root["نص"][0]) == nil)
    }

    @Test(arguments: [3, 63, 64, 500])
    func anObjectOfAnySizeGivesTheLastValueOfAKey(count: Int) throws {
        let members = (0..<count).map { #""key \#($0)": \#($0)"# }.joined(separator: ", ")
        let text = #"[{"نص": -1, \#(members), "k\u0065y 1": -2, "": -3}]"#
        let object = try #require(document(text).root)[0]
        #expect((2..<count).map { object["key \($0)"].integer } == Array(2..<count))
        #expect(object["نص"].integer == -1)
        #expect(object["key 1"].integer == -2)
        #expect(object[""].integer == -3)
        #expect(!object["key"].exists)
    }

    private func document(_ text: String) -> JSONDocument { JSONDocument(SourceText(text)) }

    private static let alphabet = Array("ab \"\\/\n\t\u{1}\u{7F}é€ع‏क्😀,:{}[]".unicodeScalars)

    private func randomValue(depth: Int, _ random: inout SeededRandom) -> JSONValue {
        func text() -> String {
            String(
                String.UnicodeScalarView(
                    (0..<random.next() % 12).map { _ in Self.alphabet.randomElement(using: &random)!
                    }))
        }
        switch random.next() % (depth > 3 ? 4 : 6) {
        case 0: return [.null, .boolean(true), .boolean(false)].randomElement(using: &random)!
        case 1: return .integer(Int(Int32(truncatingIfNeeded: random.next())))
        case 2, 3: return .string(text())
        case 4:
            return .array(
                (0..<random.next() % 4).map { _ in randomValue(depth: depth + 1, &random) })
        default:
            return .object(
                (0..<random.next() % 4).map {
                    .init("\($0)" + text(), randomValue(depth: depth + 1, &random))
                })
        }
    }

    @Test func agreesWithFoundationInBothDirections() throws {
        var random = SeededRandom(seed: 1)
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .prettyPrinted]
        for _ in 0..<400 {
            let value = JSONValue.array([randomValue(depth: 0, &random)])
            let theirs = JSONDocument(SourceText(decoding: Array(try encoder.encode(value))))
            #expect(theirs.faults.isEmpty)
            #expect(theirs.root.map(JSONValue.init) == value)
            #expect(try decode(value.compact) == value)
            #expect(try decode(value.indented) == value)
        }
    }

    @Test(arguments: [
        (#"{"a": "say "hi" now", "b": 1}"#, #"{"a":"say \"hi\" now","b":1}"#),
        (#"{"a": "f(x: "1", y: "2")"}"#, #"{"a":"f(x: \"1\", y: \"2\")"}"#),
        (#"{"a": "f("")", "b": ["d["k"] here"]}"#, #"{"a":"f(\"\")","b":["d[\"k\"] here"]}"#),
        (#"{"a": "<a href="x">y</a>"}"#, #"{"a":"<a href=\"x\">y</a>"}"#),
        (#"{"a": ""quoted""}"#, #"{"a":"\"quoted\""}"#),
        ("{\"a\": \"one\r\ntwo\tthree\"}", #"{"a":"one\ntwo\tthree"}"#),
        (#"{"a": "\(name) \.self"}"#, #"{"a":"\\(name) \\.self"}"#),
        ("// top\n{\"a\": [1, 2,], /* \"b\" */ \"c\": \"//\" // end\n,}", #"{"a":[1,2],"c":"//"}"#),
    ])
    func repairsWhatIsCertain(text: String, meant: String) {
        let document = document(text)
        #expect(!document.faults.isEmpty)
        #expect(document.faults.allSatisfy { $0.isRepaired })
        #expect(document.root.map(JSONValue.init)?.compact == meant)
    }

    @Test(arguments: [
        #"{"a": "x" "b": "y"}"#, #"{"a": "x""b": "y"}"#, #"{"a": "x " "b": "y"}"#, #"["x" "y"]"#,
        "[\"x \"\n\"y\"]",
        #"{"a": "x, "b": "y"}"#, #"{"a": "x", b: "y"}"#, #"{"a": "x"; "b": "y"}"#,
        #"["use "a", "b" here"]"#,
        #"{"a": "{"k": "v", "n": "m"}"}"#, #"{"a": "it\'s"}"#, #"{"a": "\ud800"}"#,
        #"{"a": "5" tall"}"#,
        "{\"a\": \"x\n}", "{\"a\": \"x,\n \"b\": 1}", #"{"a": ["x", "b": 1}"#, #"["a"،"b"]"#,
        #"["a"."b"]"#,
        #"["<b>a</b>"،"<b>b</b>"]"#, #"["نعم"،"لا"]"#, #"["one, "two, "three"]"#,
        #"["C:\new\Users"]"#, #"["\(2 \times 3\)"]"#, #"["\[\frac12\]"]"#, "[01]", "[1.]",
        "[+1]", "[nul]", "{} {}",
    ])
    func neverGuesses(text: String) {
        #expect(document(text).faults.contains { !$0.isRepaired })
    }

    @Test func aFormulaMayHaveLinesOfItsOwn() {
        #expect(document(#"["\[\na + b\n\]"]"#).faults.map(\.isRepaired) == [true])
    }

    @Test func everyTruncationIsOneFault() throws {
        let bytes = Array(try Project.fixture("lesson-1.json").trimmed.utf8)
        for length in 0..<bytes.count {
            let document = JSONDocument(SourceText(decoding: Array(bytes[..<length])))
            #expect(
                document.faults.map(\.kind) == [length == 0 ? .empty : .truncated],
                "cut at \(length)")
        }
    }

    @Test func pointersEscapeTheirKeys() {
        #expect(document(#"{"a/b": {"~": [0, 1]}}"#).root?["a/b"]["~"][1].pointer == "/a~1b/~0/1")
    }

    @Test func deepNestingIsRefused() {
        #expect(document(String(repeating: "[", count: 100_000)).faults.map(\.kind) == [.tooDeep])
    }
}
