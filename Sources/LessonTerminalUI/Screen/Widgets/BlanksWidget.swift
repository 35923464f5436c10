import LessonLocale
import LessonModel
import LessonRendering
import LessonStudy
import Terminal

/// Code whose blanks are typed in place.
struct BlanksWidget: Widget {
    /// While the code is coloured, a private-use scalar from here on stands for each blank.
    private static let firstStandIn: UInt32 = 0xF0000

    private let code: [Line]
    private var fields: [TextField]
    private var current: Int = 0

    init(_ task: FillTask) {
        let template = task.filled { blank in
            Unicode.Scalar(Self.firstStandIn + UInt32(blank)).map(String.init) ?? ""
        }
        code = Line.highlighting(template, language: task.language)
        fields = task.blanks.map { _ in TextField() }
    }

    var takesText: Bool { true }

    var keys: [KeyHelp] {
        let isLastToFill = fields.indices.allSatisfy { $0 == current || !fields[$0].text.isEmpty }
        let enter = KeyHelp("Enter", isLastToFill ? .answer : .nextBlank)
        return fields.count > 1 ? [KeyHelp("Tab", .nextBlank), enter] : [enter]
    }

    func draw(on page: inout Page, in layout: Layout) {
        for line in code {
            draw(line, on: &page)
        }
    }

    private func draw(_ line: Line, on page: inout Page) {
        var spans = [Span("  ")]
        var hasCaret = false
        for span in line.spans {
            for scalar in span.text.unicodeScalars {
                let blank = Int(scalar.value) - Int(Self.firstStandIn)
                if !fields.indices.contains(blank) {
                    spans.append(Span(String(scalar), span.style))
                } else if blank != current || page.focusColumn != nil {
                    // A blank that stands in several places has its caret in the first.
                    spans += fields[blank].restingSpans
                } else {
                    let field = fields[blank].activeSpans
                    page.focusColumn = Line(spans + field.head).width
                    spans += field.head + field.tail
                    hasCaret = true
                }
            }
        }
        page.add([Line(spans)], isFocused: hasCaret)
    }

    mutating func press(_ key: Key) -> Bool {
        switch key {
        case .tab, .down: select(blank: (current + 1) % fields.count)
        case .backTab, .up: select(blank: (current + fields.count - 1) % fields.count)
        default: return fields[current].press(key)
        }
        return true
    }

    mutating func select(blank: Int) {
        current = blank
        fields[blank].moveCaretToEnd()
    }

    /// While a blank is empty, Enter goes there.
    mutating func submit() -> QuizEvent? {
        guard let empty = fields.firstIndex(where: \.text.isEmpty) else {
            return .respond(.blanks(fields.map(\.text)))
        }
        select(blank: empty)
        return nil
    }
}
