import LessonModel
import LessonPlatform
import LessonSyntax
import LessonWorkspace

/// Finds the section that an item is about, by the words that the two share.
struct Rereading {
    private let sections: [LessonSection]
    /// For each word, the indices of the sections that have it.
    private var holders: [Substring: [Int]] = [:]

    init(_ lessons: [Input]) {
        sections = lessons.flatMap { LessonSection.all(in: LoadedFile($0)) }
        for (index, section) in sections.enumerated() {
            // An opening sums its whole lesson up, and so would be the answer to everything.
            let isFollowed = sections.dropFirst(index + 1).first?.heading != nil
            guard section.heading != nil || !isFollowed else { continue }
            for word in Self.words(in: [section.title] + section.paragraphs) {
                holders[word, default: []].append(index)
            }
        }
    }

    /// Where nothing fits, the start of the first lesson.
    func section(about item: Item) -> LessonSection? {
        let options = item.options
        let right = item.task.keyedOptions.filter(options.indices.contains).map { options[$0] }
        let html = [item.prompt, item.explanation] + right.flatMap { [$0.text, $0.why] }
        var scores = sections.map { _ in 0.0 }
        for word in Self.words(in: html.map { HTMLDocument($0).reading }).sorted() {
            guard let indices = holders[word] else { continue }
            // The fewer sections have a word, the more it says.
            let weight = log(Double(sections.count) / Double(indices.count))
            for index in indices { scores[index] += weight }
        }
        return scores.max().flatMap(scores.firstIndex).map { sections[$0] }
    }

    private static func words(in texts: [String]) -> Set<Substring> {
        Set(texts.joined(separator: " ").foldedForSearch.split { !$0.isLetter })
    }
}
