import LessonGrader
import LessonLint
import LessonLoading
import LessonModel
import LessonSyntax

/// The claims of a file's code blocks, in the order of the lesson.
struct BlockClaims {
    private(set) var claims: [Claim] = []
    /// The body's blocks so far that a later block may build on.
    private(set) var earlier: [(code: String, chunks: [Chunk])] = []
    let swiftVersion: Int

    init(_ file: LintFile) {
        swiftVersion = (file.loaded.lesson?.swiftVersion ?? file.loaded.course?.storedSwiftVersion) == 6 ? 6 : 5
        let questions: [Int: (question: Question, node: JSONNode)] = Dictionary(
            file.questions.map { ($0.node["q"].index, $0) }
        ) { first, _ in first }
        let body: Int? = file.root?["html"].index
        for markup in file.markup.filter({ $0.node.index == body })
            + file.markup.filter({ $0.node.index != body && $0.isBlock })
        {
            let blocks: [CodeElement] = markup.html.codeElements.filter(\.mayBeSwift)
            let bodyBlocks: Int = earlier.count
            for (index, element) in blocks.enumerated() {
                let code: PlacedCode = PlacedCode(text: element.code, node: markup.node, element: element)
                let stated: CodeElement.Claim? =
                    element[attribute: "data-check"].flatMap(CodeElement.Claim.init)
                    ?? element[attribute: "data-output"].map { _ in .runs }
                if index == blocks.count - 1, let (question, node) = questions[markup.node.index],
                    let verify = question.verify
                {
                    claims += claim(verify, of: question, at: node, code).map { [$0] } ?? []
                    if stated == nil { continue }
                }
                if let stated {
                    claims.append(claim(stated, code))
                } else if element.language == "swift" {
                    // Code in a question or an exercise is often wrong on purpose.
                    claims.append(
                        unclaimed(
                            code,
                            mayBeWrong: markup.node.index != body
                                || Fragment.isAnnouncedAsWrong(element, in: markup.html)))
                }
                if stated == .compiles || stated == .runs || (stated == nil && element.language == "swift") {
                    earlier.append((code.text, Chunk.chunks(of: code.text)))
                }
            }
            if markup.node.index != body { earlier.removeSubrange(bodyBlocks...) }
        }
    }

    func snippet(_ code: String, _ goal: Snippet.Goal) -> Snippet {
        Snippet(
            code: code, context: goal == .parse ? "" : Snippet.context(for: code, from: earlier), goal: goal,
            swiftVersion: swiftVersion)
    }

    private func claim(_ stated: CodeElement.Claim, _ code: PlacedCode) -> Claim {
        switch stated {
        case .skip: Claim { _ in (.skipped, []) }
        case .syntax:
            Claim(snippets: [snippet(code.text, .parse)]) { (.parsed, Self.compileErrors($0[0], code, claim: "parse")) }
        case .compiles:
            Claim(snippets: [snippet(code.text, .compile)]) {
                (.compiled, Self.compileErrors($0[0], code, claim: "compile"))
            }
        case .error:
            Claim(snippets: [snippet(code.text, .fail)]) {
                (.compiled, Self.lackOfErrors($0[0], at: code.place(ofAttribute: "data-check")))
            }
        case .runs:
            Claim(snippets: [snippet(code.text, .run)]) { evidence in
                let errors: [Claim.Objection] = Self.failureToRun(evidence[0], code)
                guard errors.isEmpty, let expected = code.element?[attribute: "data-output"],
                    OutputDifference(expected: expected, actual: evidence[0].output) != nil
                else { return (.run, errors) }
                return (
                    .run,
                    [
                        Self.objection(
                            "the block prints \(Self.showing(evidence[0].output)), not \(Self.showing(expected))",
                            at: code.place(ofAttribute: "data-output"))
                    ]
                )
            }
        }
    }

