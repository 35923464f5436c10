import Foundation
import LessonModel
import LessonPlatform
import LessonProcess
import LessonRendering
import LessonSyntax
import LessonWorkspace
import Testing

@testable import TestSupport

@Suite struct DirectionTests {
    static let cases = "/usr/share/unicode/BidiCharacterTest.txt"

    @Test(.enabled(if: FileManager.default.fileExists(atPath: cases))) func passesUnicodesOwnCases()
        throws
    {
        let lines = try String(contentsOfFile: Self.cases, encoding: .utf8).lines.filter {
            !$0.isEmpty && !$0.hasPrefix("#")
        }
        let failures = lines.filter { line in
            let fields = line.utf8.split(separator: 0x3B).map {
                $0.split(separator: 0x20).map { String($0)! }
            }
            let paragraph = BidiParagraph(
                fields[0].map { Unicode.Scalar(UInt32($0, radix: 16)!)! },
                isRightToLeft: fields[1] == ["2"] ? nil : fields[1] == ["1"])
            return paragraph.baseLevel != Int(fields[2][0])
                || paragraph.levels != fields[3].map { Int($0) }
                || paragraph.visualOrder != fields[4].map { Int($0)! }
        }
        #expect(lines.count > 91_000 && Array(failures.prefix(3)) == [])
    }

    @Test(.enabled(if: Programs.find("fribidi") != nil)) func joiningAgreesWithFribidi() throws {
        let paths = (Shared.lessons + FolderWalk([Project.root + "/Content"]).inputs.map(\.path))
            .filter {
                $0.contains("/ar/lessons/")
            }
        let text = paths.compactMap {
            LoadedFile(Input(path: $0)).lesson?.plainText(showingAnswers: true)
        }.joined()
        let words = Set(
            text.unicodeScalars.split { !(0x621...0x652).contains($0.value) }.map(String.init)
        ).sorted()
        // Fribidi makes no ligature across a vowel sign, so it is given lam and alef without one.
        let signsInLigature = #/\u{644}[\u{64B}-\u{652}]+(?=[آأإا])/#.matchingSemantics(
            .unicodeScalar)
        let given = words.map { $0.replacing(signsInLigature, with: "\u{644}") }
        let theirs = try Invocation(
            ["--nopad", "--nobreak", "--rtl"], input: given.joined(separator: "\n") + "\n",
            program: Programs.find("fribidi")!
        ).output.lines
        // Fribidi leaves a filler where a ligature has taken a letter, and puts vowel signs in its own order.
        func letters(_ scalars: some Sequence<Unicode.Scalar>) -> [Unicode.Scalar] {
            scalars.filter {
                $0.properties.generalCategory == .otherLetter
                    && !(0xFE70...0xFE7F).contains($0.value)
                    && !(0xFC5E...0xFC63).contains($0.value)
            }
        }
        let differing = zip(words, theirs).filter {
            letters(Joining.forms(of: Array($0.unicodeScalars)).compactMap { $0 })
                != letters($1.unicodeScalars.reversed())
        }
        #expect(
            words.count > 1000 && theirs.count == words.count && differing.prefix(5).map(\.0) == [])
    }

    @Test func lamAndAlefJoinAcrossAVowelSign() {
        let forms = Joining.forms(of: ["\u{644}", "\u{64B}", "\u{627}"])
        #expect(forms == ["\u{FEFB}", "\u{64B}", nil])
    }

    private func shown(_ html: String, order: Display.Order, onTerminal: Bool) -> String {
        var display = Display()
        (display.order, display.isTerminal, display.width) = (order, onTerminal, 30)
        return display.text(of: Layout(width: 30, language: .arabic).html(html))
    }

    @Test func codeStaysLeftToRightInsideArabic() {
        let html = "<p>دار (و) <code>.task { a }</code>.</p><pre>f(x) // دار</pre>"
        #expect(
            shown(html, order: .visual, onTerminal: false)
                == "        .`.task { a }` (\u{FEED}) \u{FEAD}\u{FE8D}\u{FEA9}\n\n    f(x) // \u{FEAD}\u{FE8D}\u{FEA9}\n"
        )
        #expect(
            shown(html, order: .logical, onTerminal: true).hasPrefix(
                "        \u{2067}دار (و) \u{2066}`.task { a }`\u{2069}.\u{2069}\n"))
        #expect(
            shown(html, order: .logical, onTerminal: false).hasPrefix("دار (و) `.task { a }`.\n"))
    }

    @Test func aTerminalWithoutIsolatesGetsTheOlderMarks() {
        var display = Display()
        (display.isTerminal, display.lacksIsolates) = (true, true)
        let lines = Layout(width: 30, language: .arabic).html("<p><code>f()</code> دار</p>")
        #expect(display.text(of: lines) == "\u{200F}\u{202A}`f()`\u{202C} دار\n")
        display.width = lines[0].width + 1
        #expect(display.text(of: lines) == "\u{200F}`f()` دار\n")
    }

    @Test func aTablesColumnsStayLinedUp() {
        let rows = shown(
            "<table><tr><th>لا لا</th><th>b</th><th>c</th></tr><tr><td>x</td><td>y</td><td>سلام</td></tr></table>",
            order: .visual, onTerminal: false
        ).lines
        #expect(
            Set(
                rows.map { row in
                    row.unicodeScalars.enumerated().filter { "│┼".unicodeScalars.contains($1) }.map(
                        \.offset)
                }
            ).count == 1)
        #expect(rows[2].hasSuffix("y │     x"))
    }
}
