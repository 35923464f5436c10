import LessonSyntax

extension QuestionRow {
    /// The options of a row that has them all in one cell, if there is no doubt where each ends.
    static func optionsInOneCell(of record: Record, columns: [Column?])
        -> (heading: String, texts: [String])?
    {
        guard !columns.contains(where: { $0?.optionNumber ?? $0?.distractorNumber != nil }) else {
            return nil
        }
        // A cell of "answers" may as well list the spellings that are accepted.
        let lists = record.cells.filter {
            Column.listsOptions($0.name) && Column(String($0.name.dropLast())) != .answer
        }
        guard lists.count == 1, !lists[0].isStructured else { return nil }
        return options(in: lists[0].text).map { (lists[0].name, $0) }
    }

    private static func options(in cell: String) -> [String]? {
        let lines = cell.lines.filter { !$0.isBlank }
        let parts =
            lines.count > 1
            ? lines : cell.split(separator: "|", omittingEmptySubsequences: false).map(String.init)
        let labelled = parts.compactMap(LetteredLine.init)
        let hasLabels = labelled.map(\.number) == parts.indices.map { $0 + 1 }
        let texts = hasLabels ? labelled.map(\.text) : parts
        let spacedBars = cell.ranges(ofBytes: " | ").count
        let hasBarsOfTwoKinds = spacedBars > 0 && spacedBars != parts.count - 1
        let hasOtherSeparator = cell.includes(";") || (parts.count == 2 && cell.includes(","))
        let mayBePartedOtherwise = lines.count == 1 && (hasBarsOfTwoKinds || hasOtherSeparator)
        // An option may go on over several lines, or have a bar of its own.
        let hasCutOption =
            (!hasLabels && labelled.first?.number == 1) || texts.contains(where: \.isCutOff)
            || mayBePartedOtherwise
            || (lines.count > 1 && lines.contains { $0.first?.isWhitespace == true })
        return texts.count > 1 && !hasCutOption ? texts.map(\.trimmed) : nil
    }
}

extension String {
    fileprivate var isCutOff: Bool {
        isBlank || count(where: "([{".contains) != count(where: ")]}".contains)
    }
}
