import Foundation
import LessonLint
import LessonModel
import LessonSyntax
import LessonWorkspace
import Testing

enum Project {
    static let root = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "../..")
        .standardized.path

    static func text(_ path: String) throws -> String {
        try String(contentsOfFile: root + "/" + path, encoding: .utf8)
    }
    static func fixture(_ name: String) throws -> String { try text("Tests/Fixtures/" + name) }
    static func fixturePath(_ name: String) -> String { root + "/Tests/Fixtures/" + name }
}

/// Real lessons, which lie beside the checkout where they are at hand.
enum Shared {
    static let root = URL(filePath: Project.root).deletingLastPathComponent().path + "/shared"
    static let samples = root + "/samples"
    static let isPresent = FileManager.default.fileExists(atPath: samples)
    static let lessons = FolderWalk([samples + "/en", samples + "/ar"]).inputs.map(\.path)
}

/// A folder that is removed with its owner.
final class Scratch: Sendable {
    let path: String

    init(_ files: [String: String] = [:]) throws {
        path =
            FileManager.default.temporaryDirectory.resolvingSymlinksInPath().path
            + "/lessonkit-test-"
            + UUID().uuidString
        try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
        for (name, text) in files { try write(name, text) }
    }

    deinit { try? FileManager.default.removeItem(atPath: path) }

    @discardableResult func write(_ name: String, _ text: String) throws -> String {
        try write(name, Data(text.utf8))
    }

    @discardableResult func write(_ name: String, _ data: Data) throws -> String {
        let file = URL(filePath: path + "/" + name)
        try FileManager.default.createDirectory(
            at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try data.write(to: file)
        return file.path
    }

    func read(_ name: String) throws -> String {
        try String(contentsOfFile: path + "/" + name, encoding: .utf8)
    }
    func has(_ name: String) -> Bool { FileManager.default.fileExists(atPath: path + "/" + name) }
}

func load(_ text: String) -> LoadedFile {
    LoadedFile(Input(name: "a.json", bytes: Array(text.utf8)))
}
func diagnose(_ text: String) -> [Diagnostic] { Checker().check(load(text)) }
func decode<Value: Decodable>(_ text: String, as type: Value.Type = Value.self) throws -> Value {
    try JSONDecoder().decode(type, from: Data(text.utf8))
}

/// A text without its markers, and where they stood, worked out without the product's help.
func unmark(_ text: String) -> (text: String, spots: [String]) {
    var (plain, spots, line, column) = ("", [String](), 1, 1)
    for scalar in text.unicodeScalars {
        if scalar == Example.marker {
            spots.append("\(line):\(column)")
            continue
        }
        plain.unicodeScalars.append(scalar)
        (line, column) = scalar == "\n" ? (line + 1, 1) : (line, column + 1)
    }
    return (plain, spots)
}

extension Diagnostic {
    var spot: String { "\(line):\(column)" }
}
