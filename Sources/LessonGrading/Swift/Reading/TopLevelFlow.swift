import LessonSyntax

/// What the top level of a submission's main file depends on, as far as names tell.
struct TopLevelFlow {
    private let submission: SwiftSubmission
    /// Of all its files.
    private let items: [TopLevelItem]
    /// For each item, the words that it uses and does not itself bind.
    private let uses: [Set<String>]

    /// Code that calls one of these may never get to the end of the file.
    private static let stoppers: Set<String> = [
        "readLine", "standardInput", "getchar", "stdin", "exit", "_exit", "dispatchMain", "RunLoop",
        "XCTMain",
    ]
    /// Code that reads these may trap, since it is given no arguments and no variables.
    private static let surroundings: Set<String> = ["CommandLine", "environment"]

    init(_ submission: SwiftSubmission) {
        self.submission = submission
        let code = submission.code
        items = code.topLevelItems
        uses = items.map { Self.freeWords(of: $0, in: code) }
    }

    /// The items of the main file that read input or end the program, or use what does.
    ///
    /// They can go after the start of the checks, and so never run. It is empty if there are none,
    /// or if the checks need a variable that is among them.
    ///
    /// - Parameter unseen: Names of the code's that the checks spell, and mean something else by.
    func interactiveItems(unusedBy checks: String, blindTo unseen: Set<String> = []) -> [Range<Int>]
    {
        let wanted = Self.freeWords(inChecks: checks).subtracting(unseen)
        let all = items(using: Self.stoppers.union(Self.surroundings), unneededFor: wanted)
        return all.isEmpty ? items(using: Self.stoppers, unneededFor: wanted) : all
    }

    private func items(using words: Set<String>, unneededFor wanted: Set<String>) -> [Range<Int>] {
        var names = words
        var reach = Reach(through: items, with: uses)
        reach.add(wanted)
        let needed = reach.words
        let changeable = changeableVariables.subtracting(needed)
        var found: Set<Int> = []
        while case let more = items.indices.filter({
            !found.contains($0) && !uses[$0].isDisjoint(with: names)
        }),
            !more.isEmpty
        {
            found.formUnion(more)
            names.formUnion(more.flatMap { items[$0].names })
            // A statement that reads input may have been meant to give these their values.
            let statements = more.filter { items[$0].kind == .statement }
            names.formUnion(changeable.intersection(statements.flatMap { uses[$0] }))
        }
        let inMain = found.sorted().filter { submission.isInMainPart(items[$0].range.lowerBound) }
        let running = inMain.filter { [.variable, .statement].contains(items[$0].kind) }
        guard !running.isEmpty, running.allSatisfy({ needed.isDisjoint(with: items[$0].names) })
        else {
            return []
        }
        return inMain.map { items[$0].range }
    }

    /// The top level's variables, and its constants that get their values later.
    private var changeableVariables: Set<String> {
        let code = submission.code
        let changeable = items.filter { item in
            guard item.kind == .variable else { return false }
            let words = code.outermost(in: item.range).map { code[$0] }
            return words.contains("var") || !words.contains("=")
        }
        return Set(changeable.flatMap(\.names))
    }

    /// A variable that the top level gets to before its own line has given it a value.
    ///
    /// - Parameter crashLine: If known, the variable has to be named on it.
    /// - Returns: The variable, and the line of its declaration.
    func variableUsedEarly(crashLine: Int?) -> (name: String, line: Int)? {
        let line = crashLine.flatMap { submission.lines.dropFirst($0 - 1).first }
        let named = line.map(SwiftText.words)
        // The latest is the one that most of the top level comes before.
        let suspect = variablesUsedEarly.last { named?.contains($0.name) ?? true }
        return suspect.map { name, item in
            let token = submission.tokens[item.range.lowerBound]
            return (name, submission.diagnostic(at: token, "").line)
        }
    }

    /// Whether the main file only declares, and in a way that a script cannot.
    func needsLazyGlobals(inSwift version: Int) -> Bool {
        !items.contains { $0.kind == .statement }
            && (!canBeScript(inSwift: version) || !variablesUsedEarly.isEmpty)
    }

