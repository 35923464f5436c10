import LessonSyntax

extension SwiftSubmission {
    #if canImport(Darwin)
        private static let systemModule: (own: String, foreign: String) = ("Darwin", "Glibc")
    #else
        // The space keeps every later column in its place.
        private static let systemModule: (own: String, foreign: String) = (" Glibc", "Darwin")
    #endif

    /// The edits without which right code could not stand in our program.
    var adaptations: [SwiftText.Edit] {
        var edits = editsOfImports + code.disfavoring(standIns) + editsOfPlayground
        let declaresSystemName = declarations.contains { $0.name == Self.systemModule.foreign }
        for (index, token) in tokens.enumerated() where token.kind == .word {
            switch token.text {
            case "@main":
                // Our entry point, in another file, has to see the type.
                let modifiers = (index..<tokens.count).prefix {
                    !SwiftKeywords.typeOpeners.contains(code[$0])
                }
                let hiding = modifiers.filter { code[$0].hasSuffix("private") }
                edits += ([index] + hiding).map { code.blanking($0..<$0 + 1) }
            case Self.systemModule.foreign where code[index + 1] == "." && !declaresSystemName:
                guard code[index - 1] != "." else { continue }
                edits.append(SwiftText.Edit(range: token.range, replacement: Self.systemModule.own))
            default: break
            }
        }
        return edits
    }

    private var editsOfImports: [SwiftText.Edit] {
        code.imports.compactMap { line in
            if SwiftText.foreignModules.contains(line.module) || isOwnTarget(line.module) {
                return code.blanking(line.range)
            }
            // Our own import of the same module states no access, and the two would clash.
            let access = line.keyword - 1
            let statesAccess = ["internal", "private", "fileprivate"].contains(code[access])
            return statesAccess ? code.blanking(access..<line.keyword) : nil
        }
    }

    /// A playground's stand-ins for XCTest's assertions must not take their place in the checks.
    var standIns: Set<String> { Set(declarations.map(\.name).filter { $0.hasPrefix("XCT") }) }

    /// A playground sets up its page, and starts its own tests, in ways that only Xcode has.
    private var editsOfPlayground: [SwiftText.Edit] {
        let starts = Set(
            tokens.indices.filter {
                code[$0] == "PlaygroundPage"
                    || (code[$0 + 2] == "defaultTestSuite" && code[$0 + 4] == "run")
            })
        guard !starts.isEmpty else { return [] }
        let statements = code.topLevelItems.filter { starts.contains($0.range.lowerBound) }
        return statements.map { code.blanking($0.range) }
    }

    /// A package's targets are all built as one module here.
    func isOwnTarget(_ name: String) -> Bool {
        // A module has underscores where its folder has dashes.
        (otherParts + [mainPart]).contains {
            $0.name?.replacing(bytes: "-", with: "_").includes("Sources/\(name)/") == true
        }
    }

    /// The edits that let the checks see what code at the end of the learner's own file could.
    var openings: [SwiftText.Edit] {
        let outermost = Set(code.outermost(in: tokens.indices))
        let modifiers = tokens.indices.filter {
            code[$0] == "fileprivate" || (code[$0] == "private" && outermost.contains($0))
        }
        func declaredName(after modifier: Int) -> String {
            let keyword = (modifier..<tokens.count).prefix(8).first {
                SwiftKeywords.declarations.contains(code[$0])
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
