import LessonLanguageServer
import LessonSyntax

/// Plays an editor. The first line is a document, and each other line a message about it.
enum EditorTrial {
    static func run(_ script: String) {
        // A URI of the fuzzer's own would have the server search this machine's folders.
        guard !script.includes("file:"), let document = script.lines.first else { return }
        let name = document.hasPrefix("-") ? "a.md" : "a.json"
        let uri = "file:///lessonkit-fuzzing/en/lessons/\(name)"
        let text = document.replacing(bytes: "¶", with: "\n")
        let item = JSONValue.members(["uri": .string(uri), "text": .string(text)])
        let opening = [
            #"{"id": 0, "method": "initialize", "params": {}}"#,
            #"{"method": "textDocument/didOpen", "params": {"textDocument": \#(item.compact)}}"#,
        ]
        let messages =
            opening
            + script.lines.dropFirst().map {
                $0.replacing(bytes: "$D", with: #""textDocument": {"uri": "\#(uri)"}"#)
            }
        let stream = messages.map { "Content-Length: \($0.utf8.count)\r\n\r\n\($0)" }.joined()

        var session = Session(version: "0", provesOnSave: false)
        var reader = MessageReader()
        // The script itself stands for what is no message.
        for frame in reader.messages(after: Array((stream + script).utf8)) {
            session.receive(frame)
        }
        session.publishChanges()
        for case .content(let reply) in replies(in: session.takeOutbox()) {
            precondition(JSONDocument(SourceText(decoding: reply)).faults.isEmpty)
        }
    }

    private static func replies(in stream: [UInt8]) -> [MessageReader.Frame] {
        var reader = MessageReader()
        return reader.messages(after: stream)
    }
}
