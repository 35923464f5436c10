import LessonLocale
import LessonModel
import LessonSyntax
import LessonWorkspace

/// A part of a lesson's reading: what stands under one heading, or before the first.
package struct LessonSection: Sendable {
    package let file: LoadedFile
    /// The heading's place among the body's, from 0. The opening has none.
    package let heading: Int?
    /// The heading's text, or the lesson's title.
    package let title: String
    /// The heading's `id`, if it has one.
    package private(set) var id: String?
    /// Plain text. It never holds a question or an exercise.
    private(set) var paragraphs: [String]

    /// The lesson and the heading, as in "Optionals › Unwrapping".
    package var name: String { heading == nil ? title : "\(file.title) › \(title)" }

    package static func all(in file: LoadedFile) -> [LessonSection] {
        guard file.isUsable, let lesson = file.lesson else { return [] }
        let summing = ([lesson.summary] + lesson.takeaways).map { HTMLDocument($0).reading }
        var sections = [
            LessonSection(file: file, heading: nil, title: file.title, paragraphs: summing)
        ]
        // Headings that read the same take their entries in turn.
        var entries = Dictionary(grouping: lesson.toc.reversed(), by: \.text.withoutInvisibleMarks)
        for block in HTMLDocument(lesson.html).blocks {
            if block.startsSection {
                let title = block.readings.joined()
                sections.append(
                    LessonSection(
                        file: file, heading: sections.count - 1, title: title,
                        id: entries[title]?.popLast()?.id, paragraphs: []))
            } else {
                sections[sections.count - 1].paragraphs += block.readings
            }
        }
        return sections
    }
}
