import LessonModel
import Testing

@Suite struct DescribedValueTests {
    @Test(arguments: [
        ("[ 1,2 , ]", "[1, 2]"),
        ("1_000", "1000"),
        ("-0", "0"),
        ("1e3", "1000.0"),
        (#""\u{41}\u{200F}""#, #""A\u{200F}""#),
        ("Set([10, 9])", "Set([9, 10])"),
        (#"["b": 1, "a": 2]"#, #"["a": 2, "b": 1]"#),
        ("State . failed (message : nil)", ".failed(message: nil)"),
        ("throws ParseError.empty", "throws ParseError.empty"),
        ("1 ..< 3", "1..<3"),
        ("[1..., ...2.5]", "[1..., ...2.5]"),
    ])
    func aValueIsWrittenOneWay(text: String, written: String) throws {
        #expect(try DescribedValue(text).text == written)
    }

    @Test(arguments: [
        ("", 0), ("Emma", 0), ("[1", 2), ("[1: 2, 3]", 8), (#""a"#, 0), (#""\q""#, 1), ("0x10", 0),
        ("(1)", 1), ("1 + 1", 2), ("Optional(1)", 0), ("[throws .a]", 1), ("Set(1)", 0),
        (String(repeating: "[", count: 10_000), 64),
    ])
    func whatIsNoValueIsRefusedAtItsPlace(text: String, offset: Int) {
        do {
            let value = try DescribedValue(text)
            Issue.record("it was read as \(value.text)")
        } catch {
            #expect(error.offset == offset)
        }
    }

    @Test(arguments: [
        ("Set([1, 2])", "Set([2, 1])"),
        ("[1: 1.0, 2: 2.0]", "[2: 2.05, 1: 1.1]"),
        ("Set([1.0, 1.1])", "Set([1.2, 1.05])"),
        (".idle", "State.idle"),
        ("Book(id: 1, pages: 2)", "Book(pages: 2, id: 1)"),
        ("Shelf.Book(id: 1)", "Book(id: 1)"),
        (#""é""#, #""e\u{301}""#),
        ("nan", "nan"),
    ])
    func theseMeetTheCheck(expected: String, actual: String) throws {
        #expect(try DescribedValue(expected).isMet(by: DescribedValue(actual), tolerance: 0.1))
    }

    @Test(arguments: [
        ("1", "1.0"), ("1.0", "1"), ("1.0", "1.11"), ("1.0", "nan"), ("inf", "1e308"),
        ("1", #""1""#), (#""a b""#, #""a  b""#),
        ("9007199254740993", "9007199254740992"),
        ("[1, 2]", "[2, 1]"), ("[1]", "Set([1])"), ("[]", "[:]"), ("Set([1, 1])", "Set([1, 2])"),
        ("(a: 1, b: 2)", "(1, 2)"), ("State.idle", "Other.idle"),
        ("Book(id: 1)", "Book(id: 1, pages: 2)"), ("Book(id: 1)", "Note(id: 1)"),
        ("throws E.a", "E.a"), ("1...2", "1..<2"),
    ])
    func theseDoNot(expected: String, actual: String) throws {
        #expect(try !DescribedValue(expected).isMet(by: DescribedValue(actual), tolerance: 0.1))
    }
}
