import Foundation
import LessonKit
import LessonRendering
import LessonSyntax
import Testing

@testable import TestSupport

@Suite struct PreviewTests {
    private let lesson = try! decode(Project.fixture("lesson-1.json"), as: Lesson.self)

    @Test func theBody() {
        #expect(
            Layout(width: 40, language: .english).html(lesson.html).text() == """
                Tea needs hot water & time. See the
                guide (https://example.com/tea).

                A `Cup<T>`
                ──────────

                  [Cup.swift]
                    struct Cup<T> {
                        var  drink: T
                    }

                Times
                ┄┄┄┄┄

                Tea      │ Minutes
                ─────────┼────────
                緑茶     │ 2
                شاي أسود │ 4

                1. Boil
                   • fresh water
                2. Pour

                │ Tip
                │ Warm the pot.

                ┆ Figure: Pouring
                ┆ A pot pours into a cup.

                """)
    }

    @Test func givesNoAnswerAway() throws {
        let (plain, keyed) = (lesson.plainText(), lesson.plainText(showingAnswers: true))
        for secret in [
            "✓", "Correct.", "Ice does not", "Start at the kettle", "Each step needs",
            "1. Boil the water",
        ] {
            #expect(!plain.contains(secret) && keyed.contains(secret))
        }
        let places = try ["Boil the water", "Pour it", "Let it steep"].map {
            try #require(plain.range(of: $0)).lowerBound
        }
        #expect(places != places.sorted())
    }

    @Test func wrappingLosesNoTextAndFitsTheWidth() {
        var random = SeededRandom(seed: 4)
        let pieces = [
            "word", "نَصٌّ", "क्षत्रिय", "漢字", "👩‍💻", "averyveryverylongword", "<code>a b(c:)</code>",
            "<b>x</b>", " ", " ", " ",
            "<br>",
        ]
        let frames = [
            ("<p>", "</p>"), ("<ul><li>", "</li></ul>"), ("<table><tr><td>k<td>", "</table>"),
            ("<aside>", "</aside>"),
        ]
        for _ in 0..<300 {
            let (frame, width) = (
                frames.randomElement(using: &random)!, 12 + Int(random.next() % 50)
            )
            let html =
                frame.0 + (0..<25).map { _ in pieces.randomElement(using: &random)! }.joined()
                + frame.1
            let lines = Layout(width: width, language: .english).html(html)
            func letters(_ text: String) -> [Unicode.Scalar] {
                text.unicodeScalars.filter { !" \n`•│".unicodeScalars.contains($0) }
            }
            #expect(lines.allSatisfy { $0.width <= width }, "\(html)")
            #expect(letters(lines.text()) == letters(HTMLDocument(html).reading))
        }
    }

    @Test func controlCharactersBecomeVisible() {
        var hostile = lesson
        let attack = "\u{1B}[2J\u{7}\u{9B}\u{202E}"
        (hostile.title, hostile.summary, hostile.further[0].url) = (attack, "&#27;[31m", attack)
        hostile.html = "<pre>\(attack)\u{2066}</pre><table><tr><td>\(attack)</table>"
        let text = hostile.plainText(showingAnswers: true)
        #expect(
            !text.unicodeScalars.contains {
                ($0.value < 0x20 && $0 != "\n") || [0x9B, 0x202E, 0x2066].contains($0.value)
            })
        #expect(text.contains("␛[2J␇<U+009B><U+202E>"))
    }

    @Test(.enabled(if: Shared.isPresent), arguments: Shared.lessons)
    func samplesShowTheirCodeAndNoMarkup(path: String) throws {
        let lesson = try LessonFile(path: path).lesson()
        let text = lesson.plainText(showingAnswers: true)
        for leak in ["<span", "<p>", "</", "&quot;", "&lt;", "&#x", "Copy\n", "[Copy", "نسخ\n"] {
            #expect(!text.contains(leak))
        }
        for line in HTMLDocument(lesson.html).codeElements.flatMap(\.code.lines) {
            #expect(text.contains(line + "\n"))
        }
    }
}
