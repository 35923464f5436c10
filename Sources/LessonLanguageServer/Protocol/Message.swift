import LessonSyntax

/// Why a request gets no result.
struct RequestError: Error {
    /// The numbers of JSON-RPC and of the protocol.
    enum Code: Int {
        case parseError = -32700
        case invalidRequest = -32600
        case methodNotFound = -32601
        case invalidParams = -32602
        case notInitialized = -32002
    }

    let code: Code
    let message: String

    init(_ code: Code, _ message: String) {
        self.code = code
        self.message = message
    }
}

/// What a client can ask or tell the server.
enum Method: String {
    case initialize, initialized, shutdown, exit
    case didOpen = "textDocument/didOpen"
    case didChange = "textDocument/didChange"
    case didSave = "textDocument/didSave"
    case didClose = "textDocument/didClose"
    case didChangeFiles = "workspace/didChangeWatchedFiles"
    case codeAction = "textDocument/codeAction"
    case formatting = "textDocument/formatting"
    case symbols = "textDocument/documentSymbol"
    case hover = "textDocument/hover"
    case completion = "textDocument/completion"
    case definition = "textDocument/definition"
}

/// What the server sends.
enum Message {
    case response(id: JSONValue, Result<JSONValue, RequestError>)
    case notification(String, JSONValue)
    /// No answer is waited for, so the method is also the id.
    case request(String, JSONValue)

    /// With its header.
    var bytes: [UInt8] {
        let content = JSONValue.object([.init("jsonrpc", .string("2.0"))] + members).compact
        return Array("Content-Length: \(content.utf8.count)\r\n\r\n\(content)".utf8)
    }

    private var members: [JSONValue.Member] {
        switch self {
        case .response(let id, .success(let result)):
            return [.init("id", id), .init("result", result)]
        case .response(let id, .failure(let error)):
            let details = JSONValue.members([
                "code": .integer(error.code.rawValue), "message": .string(error.message),
            ])
            return [.init("id", id), .init("error", details)]
        case .notification(let method, let parameters):
            return [.init("method", .string(method)), .init("params", parameters)]
        case .request(let method, let parameters):
            return [.init("id", .string(method))] + Self.notification(method, parameters).members
        }
    }
}

extension String {
    /// The path that a `file:` URI names.
    var pathOfURI: String? {
        guard hasPrefix("file:") else { return nil }
        let rest = dropFirst("file:".count)
        let path = rest.hasPrefix("//") ? rest.dropFirst(2).drop { $0 != "/" } : rest
        return path.hasPrefix("/") ? String(path).percentDecoded : nil
    }

    var asFileURI: String { "file://" + percentEncoded(keeping: "/-._~") }
}
