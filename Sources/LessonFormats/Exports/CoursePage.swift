import LessonLocale
import LessonModel
import LessonPlatform
import LessonSyntax
import LessonWorkspace

/// A whole course as one printable web page, on which its lessons link to each other.
package struct CoursePage {
    /// A lesson, or a checkpoint or a final in the form of one.
    private struct Chapter {
        var lesson: Lesson
        let file: LoadedFile
        /// What starts each id in it, since lessons share ids such as `sec-1`.
        let anchor: String
    }

    private let title: String
    private let glossary: [Course.Term]
    private var chapters: [Chapter] = []

    /// - Parameter units: Each with the file that it is in.
    package init(_ units: [(unit: CourseUnit, file: LoadedFile)], glossary: [Course.Term]) {
        let files = units.map(\.file)
        let titles = files.compactMap(\.course?.title).distinct
        let courseIDs = files.compactMap(\.lesson?.courseId).distinct
        let names = [titles, courseIDs, files.prefix(1).map(\.title)].first { !$0.isEmpty }
        title = names?.joined(separator: " · ") ?? ""
        self.glossary = glossary
        for (number, (unit, file)) in zip(1..., units) {
            let language = Language(file.writtenLanguage) ?? .english
            // Each course has a "Final".
            let name = (titles.count > 1 ? "\(file.title) · " : "") + unit.name[language]
            var lesson = file.lesson ?? Lesson(id: "", title: name)
            lesson.quiz = unit.questions(in: file)
            lesson.lang = file.writtenLanguage.text
            chapters.append(Chapter(lesson: lesson, file: file, anchor: "part-\(number)"))
        }
    }

    package func html(withKey: Bool, seed: UInt64? = nil) -> String {
        let tag = chapters.first?.lesson.lang ?? ""
        let pages = chapters.map { WebPage(withDraftLinksResolved(in: $0), seed: seed) }
        let links = zip(chapters, pages).map { "<a href=\"#\($0.anchor)\">\($1.title)</a>" }
        var parts = ["<h1>\(title.safeText)</h1><nav>\(Markup.list(links, tag: "ol"))</nav>"]
        for (chapter, page) in zip(chapters, pages) {
            let language = LanguageTag(chapter.lesson.lang)
            let attributes = """
                id="\(chapter.anchor)" lang="\(language.text.escapedForHTML)" \
                dir="\(language.isRightToLeft ? "rtl" : "ltr")"
                """
            let content = relinked(page.content.joined(separator: "\n"), in: chapter)
            parts.append("<article \(attributes)>\(content)</article>")
        }
        let language = Language(LanguageTag(tag)) ?? .english
        if !glossary.isEmpty {
            let terms = glossary.map {
                "<dt><b>\($0.term.safeText)</b></dt><dd>\(Cleaner.clean($0.definition))</dd>"
            }
            let heading = Phrase.glossary[language].safeText
            parts.append("<article><h1>\(heading)</h1><dl>\(terms.joined())</dl></article>")
        }
        if withKey {
            let heading = Phrase.answers[language].safeText
            let keys = zip(chapters, pages).map { chapter, page in
                page.key.isEmpty ? "" : "<h2>\(page.title)</h2>" + relinked(page.key, in: chapter)
            }
            parts.append("<section class=\"key\"><h1>\(heading)</h1>\(keys.joined())</section>")
        }
        return WebPage.page(titled: title.safeText, in: tag, parts: parts)
    }

    /// Cleaning drops a relative address, so one that names a draft becomes a link within the site.
    private func withDraftLinksResolved(in chapter: Chapter) -> Lesson {
        var lesson = chapter.lesson
        lesson.html = lesson.html.changingAttribute("href") { address in
            let (path, fragment) = address.partedAtFragment
            guard !path.includes(":"), !path.hasPrefix("/"), path.isNamedAsMarkdown,
                let target = chapters.first(where: { $0.file.input.stem == path.fileStem })
            else { return nil }
            let id = target.file.draft?.anchors.id(for: fragment) ?? fragment
            return "/lesson/course/\(target.lesson.id)#\(id)"
        }
        return lesson
    }

    private func relinked(_ html: String, in chapter: Chapter) -> String {
        func marker(_ value: String) -> String? {
            value.replacing(bytes: "url(#", with: "url(#\(chapter.anchor)-")
        }
        return
            html
            .changingAttribute("id") { "\(chapter.anchor)-\($0)" }
            .changingAttribute("href") { address(for: $0, in: chapter) }
            .changingAttribute("marker-start", marker)
            .changingAttribute("marker-end", marker)
    }

    /// `nil` for an address that leads off the page.
    private func address(for address: String, in chapter: Chapter) -> String? {
        let (path, fragment) = address.partedAtFragment
        let steps = path.hasPrefix("/") ? Array(path.pathComponents.suffix(3)) : []
        if steps.dropLast().last == "courses", steps.last == chapter.lesson.courseId { return "#" }
        let linked = chapters.first { steps.first == "lesson" && $0.lesson.id == steps.last }
        guard let target = path.isEmpty ? chapter : linked else { return nil }
        return ["", "top"].contains(fragment)
            ? "#\(target.anchor)" : "#\(target.anchor)-\(fragment)"
    }
}

extension String {
    fileprivate var partedAtFragment: (path: String, fragment: String) {
        (String(prefix { $0 != "#" }), String(drop { $0 != "#" }.dropFirst()))
    }

    /// This HTML with new values for an attribute, wherever `change` gives one.
    fileprivate func changingAttribute(_ name: StaticString, _ change: (String) -> String?)
        -> String
    {
        var changed = ""
        var copied = 0
        for element in HTMLDocument(self).elements(where: { _ in true }) {
            guard let range = element.range(ofAttribute: name),
                let value = element[attribute: name].flatMap(change)
            else { continue }
            changed += slice(copied..<range.lowerBound) + value.escapedForHTML
            copied = range.upperBound
        }
        return changed + slice(copied..<utf8.count)
    }
}
