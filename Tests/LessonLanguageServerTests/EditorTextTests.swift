import LessonModel
import LessonSyntax
import Testing

@testable import LessonLanguageServer

/// Places in long lines, against the standard library's own views of a string.
@Suite struct EditorTextTests {
    private static let encodings: [EditorText.Encoding] = [.utf8, .utf16, .utf32]

    private func units(of text: String, in encoding: EditorText.Encoding) -> Int {
        switch encoding {
        case .utf8: text.utf8.count
        case .utf16: text.utf16.count
        case .utf32: text.unicodeScalars.count
        }
    }

    private func position(line: Int, character: Int) -> JSONValue {
        .members(["line": .integer(line), "character": .integer(character)])
    }

    private func offset(of position: JSONValue, in text: EditorText) throws -> Int? {
        text.offset(of: try #require(JSONDocument(SourceText(position.compact)).root))
    }

    @Test(arguments: encodings, ["\n", "\r\n", "\r"])
    func everyPlaceConvertsBothWays(encoding: EditorText.Encoding, lineBreak: String) throws {
        var random = SeededRandom(seed: 3)
        let lines = [400, 0, 3, 300].map { length in
            (0..<length).map { _ in ["a", "ع", "क", "😀"].randomElement(using: &random)! }
        }
        let whole = lines.map { $0.joined() }.joined(separator: lineBreak)
        let text = EditorText(Array(whole.utf8), encoding: encoding)
        var lineStart = 0
        for (number, line) in lines.enumerated() {
            for count in 0...line.count {
                let before = line.prefix(count).joined()
                let byte = lineStart + before.utf8.count
                let place = position(line: number, character: units(of: before, in: encoding))
                #expect(text.json(of: byte..<byte)["start"] == place)
                #expect(try offset(of: place, in: text) == byte)
            }
            let lineEnd = lineStart + line.joined().utf8.count
            #expect(try offset(of: position(line: number, character: .max), in: text) == lineEnd)
            lineStart = lineEnd + lineBreak.utf8.count
        }
    }
}
