import LessonSyntax

extension SwiftSubmission {
    /// Modules that a playground or a Mac has. Foundation, which is always imported, has what a
    /// lesson's code needs of them.
    private static let foreignModules: Set<String> = [
        "UIKit", "Cocoa", "AppKit", "CoreGraphics", "Darwin", "Glibc", "PlaygroundSupport",
    ]

    #if canImport(Darwin)
        private static let systemModule: (own: String, foreign: String) = ("Darwin", "Glibc")
    #else
        // The space keeps every later column in its place.
        private static let systemModule: (own: String, foreign: String) = (" Glibc", "Darwin")
    #endif

    /// The edits without which right code could not stand in our program.
    var adaptations: [SwiftText.Edit] {
        var edits: [SwiftText.Edit] = []
        let declaresSystemName = declarations.contains { $0.name == Self.systemModule.foreign }
        for (index, token) in tokens.enumerated() where token.kind == .word {
            switch token.text {
            case "@main":
                // Our entry point, in another file, has to see the type.
                let modifiers = (index..<tokens.count).prefix {
                    !SwiftText.typeOpeners.contains(code[$0])
                }
                let hiding = modifiers.filter { code[$0].hasSuffix("private") }
                edits += ([index] + hiding).map { code.blanking($0..<$0 + 1) }
            case "import":
                if let range = foreignImport(at: index) {
                    edits.append(code.blanking(range))
                } else if ["internal", "private", "fileprivate"].contains(code[index - 1]) {
                    // Our own import of the same module states no access, and the two would clash.
                    edits.append(code.blanking(index - 1..<index))
                }
            case Self.systemModule.foreign where code[index + 1] == "." && !declaresSystemName:
                guard code[index - 1] != "." else { continue }
                edits.append(SwiftText.Edit(range: token.range, replacement: Self.systemModule.own))
            default: break
            }
        }
        return edits
    }

    /// The whole of an import such as `@preconcurrency import func Darwin.C.sqrt`.
    private func foreignImport(at keyword: Int) -> Range<Int>? {
        var last = keyword + (Self.declarationKeywords.contains(code[keyword + 1]) ? 2 : 1)
        guard Self.foreignModules.contains(code[last]) || isOwnTarget(code[last]) else {
            return nil
        }
        while code[last + 1] == ".", last + 2 < tokens.count { last += 2 }
        var first = keyword
        while !code.startsLine(first), tokens[first - 1].kind == .word { first -= 1 }
        // A lone semicolon is an error.
        return first..<last + (code[last + 1] == ";" ? 2 : 1)
    }

    /// A package's targets are all built as one module here.
    private func isOwnTarget(_ name: String) -> Bool {
        (otherParts + [mainPart]).contains { $0.name?.includes("Sources/\(name)/") == true }
    }

    /// The edits that let the checks see what code at the end of the learner's own file could.
    var openings: [SwiftText.Edit] {
        let outermost = Set(code.outermost(in: tokens.indices))
        let modifiers = tokens.indices.filter {
            code[$0] == "fileprivate" || (code[$0] == "private" && outermost.contains($0))
        }
        func declaredName(after modifier: Int) -> String {
            let keyword = (modifier..<tokens.count).prefix(8).first {
                Self.declarationKeywords.contains(code[$0])
            }
            return keyword.map { code[$0 + 1] } ?? ""
        }
        // Each of several files may have its own private helper of one name.
        let byName = Dictionary(grouping: modifiers, by: declaredName)
        let opened = byName.values.filter { Set($0.map(partIndex)).count == 1 }.joined()
        return opened.map { modifier in
            let isOfSetter = code[modifier + 1] == "(" && code[modifier + 3] == ")"
            return code.blanking(modifier..<modifier + (isOfSetter ? 4 : 1))
        }
    }

    /// Whether it calls something of its own through `main`, the module that `swiftc` would make.
    var callsThroughMain: Bool {
        let declared = Set(declarations.map(\.name))
        return !declared.contains("main")
            && tokens.indices.contains {
                code[$0] == "main" && code[$0 - 1] != "." && code[$0 + 1] == "."
                    && declared.contains(code[$0 + 2])
            }
    }
}
