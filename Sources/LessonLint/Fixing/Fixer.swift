import LessonSyntax
import LessonWorkspace

/// Applies fixes, again and again until they settle.
package enum Fixer {
    /// A file's new text, and how many faults went.
    package struct Result: Sendable {
        package let text: [UInt8]
        package let fixed: Int
    }

    /// Ends fixes that would undo each other for ever.
    private static let mostRounds: Int = 10

    /// `nil` if nothing changes.
    package static func fix(_ file: LoadedFile, with settings: Settings, allowingUnsafe: Bool)
        -> Result?
    {
        let original = Checker().check(file, with: settings)
        var current = file
        var remaining = original
        for _ in 0..<mostRounds {
            let fixes =
                trustworthy(among: remaining, in: current)
                .compactMap(\.fix)
                .filter { !$0.edits.isEmpty && (allowingUnsafe || $0.safety == .safe) }
            guard !fixes.isEmpty else { break }
            let text = apply(fixes, to: current.written.bytes)
            current = LoadedFile(file.input.holding(text))
            remaining = Checker().check(current, with: settings)
        }
        let text = current.written.bytes
        guard text != file.written.bytes else { return nil }
        if hasNewFaults(remaining, comparedWith: original) {
            // The safe fixes alone may still do no harm.
            return allowingUnsafe ? fix(file, with: settings, allowingUnsafe: false) : nil
        }
        return Result(text: text, fixed: original.count - remaining.count)
    }

    /// Where reading was a guess, nothing is certain enough to build on but the missing comma.
    private static func trustworthy(among faults: [Diagnostic], in file: LoadedFile) -> [Diagnostic]
    {
        if file.isUsable { return faults }
        guard file.document.root != nil else { return [] }
        return faults.filter { $0.rule == Rule.jsonSyntax.name }
    }

    private static func hasNewFaults(_ after: [Diagnostic], comparedWith before: [Diagnostic])
        -> Bool
    {
        let earlier = Dictionary(grouping: before, by: \.rule)
        return Dictionary(grouping: after, by: \.rule).contains { rule, faults in
            faults.count > earlier[rule, default: []].count
        }
    }

    private static func apply(_ fixes: [Fix], to text: [UInt8]) -> [UInt8] {
        let edits = separateEdits(of: fixes, inTextOfLength: text.count)
        var result: [UInt8] = []
        var offset = 0
        for edit in edits.sorted(by: { $0.range.lowerBound < $1.range.lowerBound }) {
            result += text[offset..<edit.range.lowerBound]
            result += edit.text.utf8
            offset = edit.range.upperBound
        }
        return result + text[offset...]
    }

    /// A fix that overlaps an earlier one waits for the next round.
    private static func separateEdits(of fixes: [Fix], inTextOfLength length: Int) -> [Fix.Edit] {
        var isTaken = Array(repeating: false, count: length + 1)
        var edits: [Fix.Edit] = []
        for fix in fixes {
            let touched = fix.edits.map(\.claimedBytes).joined()
            guard !touched.contains(where: { isTaken[$0] }) else { continue }
            for offset in touched { isTaken[offset] = true }
            edits += fix.edits
        }
        return edits
    }
}

extension Fix.Edit {
    /// An insertion claims the byte after it, so that two at one spot overlap.
    fileprivate var claimedBytes: Range<Int> {
        range.isEmpty ? range.lowerBound..<range.lowerBound + 1 : range
    }
}

extension [Diagnostic] {
    /// Without those of a file that cannot be read for certain, even once it is fixed.
    package var withinReachOfFixes: [Diagnostic] {
        let blocking = [Rule.jsonSyntax.name, Rule.draftFault.name]
        let stuck = Set(filter { blocking.contains($0.rule) && $0.fix == nil }.map(\.path))
        return filter { !stuck.contains($0.path) }
    }
}
