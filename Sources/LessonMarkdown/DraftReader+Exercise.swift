import LessonSyntax

extension DraftReader {
    func exercise(_ whole: Section) -> DraftValue {
        var (prompt, sections) = split(whole.blocks, level: 2, into: Part.ofExercise)
        var fields: [Field] = whole.fields + Field.take(from: &prompt)
        var implied: [Field] = [Field("prompt", block(prompt, at: whole.origin))]
        if !whole.title.isEmpty { fields.append(Field("title", plain(whole.title, at: whole.origin))) }
        for section in sections {
            fields += self.fields(of: section)
            implied = implied.filled(with: self.implied(by: section))
        }
        fields = fields.filled(with: implied)
        if fields["kind"] == nil {
            renderer.refuse(
                "the exercise has nothing to do",
                help: "Add one of these under ##: Steps, Options, Bug, Blanks, Starter.", at: whole.origin)
            return .json(.null, at: whole.origin)
        }
        return .object(fields, at: whole.origin)
    }

    private func implied(by section: Section) -> [Field] {
        let languages: [String] = section.blocks.filter(\.isFence).map { String($0.info.string.prefix { $0 != " " }) }
        let language: String = languages.first ?? ""
        let members: KeyValuePairs<String, String> =
            switch section.part {
            case .steps: ["kind": "order"]
            case .options: ["kind": "choice"]
            case .bug: ["kind": "spot-bug", "language": language]
            case .blanks: ["kind": "fill", "language": language]
            case .starter:
                [
                    "kind": ["sql", "python"].contains(language)
                        ? language : ["html", "css", "js"].contains(language) ? "web" : "swift"
                ]
            default: [:]
            }
        return members.filter { !$1.isEmpty }.map { Field($0, .json(.string($1), at: section.origin)) }
    }

    private func fields(of section: Section) -> [Field] {
        switch section.part {
        case .hints: return [Field("hints", inlineList(section))]
        case .explanation: return [Field("explanation", block(section.blocks, at: section.origin))]
        case .steps: return steps(section)
        case .options: return options(section)
        case .checks: return checks(section)
        default: break
        }
        let fences: [MarkdownBlock] = section.blocks.filter(\.isFence)
        let isByFile: Bool =
            fences.allSatisfy { ["html", "css", "js"].contains($0.info.string) }
            && (section.part == .starter || section.part == .solution)
        refuseAll(
            section.blocks.filter { !$0.isFence } + (isByFile ? [] : fences.dropFirst()), expected: "one fence of code")
        guard let fence = fences.first else { return [] }
        if section.part == .bug { return bug(fence) }
        if section.part == .blanks { return blanks(fence) }
        let code: DraftValue =
            isByFile
            ? .object(fences.map { Field($0.info.string, .text($0.text, at: $0.origin)) }, at: fence.origin)
            : .text(fence.text, at: fence.origin)
        return [Field(section.part == .starter ? "starter" : section.part == .tests ? "tests" : "solution", code)]
    }

    private func id(in fields: [Field], or fallback: String, at origin: Int32) -> (name: String, value: DraftValue) {
        let value: DraftValue = fields["id"] ?? .json(.string(fallback), at: origin)
        return (value.json.string ?? fallback, value)
    }

    private func steps(_ section: Section) -> [Field] {
        var (ids, texts, after): ([DraftValue], [Field], [Field]) = ([], [], [])
        for item in items(in: section.blocks) {
            let fields: [Field] = takeFields(of: item)
            let (name, value) = id(in: fields, or: "step-\(ids.count + 1)", at: item.origin)
            ids.append(value)
            texts.append(Field(name, inline(item.children, at: item.origin)))
            guard let earlier = fields["after"] else { continue }
            after.append(
                Field(
                    name,
                    earlier.text.map {
                        .list($0.split { $0.byte.isOne(of: ", ") }.map { .text($0, at: item.origin) }, at: item.origin)
                    } ?? earlier))
        }
        return [Field("items", .list(ids, at: section.origin)), Field("itemText", .object(texts, at: section.origin))]
            + (after.isEmpty ? [] : [Field("after", .object(after, at: section.origin))])
    }

