import LessonModel
import LessonSyntax

/// Reads the parts of a draft into the fields of a lesson or a course.
struct DraftReader {
    /// The blocks under a heading that names a part.
    struct Section {
        let part: Part
        let origin: Int32
        let title: Traced
        var fields: [Field]
        var blocks: [MarkdownBlock] = []
    }

    let renderer: Renderer
    let language: LanguageTag

    func fields(of document: [MarkdownBlock], header: [Field]) -> [Field] {
        let isCourse: Bool = header["kind"]?.json.string == "course"
        let parts: [Part] = isCourse ? Part.ofCourse : Part.ofLesson
        var blocks: [MarkdownBlock] = document
        var fields: [Field] = header.filter { !isCourse || $0.key != "kind" }.map { field in
            field.key == "summary"
                ? field.value.text.map { Field("summary", .text(renderer.inline($0), at: field.value.origin)) } ?? field
                : field
        }
        if let first = blocks.first, first.kind == .heading(1), section(startedBy: first, among: parts) == nil {
            fields.append(Field("title", plain(blocks.removeFirst().text, at: first.origin)))
        }
        let (opening, sections) = split(blocks, level: 1, into: parts)
        if isCourse { return fields + course(sections, opening: opening) }
        refuseBoxes(in: opening, help: "Put questions under `# Quiz`, with one #. For a plain bracket, write \\[.")
        renderer.sections = 0
        let body: DraftValue = block(opening, at: 0)
        renderer.sections = nil
        for section in sections {
            switch section.part {
            case .takeaways: fields.append(Field("takeaways", inlineList(section)))
            case .further:
                fields.append(Field("further", .list(items(in: section.blocks).map(link), at: section.origin)))
            case .quiz: fields.append(Field("quiz", questions(in: section.blocks, at: section.origin)))
            default: fields.append(Field("exercise", exercise(section)))
            }
        }
        if !opening.isEmpty || fields["html"] == nil { fields.append(Field("html", body)) }
        let html: HTMLDocument = HTMLDocument(fields["html"]?.json.string ?? "")
        let contents: [JSONValue] = html.headings.map {
            .members(["id": .string($0.id ?? ""), "text": .string($0.text), "level": .integer($0.level)])
        }
        return fields.filled(with: [
            Field("toc", .json(.array(contents), at: 0)), Field("words", .json(.integer(html.wordCount), at: 0)),
            Field("readMinutes", .json(.integer(Lesson.readMinutes(words: html.wordCount, language: language)), at: 0)),
        ])
    }

    private func section(startedBy heading: MarkdownBlock, among parts: [Part]) -> Section? {
        var text: Traced = heading.text
        let fields: [Field] = Field.take(from: &text)
        let name: ArraySlice<TracedByte> = text.prefix { $0.byte != ":" }
        let (spelling, title): (String, Traced) = (
            name.string.withoutInvisibleMarks.collapsingSpaces.lowercased(),
            Traced(text.dropFirst(name.count + 1).trimmed)
        )
        return parts.first { ($0.takesTitle || title.isEmpty) && $0.spellings.contains { $0.lowercased() == spelling } }
            .map { Section(part: $0, origin: heading.origin, title: title, fields: fields) }
    }

    func split(_ blocks: [MarkdownBlock], level: Int, into parts: [Part]) -> (
        opening: [MarkdownBlock], sections: [Section]
    ) {
        var (opening, sections): ([MarkdownBlock], [Section]) = ([], [])
        for block in blocks {
            if block.kind != .heading(level) {
                if sections.isEmpty { opening.append(block) } else { sections[sections.count - 1].blocks.append(block) }
            } else if let section = section(startedBy: block, among: parts),
                section.part == .section || !sections.contains(where: { $0.part == section.part })
            {
                sections.append(section)
            } else {
                let names: String = parts.map { $0.name[.english] }.joined(separator: ", ")
                renderer.refuse(
                    "the heading \(block.text.string.quoted) names no new part",
                    help: "At this level, each of these may stand once: \(names).", at: block.origin)
            }
        }
        return (opening, sections)
    }

    func block(_ blocks: [MarkdownBlock], at origin: Int32) -> DraftValue { .text(renderer.html(blocks), at: origin) }

