import LessonLint
import LessonPlatform
import LessonSyntax
import LessonWorkspace

/// All that the server knows. It takes messages in and puts messages out, and does no more.
package struct Session: Sendable {
    /// A file that is open in the editor.
    struct Document: Sendable {
        let uri: String
        let path: String
        var version: Int?
        var text: EditorText
        /// What `--compile` found when it was saved. The next edit clears it.
        var proved: [Diagnostic] = []
    }

    /// A saved file whose code is to be proved.
    struct ProofRequest: Sendable {
        let key: String
        let bytes: [UInt8]
        let subject: Checker.Subject
    }

    private(set) var isShutDown: Bool = false
    private(set) var hasExited: Bool = false
    var encoding: EditorText.Encoding = .utf16
    var check: LiveCheck = .init(folders: [])
    /// By absolute path, as is `published`.
    var documents: [String: Document] = [:]
    var published: [String: (uri: String, diagnostics: [Diagnostic])] = [:]
    /// The documents whose editor waits for diagnostics, even if they are the same as before.
    var edited: Set<String> = []
    var needsCheck: Bool = false

    private let version: String
    private var provesOnSave: Bool
    private var isInitialized: Bool = false
    private var clientWatchesFiles: Bool = false
    private var outbox: [UInt8] = []
    private var proofRequests: [ProofRequest] = []

    package init(version: String, provesOnSave: Bool) {
        self.version = version
        self.provesOnSave = provesOnSave
    }

    package mutating func receive(_ frame: MessageReader.Frame) {
        guard case .content(let content) = frame else {
            let limit = MessageReader.longestMessage >> 20
            let error = RequestError(
                .parseError, "the message is larger than the limit of \(limit) MB")
            return send(.response(id: .null, .failure(error)))
        }
        let document = JSONDocument(SourceText(decoding: content))
        guard let message = document.root, document.faults.isEmpty else {
            return send(.response(id: .null, .failure(.init(.parseError, "this is not JSON"))))
        }
        let id = message["id"].exists ? JSONValue(message["id"]) : nil
        guard let name = message["method"].string else {
            // An answer to a request of ours needs no reply.
            guard !message["result"].exists, !message["error"].exists else { return }
            let error = RequestError(.invalidRequest, "the method is missing")
            return send(.response(id: id ?? .null, .failure(error)))
        }
        let result = Result { () throws(RequestError) in
            guard let method = Method(rawValue: name) else {
                throw RequestError(.methodNotFound, "unknown method \(name.abridged().quoted)")
            }
            return try perform(method, with: message["params"])
        }
        // Each request is answered before the next message is read, so none is left to cancel.
        if let id { send(.response(id: id, result)) }
    }

    package mutating func takeOutbox() -> [UInt8] {
        defer { outbox = [] }
        return outbox
    }

    mutating func send(_ message: Message) {
        outbox += message.bytes
    }

    private mutating func perform(_ method: Method, with parameters: JSONNode) throws(RequestError)
        -> JSONValue
    {
        if method != .exit {
            guard !isShutDown else {
                throw RequestError(.invalidRequest, "the server is shut down")
            }
            guard isInitialized || method == .initialize else {
                throw RequestError(.notInitialized, "initialize comes first")
            }
        }
        switch method {
        case .initialize: return initialize(with: parameters)
        case .initialized: start()
        case .shutdown: isShutDown = true
        case .exit: hasExited = true
        case .didOpen: try open(parameters["textDocument"])
        case .didChange: try change(parameters)
        case .didSave: try save(parameters["textDocument"])
        case .didClose: try close(parameters["textDocument"])
        case .didChangeFiles: noteChangesOnDisk()
        case .codeAction:
            return try editor(for: parameters)?.actions(in: parameters["range"]) ?? .array([])
        case .formatting: return try editor(for: parameters)?.formatting ?? .null
        case .symbols: return try editor(for: parameters)?.symbols ?? .array([])
        case .hover: return try editor(for: parameters)?.hover(at: parameters["position"]) ?? .null
        case .completion:
            return try editor(for: parameters)?.completions(at: parameters["position"])
                ?? .array([])
        case .definition:
            let location = try editor(for: parameters)?.definition(at: parameters["position"])
            return location.map { json(of: $0) } ?? .null
        }
        return .null
    }

    // MARK: Starting

    private mutating func initialize(with parameters: JSONNode) -> JSONValue {
        let uris = parameters["workspaceFolders"].values.map { $0["uri"] }
        let folders = (uris.isEmpty ? [parameters["rootUri"]] : uris).compactMap(
            \.string?.pathOfURI)
        check = LiveCheck(folders: folders)

        let capabilities = parameters["capabilities"]
        let offered = capabilities["general"]["positionEncodings"].values.compactMap(\.string)
        encoding = offered.compactMap(EditorText.Encoding.init).first ?? .utf16
        let watching = capabilities["workspace"]["didChangeWatchedFiles"]
        clientWatchesFiles = watching["dynamicRegistration"].boolean == true
        provesOnSave =
            provesOnSave || parameters["initializationOptions"]["compile"].boolean == true
        isInitialized = true

        // Some editors count lines otherwise than the protocol does, at a lone carriage return.
        // Their partial edits would land on the wrong line, and formatting would then save that.
        let wholeTextSync = 1
        let offer = JSONValue.members([
            "positionEncoding": .string(encoding.rawValue),
            "textDocumentSync": .members([
                "openClose": .boolean(true), "change": .integer(wholeTextSync),
                "save": .boolean(true),
            ]),
            "codeActionProvider": .boolean(true),
            "documentFormattingProvider": .boolean(true),
            "documentSymbolProvider": .boolean(true),
            "hoverProvider": .boolean(true),
            "completionProvider": .members([
                "triggerCharacters": .array([.string("\""), .string("/")])
            ]),
            "definitionProvider": .boolean(true),
        ])
        let server = JSONValue.members(["name": .string("lesson"), "version": .string(version)])
        return .members(["capabilities": offer, "serverInfo": server])
    }

    private mutating func start() {
        needsCheck = true
        guard clientWatchesFiles else { return }
        let pattern = "**/*.{\(String.contentExtensions.joined(separator: ","))}"
        let watchers = JSONValue.array([.members(["globPattern": .string(pattern)])])
        let registration = JSONValue.members([
            "id": .string("files"),
            "method": .string(Method.didChangeFiles.rawValue),
            "registerOptions": .members(["watchers": watchers]),
        ])
        send(
            .request(
                "client/registerCapability", .members(["registrations": .array([registration])])))
    }

    // MARK: Documents

    private mutating func open(_ item: JSONNode) throws(RequestError) {
        guard let uri = item["uri"].string, let path = uri.pathOfURI, let text = item["text"].string
        else { throw RequestError(.invalidParams, "a file's URI and its text are needed") }
        let document = Document(
            uri: uri, path: path, version: item["version"].integer,
            text: EditorText(Array(text.utf8), encoding: encoding))
        store(document, as: key(of: path))
    }

    private mutating func change(_ parameters: JSONNode) throws(RequestError) {
        guard let key = try key(of: parameters["textDocument"]), var document = documents[key]
        else {
            return
        }
        for change in parameters["contentChanges"].values {
            guard let text = change["text"].string else { continue }
            var bytes = document.text.bytes
            let range = document.text.offsets(of: change["range"]) ?? bytes.indices
            bytes.replaceSubrange(range, with: text.utf8)
            document.text = EditorText(bytes, encoding: encoding)
        }
        document.version = parameters["textDocument"]["version"].integer
        document.proved = []
        store(document, as: key)
    }

    private mutating func store(_ document: Document, as key: String) {
        documents[key] = document
        check.setText(document.text.bytes, at: document.path)
        edited.insert(key)
        needsCheck = true
    }

    private mutating func close(_ item: JSONNode) throws(RequestError) {
        guard let key = try key(of: item), let document = documents.removeValue(forKey: key) else {
            return
        }
        check.setText(nil, at: document.path)
        needsCheck = true
    }

    private mutating func save(_ item: JSONNode) throws(RequestError) {
        noteChangesOnDisk()
        publishChanges()
        guard provesOnSave, let key = try key(of: item), let document = documents[key],
            let subject = check.subject(at: document.path)
        else { return }
        proofRequests.append(ProofRequest(key: key, bytes: document.text.bytes, subject: subject))
    }

    private mutating func noteChangesOnDisk() {
        check.noteChangesOnDisk()
        needsCheck = true
    }

    /// `nil` for a file that is not open, or is none of ours.
    private mutating func editor(for parameters: JSONNode) throws(RequestError) -> Editor? {
        publishChanges()
        guard let key = try key(of: parameters["textDocument"]), let document = documents[key],
            let subject = check.subject(at: document.path)
        else { return nil }
        return Editor(
            document: document, subject: subject, diagnostics: published[key]?.diagnostics ?? [],
            check: check)
    }

    /// `nil` for a document that is no file.
    private func key(of item: JSONNode) throws(RequestError) -> String? {
        guard let uri = item["uri"].string else {
            throw RequestError(.invalidParams, "the document's URI is missing")
        }
        return uri.pathOfURI.map(key)
    }

    func key(of path: String) -> String { check.key(of: path) }

    // MARK: Proofs

    mutating func takeProofRequests() -> [ProofRequest] {
        defer { proofRequests = [] }
        return proofRequests
    }

    /// Whether the text is still as it was saved.
    func isWanted(_ request: ProofRequest) -> Bool {
        !isShutDown && documents[request.key]?.text.bytes == request.bytes
    }

    mutating func finish(_ request: ProofRequest, with diagnostics: [Diagnostic], failure: String?)
    {
        guard isWanted(request) else { return }
        if let failure {
            let warning = 2
            let details = JSONValue.members([
                "type": .integer(warning), "message": .string(failure),
            ])
            send(.notification("window/showMessage", details))
        }
        documents[request.key]?.proved = check.newFaults(among: diagnostics, of: request.subject)
        edited.insert(request.key)
        needsCheck = true
        publishChanges()
    }
}
