import LessonSyntax

/// A test in an exercise's XCTest file.
///
/// Linux cannot list such tests while it runs, so they are found in the text. Each then runs as a
/// case of the harness's own Swift Testing test, where an `#expect` in it counts too.
struct XCTestMethod {
    /// Of the class that runs it, which may have inherited it.
    let className: String
    let name: String
    let line: Int
    let isAsync: Bool
    /// Under which the compiler sees both the class and the method.
    let condition: String

    /// Statements that run the test, or skip it where it is not compiled.
    ///
    /// - Parameter type: The name that its class has in the program.
    func run(in type: String) -> String {
        let form = isAsync ? "awaiting: { try await" : "calling: { try"
        return """
            #if \(condition)
            await LessonXCTest.run(\(type).self, named: "\(name)", \(form) $0.`\(name)`() })
            #else
            LessonXCTest.skip()
            #endif
            """
    }

    /// The methods that XCTest would run, in the order of their lines.
    static func all(in tests: SwiftText) -> [XCTestMethod] {
        guard tests.tokens.contains(where: { $0.text == "XCTestCase" }) else { return [] }
        let conditions = BuildConditions(of: tests)
        var finder = PositionFinder(tests.bytes)
        var found: [XCTestMethod] = []
        for testClass in tests.testClasses {
            let classCondition = conditions.forAny(of: testClass.declarations)
            // An override has the name of what it overrides, as has a method in another `#if`.
            let namesakes = Dictionary(grouping: testClass.methods) { tests.tokens[$0 + 1].name }
            for keyword in testClass.methods {
                let name = tests.tokens[keyword + 1].name
                guard let same = namesakes[name], same.first == keyword else { continue }
                found.append(
                    XCTestMethod(
                        className: testClass.name,
                        name: name,
                        line: finder.position(at: tests.tokens[keyword].range.lowerBound).line,
                        isAsync: same.contains { tests[$0 + 4] == "async" },
                        condition: classCondition + " && " + conditions.forAny(of: same)))
            }
        }
        return found.sorted { $0.line < $1.line }
    }
}

/// A class that XCTest can make an instance of.
private struct TestClass {
    let name: String
    /// The keyword of each. The branches of an `#if` may each declare the class.
    let declarations: [Int]
    /// The keywords of its test methods, its own before those that it inherits.
    let methods: [Int]
}

extension SwiftText {
    fileprivate var testClasses: [TestClass] {
        let types = types
        let bodies = Dictionary(grouping: types, by: \.name)
        let parents = parents(of: types)
        return types.compactMap { type in
            let declarations = bodies[type.name, default: []].filter { $0.parent != nil }
            guard type.keyword == declarations.first?.keyword, !type.isGeneric else { return nil }
            // The limit ends a class that inherits from itself.
            let ancestors = sequence(first: type.name) { parents[$0] }.prefix(parents.count + 1)
            let lineage = Array(ancestors)
            guard lineage.last == "XCTestCase" else { return nil }
            let open = lineage.flatMap { bodies[$0] ?? [] }.filter { !isPrivateExtension($0) }
            return TestClass(
                name: type.name,
                declarations: declarations.map(\.keyword),
                methods: open.flatMap { outermost(in: $0.body).filter(beginsTestMethod) })
        }
    }

    /// For each class what it inherits from, and for each alias what it stands for.
    private func parents(of types: [TypeBody]) -> [String: String] {
        let names = Set(types.map(\.name))
        var parents = typeAliases
        for type in types {
            guard let parent = type.parent else { continue }
            // A class inside another type may inherit from one beside it.
            let owners = type.name.split(separator: ".").dropLast().map(String.init)
            let sibling = (owners + [parent]).joined(separator: ".")
            parents[type.name] = sibling != type.name && names.contains(sibling) ? sibling : parent
        }
        return parents
    }

    private func isPrivateExtension(_ type: TypeBody) -> Bool {
        self[type.keyword] == "extension" && self[type.keyword - 1].hasSuffix("private")
    }

    /// Whether this is the keyword of an instance method `test…()` that another file could call.
    private func beginsTestMethod(_ index: Int) -> Bool {
        let hiding = ["private", "fileprivate", "static", "class"]
        let modifiers = (0..<index).reversed().lazy.map { self[$0] }
            .prefix { hiding.contains($0) || SwiftKeywords.modifiers.contains($0) }
        guard self[index] == "func", self[index + 1].hasPrefix("test"),
            self[index + 2] + self[index + 3] == "()", !modifiers.contains(where: hiding.contains),
            let brace = (index + 4..<tokens.count).first(where: { self[$0] == "{" })
        else { return false }
        // Effects may come before the body, and a result that is none.
        let signature = (index + 4..<brace).map { self[$0] }.joined()
        return !signature.includes("->") || ["->Void", "->()"].contains(where: signature.hasSuffix)
    }
}