    private func options(_ section: Section) -> [Field] {
        var (ids, correct, texts): ([DraftValue], [DraftValue], [Field]) = ([], [], [])
        for choice in items(in: section.blocks).map(choice) {
            let (name, value) = id(in: choice.fields, or: "option-\(ids.count + 1)", at: choice.origin)
            ids.append(value)
            if choice.isTicked { correct.append(value) }
            texts.append(Field(name, .object(choice.fields.filter { $0.key != "id" }, at: choice.origin)))
        }
        return [
            Field("options", .list(ids, at: section.origin)), Field("correct", .list(correct, at: section.origin)),
            Field("optionText", .object(texts, at: section.origin)),
        ]
            + (correct.count > 1 ? [Field("multiple", .json(.boolean(true), at: section.origin))] : [])
    }

    private func checks(_ section: Section) -> [Field] {
        var (checks, labels): ([DraftValue], [Field]) = ([], [])
        for item in items(in: section.blocks) {
            let (name, value) = id(in: takeFields(of: item), or: "check-\(checks.count + 1)", at: item.origin)
            let (fences, label): ([MarkdownBlock], [MarkdownBlock]) = (
                item.children.filter(\.isFence), item.children.filter { !$0.isFence }
            )
            let parts: [Field] = fences.map { fence in
                fence.info.string == "input"
                    ? Field("stdin", .text(fence.text, at: fence.origin))
                    : Field(fence.info.string == "output" ? "stdout" : "test", .text(fence.code, at: fence.origin))
            }
            checks.append(.object([Field("id", value)] + parts, at: item.origin))
            if !label.isEmpty { labels.append(Field(name, inline(label, at: item.origin))) }
        }
        return [
            Field("checks", .list(checks, at: section.origin)),
            Field("checkLabels", .object(labels, at: section.origin)),
        ]
    }

    private static let bugMarks: [String] = ["// ", "//", "# ", "-- ", ""].flatMap { [$0 + "<- bug", $0 + "<-- bug"] }

    /// A line at fault ends in a mark, which the learner never sees.
    private func bug(_ fence: MarkdownBlock) -> [Field] {
        var (code, numbers): (Traced, [DraftValue]) = ([], [])
        for (index, line) in fence.code.lines.enumerated() {
            if index > 0 { code.add("\n") }
            let end: Int = line.trimmedAtEnd.endIndex
            let mark: String? = Self.bugMarks.first { line.has($0, at: end - $0.count) }
            if mark == nil,
                let stray = line.index(of: "<- bug", from: line.startIndex)
                    ?? line.index(of: "<-- bug", from: line.startIndex)
            {
                renderer.refuse(
                    "the mark is not at the end of its line", help: "Say what is wrong under Explanation.",
                    at: line[stray].origin)
            }
            code += mark.map { line[..<(end - $0.count)].trimmedAtEnd } ?? line
            if let mark { numbers.append(.json(.integer(index + 1), at: line[end - mark.count].origin)) }
        }
        if numbers.isEmpty {
            renderer.refuse("no line is marked", help: "End each line at fault with `// <- bug`.", at: fence.origin)
        }
        return [Field("code", .text(code, at: fence.origin)), Field("bugLines", .list(numbers, at: fence.origin))]
    }

    /// A blank holds its answers, as `{{let|var}}` does.
    private func blanks(_ fence: MarkdownBlock) -> [Field] {
        let code: Traced = fence.code
        var (template, blanks, index): (Traced, [DraftValue], Int) = ([], [], 0)
        while index < code.count {
            guard code.has("{{", at: index), code[at: index + 2] != "{",
                let end = code[index...].prefix(500).prefix(while: { $0.byte != "\n" }).index(of: "}}", from: index + 2)
            else {
                template.append(code[index])
                index += 1
                continue
            }
            var answers: [Traced] = [[]]
            for place in index + 2..<end where !code.has("\\|", at: place) {
                if code[place].byte == "|", code[place - 1].byte != "\\" {
                    answers.append([])
                } else {
                    answers[answers.count - 1].append(code[place])
                }
            }
            let origin: Int32 = code[index].origin
            if answers.contains(where: \.isEmpty) {
                renderer.refuse(
                    "this blank has an empty answer",
                    help: "Write {{answer|another}}, and a | of the answer's own as \\|.", at: origin)
            }
            template.add("{{\(blanks.count)}}", at: origin)
            blanks.append(
                .object([Field("answers", .list(answers.map { .text($0, at: origin) }, at: origin))], at: origin))
            index = end + 2
        }
        return [Field("template", .text(template, at: fence.origin)), Field("blanks", .list(blanks, at: fence.origin))]
    }
}
