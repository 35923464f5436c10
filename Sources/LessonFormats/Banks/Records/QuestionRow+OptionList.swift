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
        // An indented line goes on from the one above it.
        if lines.count > 1, lines.contains(where: { $0.first?.isWhitespace == true }) { return nil }
        guard let parts = lines.count > 1 ? lines : partsBetweenBars(in: cell) else { return nil }

        let labelled = parts.compactMap(LetteredLine.init)
        let hasLabels = labelled.map(\.number) == parts.indices.map { $0 + 1 }
        // With labels on only some parts, an option has been cut in two.
        guard hasLabels || labelled.first?.number != 1 else { return nil }
        let texts = hasLabels ? labelled.map(\.text) : parts
        guard texts.count > 1, !texts.contains(where: \.isCutOff) else { return nil }
        return texts.map(\.trimmed)
    }

    /// `nil` if a bar may be an option's own, or another sign may be what parts them.
    private static func partsBetweenBars(in cell: String) -> [String]? {
        let parts = cell.split(separator: "|", omittingEmptySubsequences: false).map(String.init)
        let spacedBars = cell.ranges(ofBytes: " | ").count
        let hasBarsOfTwoKinds = spacedBars > 0 && spacedBars != parts.count - 1
        let hasOtherSeparator = cell.includes(";") || (parts.count == 2 && cell.includes(","))
        return hasBarsOfTwoKinds || hasOtherSeparator ? nil : parts
    }
}

extension String {
    fileprivate var isCutOff: Bool {
        isBlank || count(where: "([{".contains) != count(where: ")]}".contains)
    }
}
