import Dispatch
import LessonLint
import LessonPlatform
import LessonSyntax

/// `lesson lsp`: serves one editor until it leaves.
package final class LanguageServer: Sendable {
    /// Adds what `--compile` finds to an outcome, and returns what stopped it, if anything did.
    package typealias Prover = @Sendable (inout Checker.Outcome) -> String?

    private static let bytesAtOnce: Int = 1 << 16

    private let session: Locked<Session>
    private let output: Descriptor
    private let prover: Prover
    /// Proofs take seconds, so they run beside the editing.
    private let proofs: DispatchQueue = .init(label: "proofs")

    /// - Parameter provesOnSave: Whether to prove even if the client does not ask for it.
    package init(version: String, provesOnSave: Bool, output: Descriptor, prover: @escaping Prover)
    {
        session = Locked(Session(version: version, provesOnSave: provesOnSave))
        self.output = output
        self.prover = prover
    }

    /// Returns whether the client asked the server to shut down before it left.
    package func serve(_ input: Descriptor) -> Bool {
        var reader = MessageReader()
        while let bytes = try? input.read(upTo: Self.bytesAtOnce), !bytes.isEmpty {
            let messages = reader.messages(after: bytes)
            let hasExited = session.withLock { session in
                for message in messages where !session.hasExited { session.receive(message) }
                // Edits that came together are checked once.
                session.publishChanges()
                flush(&session)
                return session.hasExited
            }
            if hasExited { break }
        }
        return session.withLock { $0.isShutDown }
    }

    private func flush(_ session: inout Session) {
        // If the client is gone, the next read says so.
        try? output.write(session.takeOutbox())
        for request in session.takeProofRequests() {
            proofs.async { self.prove(request) }
        }
    }

    private func prove(_ request: Session.ProofRequest) {
        guard session.withLock({ $0.isWanted(request) }) else { return }
        var outcome = Checker.Outcome(of: request.subject)
        let failure = prover(&outcome)
        session.withLock { session in
            session.finish(request, with: outcome.diagnostics, failure: failure)
            flush(&session)
        }
    }
}
