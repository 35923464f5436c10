import LessonSyntax
import LessonWorkspace

/// Applies fixes, again and again until they settle.
package enum Fixer {
    /// A file's new text, and how many faults went.
    package struct Result: Sendable {
        package let text: [UInt8]
        package let fixed: Int
    }

    private typealias Settled = (file: LoadedFile, faults: [Diagnostic])

    /// Ends fixes that would undo each other for ever.
    private static let mostRounds: Int = 10

    /// `nil` if nothing changes.
    package static func fix(_ file: LoadedFile, with settings: Settings, allowingUnsafe: Bool)
        -> Result?
    {
        let original = Checker().check(file, with: settings)
        let allowed: [Fix.Safety] = allowingUnsafe ? [.safe, .unsafe] : [.safe]
        var settled = settle((file, original), with: settings) { fault in
            allowed.contains { $0 == fault.fix?.safety }
        }
        if hasNewFaults(settled.faults, comparedWith: original) {
            settled = settleRuleByRule((file, original), with: settings, allowing: allowed)
        }
        let text = settled.file.written.bytes
        guard text != file.written.bytes else { return nil }
        return Result(text: text, fixed: original.count - settled.faults.count)
    }

    /// Leaves out the fixes of each rule that bring up another fault, and makes the rest.
    private static func settleRuleByRule(
        _ start: Settled, with settings: Settings, allowing safeties: [Fix.Safety]
    ) -> Settled {
        var best = start
        for _ in 0..<mostRounds {
            let before = best.file.written.bytes
            for safety in safeties {
                for rule in best.faults.filter({ $0.fix?.safety == safety }).map(\.rule)
                    .withoutRepeats
                {
                    let next = settle(best, with: settings) {
                        $0.rule == rule && $0.fix?.safety == safety
                    }
                    if !hasNewFaults(next.faults, comparedWith: start.faults) { best = next }
                }
            }
            if best.file.written.bytes == before { break }
        }
        return best
    }

    private static func settle(
        _ start: Settled, with settings: Settings, fixing isWanted: (Diagnostic) -> Bool
    ) -> Settled {
        var (file, faults) = start
        for _ in 0..<mostRounds {
            let fixes = trustworthy(among: faults, in: file).filter(isWanted).compactMap(\.fix)
                .filter { !$0.edits.isEmpty }
            guard !fixes.isEmpty else { break }
            file = LoadedFile(file.input.holding(apply(fixes, to: file.written.bytes)))
            faults = Checker().check(file, with: settings)
        }
        return (file, faults)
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