    private func claim(_ verify: Question.Claim, of question: Question, at node: JSONNode, _ code: PlacedCode) -> Claim?
    {
        switch verify {
        case .compileError:
            Claim(snippets: [snippet(code.text, .fail)]) {
                (.compiled, Self.lackOfErrors($0[0], at: .value(node["verify"])))
            }
        case .crash:
            Claim(snippets: [snippet(code.text, .run)]) { evidence in
                guard evidence[0].faults.isEmpty else {
                    return (.run, Self.compileErrors(evidence[0], code, claim: "compile and then crash"))
                }
                return (
                    .run,
                    evidence[0].verdict == .crashed
                        ? [] : [Self.objection("the code does not crash", at: .value(node["verify"]))]
                )
            }
        case .output:
            Claim(snippets: [snippet(code.text, .run)]) { evidence in
                let errors: [Claim.Objection] = Self.failureToRun(evidence[0], code)
                guard errors.isEmpty, question.options.indices.contains(question.answer) else { return (.run, errors) }
                let (output, readings): (String, [String]) = (evidence[0].output, question.options.map(\.reading))
                // An option is one line, so it may stand for several lines of output with spaces between them.
                let exact: [Int] = readings.indices.filter {
                    OutputDifference(expected: readings[$0], actual: output) == nil
                }
                let matching: [Int] =
                    exact.isEmpty
                    ? readings.indices.filter { readings[$0].collapsingSpaces == output.collapsingSpaces } : exact
                guard matching != [question.answer] else { return (.run, []) }
                let whose: String =
                    matching.first { $0 != question.answer }.map { "the text of options[\($0)]" } ?? "no option's text"
                return (
                    .run,
                    [
                        Self.objection(
                            "the code prints \(Self.showing(output)), which is \(whose)", at: .value(node["answer"]))
                    ]
                )
            }
        default: nil
        }
    }

    /// Goes as far as it can without a false alarm.
    func unclaimed(_ code: PlacedCode, mayBeWrong: Bool) -> Claim {
        let fragment: Fragment = Fragment(code.text)
        guard !fragment.hasEllipsis else { return Claim { _ in (.skipped, []) } }
        let readings: [Snippet] = fragment.readings.map { snippet($0, .parse) }
        return Claim(snippets: readings + (fragment.needsAppleFrameworks ? [] : [snippet(code.text, .probe)])) {
            evidence in
            func objection(_ fault: Evidence.Fault) -> [Claim.Objection] {
                let help: String = "Mend the code, or say what is meant with data-check: error, syntax or skip."
                return mayBeWrong || fragment.admitsError
                    ? []
                    : [
                        Claim.Objection(
                            rule: .brokenSnippet, message: fault.text, help: help, place: code.place(of: fault))
                    ]
            }
            guard evidence[..<readings.count].contains(where: \.faults.isEmpty) else {
                return (.skipped, objection(evidence[0].faults[0]))
            }
            guard let probe = evidence.dropFirst(readings.count).first, evidence[0].faults.isEmpty else {
                return (.parsed, [])
            }
            if probe.verdict == .passed { return (.compiled, []) }
            return (.parsed, probe.faults.allSatisfy(Fragment.isCertain) ? probe.faults.first.map(objection) ?? [] : [])
        }
    }

    private static func showing(_ output: String) -> String {
        output.isBlank
            ? "nothing" : "\"\(JSONValue.escaping(String(output.lines.joined(separator: "\n").prefix(120))))\""
    }

    private static func objection(_ message: String, at place: Place) -> Claim.Objection {
        Claim.Objection(rule: .falseClaim, message: message, help: "Mend the code, or the claim.", place: place)
    }

    private static func compileErrors(_ evidence: Evidence, _ code: PlacedCode, claim: String) -> [Claim.Objection] {
        if evidence.faults.isEmpty, let stop = evidence.stop { return [objection(stop, at: code.whole)] }
        return evidence.faults.prefix(3).map {
            objection("the block should \(claim), but: \($0.text)", at: code.place(of: $0))
        }
    }

    private static func failureToRun(_ evidence: Evidence, _ code: PlacedCode) -> [Claim.Objection] {
        evidence.faults.isEmpty
            ? evidence.stop.map { [objection("the block does not run to its end: \($0)", at: code.whole)] } ?? []
            : compileErrors(evidence, code, claim: "run")
    }

    private static func lackOfErrors(_ evidence: Evidence, at place: Place) -> [Claim.Objection] {
        evidence.faults.isEmpty
            ? [objection(evidence.stop ?? "the block should not compile, but it does", at: place)] : []
    }
}
