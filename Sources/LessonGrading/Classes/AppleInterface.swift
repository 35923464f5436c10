import LessonSyntax

/// An app's views cannot be built where there is no SwiftUI, and its other files can.
enum AppleInterface {
    /// Each with the start of its names.
    private static let frameworks: [(module: String, prefix: String)] = [
        ("UIKit", "UI"), ("AppKit", "NS"), ("Cocoa", "NS"),
    ]

    /// The starts of names that look like an interface's, and are Swift's or Foundation's.
    private static let portableNames: [String] = [
        "UInt", "NSArray", "NSDate", "NSDecimal", "NSDictionary", "NSError", "NSLock", "NSLog",
        "NSMutable", "NSNotFound", "NSNull", "NSNumber", "NSObject", "NSRange", "NSRegular",
        "NSSet", "NSString",
    ]

    static func isNeeded(by file: Submission.File, evenInsideIf: Bool) -> Bool {
        let code = SwiftText(SourceText(decoding: file.bytes).string)
        let conditions = BuildConditions(of: code)
        let imports = code.imports.filter { evenInsideIf || !conditions.apply(to: $0.keyword) }
        let modules = Set(imports.map(\.module))
        if modules.contains("SwiftUI") { return true }
        // A playground starts with such an import, whether or not it shows anything.
        let words = code.tokens.filter { $0.kind == .word }.map(\.text)
        return frameworks.contains { module, prefix in
            modules.contains(module)
                && words.contains { word in
                    word.hasPrefix(prefix) && word != module
                        && !portableNames.contains(where: word.hasPrefix)
                }
        }
    }
}
