import LessonSyntax

/// One declaration or statement at the top level of a block. It is kept or left out as a whole.
struct Chunk: Sendable {
    typealias Kind = SwiftStatement.Kind

    /// A part of an attachment that a later block may declare again.
    struct Addition: Sendable {
        /// Equal for two that cannot both be in a program, if they extend the same type.
        let signature: String
        /// In the block's UTF-8.
        let range: Range<Int>
        var isConformance: Bool = false
    }

    let kind: Kind
    /// In the block's UTF-8.
    let range: Range<Int>
    /// The top-level names that it declares.
    let declarations: [Mention]
    /// The names that it takes from outside itself.
    let mentions: [Mention]
    /// All its words and operators, members and labels included.
    let words: Set<String>
    let traits: Traits

    /// For a function, what tells it from its overloads.
    private(set) var signature: String = ""
    private(set) var labels: [String] = []
    /// The type that an extension extends, or those that an operator takes.
    private(set) var subjects: [String] = []
    /// For a type or an extension, its superclass and protocols.
    private(set) var parents: [String] = []
    /// The names of the members or operators that it declares.
    private(set) var members: Set<String> = []
    private(set) var additions: [Addition] = []
    /// Whether an attachment can change the meaning of code that has none of its `members`.
    private(set) var actsUnnamed: Bool = false
    /// Whether a bare name in it may be a member.
    private(set) var hasMembers: Bool = false

    /// Every program gets these, so that importing one changes nothing.
    private static let givenModules: Set<String> = ["Foundation", "Dispatch", "Observation"]
    /// Members that the language or the library calls without the code naming them.
    private static let unnamedMembers: Set<String> = [
        "init", "subscript", "callAsFunction", "appendInterpolation", "description",
        "debugDescription", "errorDescription", "customMirror", "hash", "encode", "CodingKeys",
        "id", "allCases", "rawValue", "makeIterator", "count", "==", "<", "~=",
    ]

    init(_ statement: SwiftStatement) {
        let lexemes = statement.lexemes
        kind = Self.kind(of: statement)
        range = lexemes.bytes(of: statement.span)
        declarations = statement.declaredNames.map { Mention(lexemes[$0]) }
        let namesModules = kind == .directive || statement.keyword == "import"
        mentions = namesModules ? [] : FreeNames.mentions(in: statement)
        words = Set(
            lexemes[statement.span].filter { $0.kind == .word || $0.kind == .operator }.map(\.name))
        traits = Traits(of: statement, kind: kind, words: words)
        switch kind {
        case .type: readMembers(of: statement)
        case .attachment: readAttachment(statement)
        case .function:
            signature = statement.signature
            labels = statement.parameters.map(\.label)
        case .alias, .variable, .guarding, .directive, .deferral, .statement: break
        }
    }

    /// Whether it does something when the program reaches it.
    var runs: Bool { [.variable, .guarding, .statement, .deferral].contains(kind) }

    private static func kind(of statement: SwiftStatement) -> Kind {
        let module = statement.lexemes.text(at: statement.head + 1)
        let isGiven = statement.keyword == "import" && givenModules.contains(module)
        return isGiven ? .directive : statement.kind
    }

    private mutating func readMembers(of statement: SwiftStatement) {
        let lexemes = statement.lexemes
        hasMembers = true
        parents = statement.inheritance.map { lexemes[$0.upperBound - 1].name }
        for member in statement.members {
            members.formUnion(member.declaredNames.map { lexemes[$0].name })
            if member.keyword == "func" { members.insert(lexemes.text(at: member.head + 1)) }
            if ["init", "subscript"].contains(member.keyword) { members.insert(member.keyword) }
        }
    }

    private mutating func readAttachment(_ statement: SwiftStatement) {
        let lexemes = statement.lexemes
        let name = lexemes.text(at: statement.head + 1)
        switch statement.keyword {
        case "import":
            actsUnnamed = true
        case "extension":
            readExtension(statement)
        default:
            members = [statement.keyword == "macro" ? "#" + name : name]
            additions = [Addition(signature: statement.keyword + statement.signature, range: range)]
            guard statement.keyword == "func" else { return }
            let bodyStart = statement.body.map { lexemes[$0].range.lowerBound } ?? range.upperBound
            subjects = mentions.filter { $0.end <= bodyStart }.map(\.name)
            actsUnnamed = Self.unnamedMembers.contains(name)
        }
    }

    private mutating func readExtension(_ statement: SwiftStatement) {
        let lexemes = statement.lexemes
        readMembers(of: statement)
        subjects = [lexemes.text(at: statement.head + 1)]
        actsUnnamed = !parents.isEmpty || !members.isDisjoint(with: Self.unnamedMembers)
        let header = lexemes.outermost(in: statement.afterKeyword)
        let extended = header.prefix { ![":", "where", "{"].contains(lexemes[$0].text) }
            .map { lexemes[$0].text }.joined()
        for (parent, span) in zip(parents, statement.inheritance) {
            let signature = "\(extended): \(parent)"
            additions.append(
                Addition(signature: signature, range: lexemes.bytes(of: span), isConformance: true))
        }
        for member in statement.members where !SwiftKeywords.directives.contains(member.keyword) {
            let signature = "\(extended) \(statement.constraints).\(member.signature)"
            additions.append(Addition(signature: signature, range: lexemes.bytes(of: member.span)))
        }
    }
}
