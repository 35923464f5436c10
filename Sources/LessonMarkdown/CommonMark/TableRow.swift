import LessonSyntax

/// The lines of one of GitHub's tables.
enum TableRow {
    static func cells(in line: ArraySlice<TracedByte>) -> [Traced] {
        let text: ArraySlice<TracedByte> = line.trimmed
        var cells: [Traced] = [[]]
        for index in text.indices.dropFirst(text.first?.byte == UInt8(ascii: "|") ? 1 : 0) {
            if text[index].byte == "|", text[at: index - 1] != "\\" {
                cells.append([])
            } else if !text.has("\\|", at: index) {
                cells[cells.count - 1].append(text[index])
            }
        }
        return (cells.last?.isEmpty == true ? cells.dropLast() : cells).map { Traced($0.trimmed) }
    }

    /// `nil` unless the line is the row of dashes under a header.
    static func alignments(in line: ArraySlice<TracedByte>) -> [String?]? {
        guard line.allSatisfy({ $0.byte.isOne(of: "|:- \t") }) else { return nil }
        var alignments: [String?] = []
        for cell in cells(in: line) {
            let (left, right): (Bool, Bool) = (cell[at: 0] == ":", cell[at: cell.count - 1] == ":")
            let dashes: ArraySlice<TracedByte> = cell.dropFirst(left ? 1 : 0).dropLast(right ? 1 : 0)
            guard !dashes.isEmpty, dashes.allSatisfy({ $0.byte == "-" }) else { return nil }
            alignments.append(left && right ? "center" : left ? "left" : right ? "right" : nil)
        }
        return alignments.isEmpty ? nil : alignments
    }
}
