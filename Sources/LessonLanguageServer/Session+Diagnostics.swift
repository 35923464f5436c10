import LessonLint
import LessonSyntax
import LessonWorkspace

extension Session {
    /// Checks, and tells the client of each file whose faults are other than it knows.
    package mutating func publishChanges() {
        guard needsCheck, !isShutDown else { return }
        needsCheck = false
        var found = faultsByFile()
        for (key, document) in documents where !document.proved.isEmpty {
            found[key, default: (document.path, [])].diagnostics += document.proved
        }
        for key in Set(found.keys).union(published.keys).union(edited).sorted() {
            let diagnostics = found[key]?.diagnostics ?? []
            let known = published[key]?.diagnostics ?? []
            let isSame = known.elementsEqual(diagnostics) {
                $0 == $1 && $0.location.range == $1.location.range
            }
            guard !isSame || edited.contains(key),
                let uri = documents[key]?.uri ?? found[key]?.path.asFileURI ?? published[key]?.uri
            else { continue }
            // Through a link, the editor may open a file under another name than it was found by.
            if let old = published[key]?.uri, old != uri { publish([], at: old, key: key) }
            publish(diagnostics, at: uri, key: key)
        }
        edited = []
    }

    /// A `Location` of the protocol.
    ///
    /// - Parameter known: The text of its file, if that is at hand.
    func json(of location: Location, in known: EditorText? = nil) -> JSONValue {
        let key = key(of: location.path)
        return .members([
            "uri": .string(documents[key]?.uri ?? location.path.asFileURI),
            "range": (known ?? text(of: key)).json(of: location.range),
        ])
    }

    /// By absolute path. Settings that cannot be used have their own faults shown in their place.
    private mutating func faultsByFile() -> [String: (path: String, diagnostics: [Diagnostic])] {
        var found: [String: (path: String, diagnostics: [Diagnostic])] = [:]
        do {
            for (subject, diagnostics) in try check.findFaults().reports where !diagnostics.isEmpty
            {
                found[key(of: subject.input.path)] = (subject.input.path, diagnostics)
            }
        } catch {
            for diagnostic in error.diagnostics {
                found[key(of: diagnostic.path), default: (diagnostic.path, [])].diagnostics
                    .append(diagnostic)
            }
        }
        return found
    }

    private mutating func publish(_ diagnostics: [Diagnostic], at uri: String, key: String) {
        published[key] = diagnostics.isEmpty ? nil : (uri, diagnostics)
        let ownText = text(of: key)
        // Thousands of faults may point at one original, which is read once.
        var relatedTexts: [String: EditorText] = [:]
        for path in Set(diagnostics.compactMap(\.related?.path)) {
            relatedTexts[path] = text(of: self.key(of: path))
        }
        let parameters = JSONValue.members([
            "uri": .string(uri),
            "version": documents[key]?.version.map(JSONValue.integer),
            "diagnostics": .array(
                diagnostics.map { json(of: $0, in: ownText, relatedTexts: relatedTexts) }),
        ])
        send(.notification("textDocument/publishDiagnostics", parameters))
    }

    private func json(
        of diagnostic: Diagnostic, in text: EditorText, relatedTexts: [String: EditorText]
    ) -> JSONValue {
        let severity =
            switch diagnostic.severity {
            case .error: 1
            case .warning: 2
            case .note: 3
            }
        let related = diagnostic.related.map { location in
            JSONValue.members([
                "location": json(of: location, in: relatedTexts[location.path]),
                "message": .string("Compare this."),
            ])
        }
        return .members([
            "range": text.json(of: diagnostic.location.range),
            "severity": .integer(severity),
            "code": .string(diagnostic.rule),
            "source": .string("lesson"),
            "message": .string("\(diagnostic.message)\n\(diagnostic.help)"),
            "relatedInformation": related.map { .array([$0]) },
        ])
    }

    private func text(of key: String) -> EditorText {
        if let document = documents[key] { return document.text }
        let bytes = (try? check.files.input(at: key).read()) ?? []
        return EditorText(SourceText(decoding: bytes).bytes, encoding: encoding)
    }
}
