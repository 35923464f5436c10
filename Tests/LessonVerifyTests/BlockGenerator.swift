import LessonModel

/// Makes up blocks that build on each other, each in two spellings.
///
/// The lesson's spelling declares the same few names again and again. The plain one numbers each
/// declaration, so that the blocks can simply be joined and given to `swiftc`.
struct BlockGenerator {
    struct Block {
        var code: String = ""
        var plain: String = ""
    }

    /// In `text`, `«name»` declares a name, `‹name›` uses one, and `№` is any digit.
    private struct Form: ExpressibleByStringLiteral {
        let text: String
        /// It cannot be made while this name is declared.
        var unless: String = ""
        var forgets: [String] = []

        init(_ text: String, unless: String = "", forgets: [String] = []) {
            self.text = text
            self.unless = unless
            self.forgets = forgets
        }

        init(stringLiteral text: String) { self.init(text) }

        var declared: [String] { text.matches(of: #/«(\w+)»/#).map { String($0.1) } }
        var used: [String] { text.matches(of: #/‹(\w+)›/#).map { String($0.1) } }
    }

    /// How often each name in force has been declared.
    private var versions: [String: Int] = [:]
    private var declarationCount: Int = 0
    private var random: SeededRandom

    private static let bump: Form = "func «bump»() -> Int { ‹total› += 2; return ‹total› }"

    private static let declarations: [Form] = [
        "var «total» = №",
        "var «total» = №",
        bump,
        "var «stack» = [№, №, №, №]",
        "let «top» = ‹stack›.popLast()",
        "var «n» = №",
        "let «n» = ‹n› + 1",
        "let «n» = \"№\"",
        "let («n», «log») = (№, [\"a\", \"b\"])",
        "let «log» = [\"№\"]",
        "guard let «n» = ‹stack›.first ?? Optional(0) else { fatalError() }",
        "func «area»(side n: Int) -> Int { n * №}",
        "var «count» = №\nlet «next» = { ‹count› += 1; return ‹count› }",
        "class «Cell» { var n = № }\nlet «cell» = ‹Cell›()\nlet «alias» = ‹cell›",
        "enum «Way» { case up, down(Int) }\nlet «way» = ‹Way›.down(№)",
        "extension Int { var «scaled»: Int { self * № } }",
        "typealias «Unit» = Double\nextension ‹Unit› { var «half»: Double { self / 2 } }",
        Form("struct «Box» { var n = № }\nvar «box» = ‹Box›()", forgets: ["sum", "words", "same"]),
        Form(
            "func + (a: ‹Box›, b: ‹Box›) -> ‹Box› { ‹Box›(n: a.n + b.n) } // «sum»", unless: "sum"),
        Form(
            """
            extension ‹Box›: CustomStringConvertible { // «words»
                var description: String { "box of \\(n)" }
            }
            """, unless: "words"),
        Form("extension ‹Box›: Equatable {} // «same»", unless: "same"),
        Form(
            "infix operator <+> // «join»\nfunc <+> (a: Int, b: Int) -> Int { a * 10 + b }",
            unless: "join"),
    ]

    private static let statements: [Form] = [
        "print(№)",
        "‹total› += №",
        "print(‹total›)",
        "print(‹bump›(), ‹total›)",
        "‹stack›.append(№)",
        "print(‹stack›)",
        "print(‹top› ?? -1, ‹stack›.count)",
        "‹n› += 1",
        "print(\"n is \\(‹n›)\")",
        "print(‹n› * 2)",
        "for n in ‹stack› where n > № { print(n) }",
        "print(‹stack›.map { n in n + 1 })",
        "print(‹log›.count)",
        "print(‹area›(side: №))",
        "print(‹next›(), ‹count›)",
        "‹alias›.n += №",
        "print(‹cell›.n)",
        "if case .down(let n) = ‹way› { print(n, ‹way›) }",
        "print(3.‹scaled›)",
        "print(3.0.‹half›)",
        "‹box›.n += №",
        "print(‹box›)",
        "print((‹box› + ‹box›).n) // ‹sum›",
        "print(‹box› == ‹Box›()) // ‹same›",
        "print(№ <+> №) // ‹join›",
    ]

    /// Each uses what may not have been declared yet.
    private static let gambles: [Form] = ["print(‹total›)", "print(‹Box›())", "print(3.‹scaled›)"]

    init(seed: UInt64) {
        random = SeededRandom(seed: seed)
    }

    /// The next block, which later ones build on only if `works` says so.
    mutating func next(works: (Block) throws -> Bool) rethrows -> Block {
        let before = versions
        var block = Block()
        if versions.isEmpty || Int.random(in: 0..<4, using: &random) > 0 {
            add(pick(from: Self.declarations), to: &block)
        }
        // A function follows the replacement of what it uses.
        if versions["total"] != before["total"], versions["bump"] != nil {
            block.plain += spell(Self.bump).plain
        }
        for _ in 0..<3 { add(pick(from: Self.statements), to: &block) }
        if Int.random(in: 0..<8, using: &random) == 0 {
            add(Self.gambles.randomElement(using: &random)!, to: &block)
        }
        if try !works(block) { versions = before }
        return block
    }

    private mutating func pick(from forms: [Form]) -> Form {
        let possible = forms.filter { form in
            let needed = form.text.matches(of: #/([«‹])(\w+)/#).reduce(into: [String: Bool]()) {
                $0[String($1.2)] = $0[String($1.2)] ?? ($1.1 == "‹")
            }
            return versions[form.unless] == nil
                && needed.allSatisfy { name, isNeeded in !isNeeded || versions[name] != nil }
        }
        // What builds on earlier blocks is the more interesting.
        let weighted = possible + possible.filter { $0.used.contains { versions[$0] != nil } }
        return weighted.randomElement(using: &random)!
    }

    private mutating func add(_ form: Form, to block: inout Block) {
        let spelt = spell(form)
        block.code += spelt.code
        block.plain += spelt.plain
    }

    /// A name that a line declares has its new meaning from the next line on.
    private mutating func spell(_ form: Form) -> Block {
        declarationCount += 1
        var block = Block()
        for name in form.forgets { versions[name] = nil }
        for template in form.text.split(separator: "\n") {
            let line = String(template).replacing(#/№/#) { _ in
                String(Int.random(in: 1...9, using: &random))
            }
            block.code += line.filter { !"«»‹›".contains($0) } + "\n"
            block.plain +=
                line.replacing(#/‹(\w+)›/#) { "\($0.1)_\(versions[String($0.1)] ?? 0)" }
                .replacing(#/«(\w+)»/#) { "\($0.1)_\(declarationCount)" } + "\n"
            for name in Form(line).declared { versions[name] = declarationCount }
        }
        return block
    }
}
