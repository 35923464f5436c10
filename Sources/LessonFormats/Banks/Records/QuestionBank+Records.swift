import LessonSyntax

extension QuestionBank {
    /// Adds the rows of a spreadsheet, or the objects of flat JSON.
    mutating func add(_ records: [Record], answers: AnswerStyle?) throws(BankError) {
        var columnsByHeadings: [[String]: [Column?]] = [:]
        var rows: [QuestionRow] = []
        for record in records {
            let headings = record.cells.map(\.name)
            let columns = columnsByHeadings[headings] ?? Column.all(in: headings)
            columnsByHeadings[headings] = columns
            let row = QuestionRow(record, columns: columns)
            for name in row.unknownColumns {
                let column =
                    name.isBlank ? "a column without a heading" : "the column \(name.quoted)"
                noteOnce("\(column) has no place in a lesson", at: record.line)
            }
            rows.append(row)
        }

        let keys = KeyReader(rows.filter(\.isPicked), given: answers)
        if let counting = keys.counting {
            note(
                "numbers are read as --answers \(counting.style.rawValue), "
                    + "since this answer fits no other way",
                at: counting.line)
        }
        let hasDecimalCommas = rows.contains(where: \.hasDecimalComma)
        for row in rows {
            let right = row.isPicked ? try keys.answers(of: row) : []
            add(at: row.line) { () throws(Unfit) in
                var question = try row.question(rightOptions: right)
                question.changes += row.spreadsheetErrors
                if case .number = question.task {
                    question.changes += row.doubtOfPoint(besideCommas: hasDecimalCommas)
                }
                return question
            }
        }
    }
}
