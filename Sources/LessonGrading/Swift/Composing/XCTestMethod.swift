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

    /// An expression that runs the test.
    var run: String {
        let form = isAsync ? "awaiting: { try await" : "calling: { try"
        return "LessonXCTest.run(\(className).self, named: \"\(name)\", \(form) $0.`\(name)`() })"
    }

    /// The methods that XCTest would run, in the order of their lines.
    static func all(in tests: SwiftText) -> [XCTestMethod] {
        guard tests.tokens.contains(where: { $0.text == "XCTestCase" }) else { return [] }
        var superclasses: [(name: String, parent: String)] = []
        var methods: [String: [Int]] = [:]
        for type in tests.types(in: tests.tokens.indices) {
            if let parent = type.parent { superclasses.append((type.name, parent)) }
            methods[type.name, default: []] += tests.outermost(in: type.body).filter(
                tests.beginsTestMethod)
        }
        let parents = Dictionary(superclasses.map { ($0.name, $0.parent) }) { first, _ in first }
        var finder = PositionFinder(tests.bytes)
        let found = superclasses.flatMap { className, _ -> [XCTestMethod] in
            // The limit ends a class that inherits from itself.
            let lineage = Array(
                sequence(first: className) { parents[$0] }.prefix(superclasses.count + 1))
            guard lineage.last == "XCTestCase" else { return [] }
            var seen: Set<String> = []
            let keywords = lineage.flatMap { methods[$0] ?? [] }.filter {
                seen.insert(tests[$0 + 1]).inserted
            }
            return keywords.map { keyword in
                XCTestMethod(
                    className: className,
                    name: tests.tokens[keyword + 1].name,
                    line: finder.position(at: tests.tokens[keyword].range.lowerBound).line,
                    isAsync: tests[keyword + 4] == "async")
            }
        }
        return found.sorted { $0.line < $1.line }
    }
}

/// The declaration or an extension of a type.
private struct TypeBody {
    /// With the names of the types that it stands in.
    let name: String
    /// What a class first inherits from.
    let parent: String?
    /// The tokens between its braces.
    let body: Range<Int>
}

extension SwiftText {
    /// The types that are declared among these tokens, and those inside them.
    fileprivate func types(in range: Range<Int>, prefix: String = "", depth: Int = 0) -> [TypeBody]
    {
        guard depth < 8 else { return [] }
        let outer = outermost(in: range)
        let keywords = ["class", "extension", "enum", "struct"]
        return outer.enumerated().flatMap { place, keyword -> [TypeBody] in
            guard keywords.contains(self[keyword]), !["func", "var"].contains(self[keyword + 1]),
                let brace = outer[place...].first(where: { self[$0] == "{" }),
                let end = partner(of: brace)
            else { return [] }
            let name = prefix + self[keyword + 1]
            let inherits = self[keyword] == "class" && self[keyword + 2] == ":"
            let parent = self[keyword + (self[keyword + 4] == "." ? 5 : 3)]
            let type = TypeBody(name: name, parent: inherits ? parent : nil, body: brace + 1..<end)
            return [type] + types(in: type.body, prefix: name + ".", depth: depth + 1)
        }
    }

    /// Whether this is the keyword of an instance method `test…()` that another file could call.
    fileprivate func beginsTestMethod(_ index: Int) -> Bool {
        let hiding = ["private", "fileprivate", "static", "class"]
        guard self[index] == "func", self[index + 1].hasPrefix("test"),
            self[index + 2] + self[index + 3] == "()", !hiding.contains(self[index - 1]),
            let brace = (index + 4..<tokens.count).first(where: { self[$0] == "{" })
        else { return false }
        // Effects may come before the body, and a result that is none.
        let signature = (index + 4..<brace).map { self[$0] }.joined()
        return !signature.includes("->") || ["->Void", "->()"].contains(where: signature.hasSuffix)
    }
}