    /// A single paragraph loses its tags.
    func inline(_ blocks: [MarkdownBlock], at origin: Int32) -> DraftValue {
        .text(renderer.html(blocks, isTight: blocks.count == 1), at: origin)
    }

    func plain(_ text: Traced, at origin: Int32) -> DraftValue {
        .text(
            Traced(
                HTMLDocument(renderer.inline(text).string).roots.map(\.text).joined(), at: text.first?.origin ?? origin),
            at: origin)
    }

    func inlineList(_ section: Section) -> DraftValue {
        .list(items(in: section.blocks).map { inline($0.children, at: $0.origin) }, at: section.origin)
    }

    /// The items of the lists that a part consists of.
    func items(in blocks: [MarkdownBlock]) -> [MarkdownBlock] {
        refuseAll(blocks.filter { !$0.isList }, expected: "a list")
        return blocks.filter(\.isList).flatMap(\.children)
    }

    func refuseAll(_ blocks: [MarkdownBlock], expected: String) {
        guard let stray = blocks.first(where: { $0.kind != .html(endings: ["-->"]) && $0.kind != .rule }) else {
            return
        }
        renderer.refuse(
            "this has no place in a lesson: only \(expected) can stand here",
            help: "Move it, or indent it under its item.", at: stray.origin)
    }

    /// The fields at the end of an item's first paragraph.
    func takeFields(of item: MarkdownBlock) -> [Field] {
        (item.children.first.map { $0.kind == .paragraph ? Field.take(from: &$0.text) : [] } ?? [])
            + Field.take(from: &item.children)
    }

    private func link(_ item: MarkdownBlock) -> DraftValue {
        let html: HTMLDocument = HTMLDocument(renderer.html(item.children, isTight: true).string)
        let anchors: [HTMLNode] = html.elements { $0 == .a }
        if anchors.count != 1 {
            renderer.refuse(
                "further reading is one link to an item", help: "Write it as [Title](https://…).", at: item.origin)
        }
        let title: String = html.roots.map(\.text).joined()
        return .json(
            .members(["title": .string(title), "url": .string(anchors.first?[attribute: "href"] ?? "")]),
            at: item.origin)
    }

    private func course(_ parts: [Section], opening: [MarkdownBlock]) -> [Field] {
        refuseAll(opening, expected: "a part")
        var (fields, sections, checkpoints): ([Field], [DraftValue], [Field]) = ([], [], [])
        for part in parts {
            switch part.part {
            case .final: fields.append(Field("final", questions(in: part.blocks, at: part.origin)))
            case .glossary: fields.append(Field("glossary", .list(items(in: part.blocks).map(term), at: part.origin)))
            default:
                let list: [MarkdownBlock] = part.blocks.prefix(1).filter(\.isList)
                let lessons: [DraftValue] = items(in: list).map { plain($0.children.flatMap(\.text), at: $0.origin) }
                let own: [Field] = part.fields.filled(with: [
                    Field("id", .json(.string("section-\(sections.count + 1)"), at: part.origin))
                ])
                sections.append(
                    .object(
                        own + [
                            Field("title", plain(part.title, at: part.origin)),
                            Field("lessons", .list(lessons, at: part.origin)),
                        ], at: part.origin))
                guard part.blocks.count > list.count else { continue }
                checkpoints.append(
                    Field(
                        own["id"]?.json.string ?? "",
                        questions(in: Array(part.blocks.dropFirst(list.count)), at: part.origin)))
            }
        }
        return (fields + (checkpoints.isEmpty ? [] : [Field("checkpoints", .object(checkpoints, at: 0))]))
            + (sections.isEmpty ? [] : [Field("sections", .list(sections, at: 0))])
    }

    private func term(_ item: MarkdownBlock) -> DraftValue {
        let fields: [Field] = takeFields(of: item)
        let definition: [MarkdownBlock] = item.children.dropFirst().flatMap { $0.kind == .quote ? $0.children : [$0] }
        return .object(
            fields + [
                Field("term", plain(item.children.first?.text ?? [], at: item.origin)),
                Field("definition", inline(definition, at: item.origin)),
            ], at: item.origin)
    }
}
