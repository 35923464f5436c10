import LessonLoading
import LessonSyntax

/// Applies fixes, again and again until they settle.
package enum Fixer {
    /// The file's new text and how many faults went, or `nil` if nothing changes.
    package static func fix(_ file: LoadedFile, with settings: Settings, allowingUnsafe: Bool) -> (
        text: [UInt8], fixed: Int
    )? {
        let original: [Diagnostic] = Checker().check(file, with: settings)
        var (current, diagnostics): (LoadedFile, [Diagnostic]) = (file, original)
        for _ in 0..<10 {
            // Where reading was a guess, nothing is certain enough to build on but the missing comma itself.
            let usable: [Diagnostic] = diagnostics.filter {
                current.isUsable || ($0.rule == Rule.jsonSyntax.name && current.document.root != nil)
            }
            let fixes: [Fix] = usable.compactMap(\.fix).filter {
                !$0.edits.isEmpty && (allowingUnsafe || $0.safety == .safe)
            }
            guard !fixes.isEmpty else { break }
            current = LoadedFile(file.input.holding(apply(fixes, to: current.document.source.bytes)))
            diagnostics = Checker().check(current, with: settings)
        }
        guard current.document.source.bytes != file.document.source.bytes else { return nil }
        let before: [String: [Diagnostic]] = Dictionary(grouping: original, by: \.rule)
        guard Dictionary(grouping: diagnostics, by: \.rule).allSatisfy({ $1.count <= before[$0]?.count ?? 0 }) else {
            return allowingUnsafe ? fix(file, with: settings, allowingUnsafe: false) : nil
        }
        return (current.document.source.bytes, original.count - diagnostics.count)
    }

    /// A fix that overlaps an earlier one waits for the next round.
    private static func apply(_ fixes: [Fix], to text: [UInt8]) -> [UInt8] {
        var isTaken: [Bool] = Array(repeating: false, count: text.count + 1)
        var edits: [Fix.Edit] = []
        for fix in fixes {
            let touched: [Range<Int>] = fix.edits.map {
                $0.range.isEmpty ? $0.range.lowerBound..<$0.range.lowerBound + 1 : $0.range
            }
            guard !touched.joined().contains(where: { isTaken[$0] }) else { continue }
            for offset in touched.joined() { isTaken[offset] = true }
            edits += fix.edits
        }
        var (result, offset): ([UInt8], Int) = ([], 0)
        for edit in edits.sorted(by: { $0.range.lowerBound < $1.range.lowerBound }) {
            result += text[offset..<edit.range.lowerBound] + edit.text.utf8
            offset = edit.range.upperBound
        }
        return result + text[offset...]
    }
}
