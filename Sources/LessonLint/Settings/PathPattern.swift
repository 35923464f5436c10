import LessonPlatform

/// A pattern for paths, in which `*` is any part of a name and `**` any folders.
///
/// A pattern that matches a folder covers all that is in it.
struct PathPattern: Sendable {
    private let steps: [String]

    init(_ text: String) {
        steps = text.pathComponents.filter { $0 != "." }
    }

    func covers(_ path: ArraySlice<String>) -> Bool {
        Self.matches(steps[...], path)
    }

    private static func matches(_ pattern: ArraySlice<String>, _ path: ArraySlice<String>) -> Bool {
        guard let step = pattern.first else { return true }
        if step == "**" {
            let rest = pattern.drop { $0 == "**" }
            return (0...path.count).contains { matches(rest, path.dropFirst($0)) }
        }
        guard let name = path.first, fnmatch(step, name, 0) == 0 else { return false }
        return matches(pattern.dropFirst(), path.dropFirst())
    }
}
