// Every other module's build waits for this one, and all of Foundation is slow to import.
#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Writes files as Swift string literals: `ContentBundler OUTPUT ROOT NAME…`.
@main
enum ContentBundler {
    static func main() throws {
        let arguments = CommandLine.arguments
        var source = "let bundledFiles: [(path: String, text: StaticString)] = [\n"
        for name in arguments.dropFirst(3) {
            let text = try String(contentsOfFile: arguments[2] + "/" + name, encoding: .utf8)
            // A debug description is the text as Swift spells it.
            source += "    (\(name.debugDescription), \(text.debugDescription)),\n"
        }
        try (source + "]\n").write(toFile: arguments[1], atomically: true, encoding: .utf8)
    }
}