    /// From Swift 6 on, a script may not mark a global `@MainActor`.
    func canBeScript(inSwift version: Int) -> Bool {
        let globals = items.lazy.filter {
            $0.kind == .variable && submission.isInMainPart($0.range.lowerBound)
        }
        let modifiers = globals.flatMap { item in
            item.range.map { submission.code[$0] }.prefix { !["let", "var"].contains($0) }
        }
        return version < 6 || !modifiers.contains("@MainActor")
    }

    private var variablesUsedEarly: [(name: String, item: TopLevelItem)] {
        let running = items.indices.filter {
            [.variable, .statement].contains(items[$0].kind)
                && submission.isInMainPart(items[$0].range.lowerBound)
        }
        var reach = Reach(through: items, with: uses)
        var found: [(name: String, item: TopLevelItem)] = []
        for (earlier, next) in zip(running, running.dropFirst()) {
            reach.add(uses[earlier])
            guard items[next].kind == .variable else { continue }
            found += items[next].names.filter(reach.words.contains).map { ($0, items[next]) }
        }
        return found
    }

    private static func freeWords(inChecks checks: String) -> Set<String> {
        let code = SwiftText(checks)
        return freeWords(
            of: TopLevelItem(range: code.tokens.indices, kind: .other, names: []), in: code)
    }

    private static func freeWords(of item: TopLevelItem, in code: SwiftText) -> Set<String> {
        var used: Set<String> = []
        var bound: Set<String> = []
        for index in item.range {
            let token = code.tokens[index]
            if token.kind == .string, token.text.includes("\\(") {
                used.formUnion(wordsButMembers(in: token.text))
            }
            guard token.kind == .word else { continue }
            // `xs.count` is no use of a variable named `count`, but `1...count` is.
            let isMember = code.isMember(index)
            if isMember, !stoppers.contains(token.name), !surroundings.contains(token.name) {
                continue
            }
            if token.text == "in", code[index + 1] != ":" {
                bound.formUnion(namesBound(beforeIn: index, of: code))
            }
            let isLabel =
                code[index + 1] == ":" && code.isAttached(index + 1) && code[index - 1] != "["
            if ["let", "var", "for"].contains(code[index - 1])
                || (code[index + 1] == "in" && code[index - 1] == "{")
            {
                bound.insert(token.name)
            } else if isLabel {
                // In a declaration it may be a parameter, and in a statement it is only a label.
                if [.function, .other].contains(item.kind) { bound.insert(token.name) }
            } else {
                used.insert(token.name)
            }
        }
        // `if let line = line` binds a name and uses it too.
        return item.kind == .statement ? used : used.subtracting(bound)
    }

    /// The words of a string that interpolates, without those that follow a single dot.
    private static func wordsButMembers(in string: String) -> Set<String> {
        let pieces = string.split(separator: ".", omittingEmptySubsequences: false)
        let kept = zip([""] + pieces, pieces).map { before, piece in
            before.isEmpty ? piece : piece.drop { $0.isLetter || $0.isNumber || $0 == "_" }
        }
        return SwiftText.words(in: kept.joined(separator: " "))
    }

    /// The names in `{ a, b in`, in `{ (n: Int) -> Int in` or in `for (a, b) in`.
    private static func namesBound(beforeIn end: Int, of code: SwiftText) -> [String] {
        var names: [String] = []
        for index in (0..<end).reversed() {
            if ["{", "for"].contains(code[index]) { return names }
            let token = code.tokens[index]
            guard token.text != "in" else { break }
            guard token.kind == .word || "(),:->[]?".includes(token.text) else { break }
            // A type is used there, and not bound.
            if token.kind == .word, token.name.first?.isUppercase != true {
                names.append(token.name)
            }
        }
        return []
    }
}

/// Some words, and those that the functions and types which they name use in turn.
private struct Reach {
    private(set) var words: Set<String> = []
    private var usesByName: [String: [Set<String>]] = [:]

    init(through items: [TopLevelItem], with uses: [Set<String>]) {
        let declarations = zip(items, uses).filter { [.function, .other].contains($0.0.kind) }
        for (item, used) in declarations {
            for name in item.names { usesByName[name, default: []].append(used) }
        }
        // An extension or an operator can be used without being named.
        for (item, used) in declarations where item.names.isEmpty { add(used) }
    }

    mutating func add(_ more: Set<String>) {
        var unread = Array(more)
        while let word = unread.popLast() {
            guard words.insert(word).inserted else { continue }
            unread += (usesByName[word] ?? []).joined()
        }
    }
}
