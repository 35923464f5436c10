import Foundation

/// Writes files as Swift string literals: `ContentBundler OUTPUT ROOT NAME…`.
@main
enum ContentBundler {
    static func main() throws {
        let arguments: [String] = CommandLine.arguments
        var source: String = "let bundledFiles: [(path: String, text: StaticString)] = [\n"
        for name in arguments.dropFirst(3) {
            let text: String = try String(
                contentsOfFile: arguments[2] + "/" + name, encoding: .utf8)
            source += "    (\(literal(name)), \(literal(text))),\n"
        }
        try (source + "]\n").write(toFile: arguments[1], atomically: true, encoding: .utf8)
    }

    private static func literal(_ text: String) -> String {
        var escaped: String = "\""
        for scalar in text.unicodeScalars {
            let isPlain: Bool =
                scalar.value >= 0x20 && scalar.value != 0x7F && scalar != "\"" && scalar != "\\"
            escaped += isPlain ? String(scalar) : "\\u{\(String(scalar.value, radix: 16))}"
        }
        return escaped + "\""
    }
}
