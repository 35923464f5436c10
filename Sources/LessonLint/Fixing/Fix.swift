/// Byte edits that mend a fault and leave the rest of the file as it is.
package struct Fix: Sendable, Equatable {
    /// How sure the fix is to be what the author meant.
    package enum Safety: Sendable {
        case safe
        /// Probably what was meant, but worth a look.
        case unsafe
    }

    /// New text for some bytes of the file.
    package struct Edit: Sendable, Equatable {
        package let range: Range<Int>
        package let text: String
    }

    package let safety: Safety
    package let edits: [Edit]
}

/// A fix as a rule states it: new text for each place. Inside a string, the text is escaped for
/// the rule.
package struct Mend: Sendable {
    let safety: Fix.Safety
    let edits: [(place: Place, text: String)]

    static func safe(_ place: Place, _ text: String) -> Mend {
        Mend(safety: .safe, edits: [(place, text)])
    }

    static func unsafe(_ place: Place, _ text: String) -> Mend {
        Mend(safety: .unsafe, edits: [(place, text)])
    }
}
