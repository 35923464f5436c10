/// Gives Arabic letters the forms that join them, for terminals that only draw what they are sent.
package enum Joining {
    private static let forms: ScalarTable = .init(arabicFormTable, columns: 5)
    /// The isolated form of lam with each kind of alef. The final form is the next scalar.
    private static let ligatures: [Unicode.Scalar: UInt32] = [
        "آ": 0xFEF5, "أ": 0xFEF7, "إ": 0xFEF9, "ا": 0xFEFB,
    ]

    /// One form for each scalar, and `nil` for an alef that has become part of a ligature.
    package static func forms(of scalars: [Unicode.Scalar]) -> [Unicode.Scalar?] {
        // No scalar before the combining marks joins, which spares most lookups.
        let types = scalars.map { $0.value < 0x300 ? JoiningType.none : $0.joiningType }
        // Letters join across vowel marks.
        let letters = scalars.indices.filter { types[$0] != .transparent }
        var shaped: [Unicode.Scalar?] = scalars
        for (place, index) in letters.enumerated() {
            guard shaped[index] != nil, types[index] != .none else { continue }
            let previous = place > 0 ? types[letters[place - 1]] : .none
            let nextIndex = place + 1 < letters.count ? letters[place + 1] : nil
            let next = nextIndex.map { types[$0] } ?? .none
            let joinsPrevious = types[index].joinsPrevious && previous.joinsNext
            let joinsNext = types[index].joinsNext && next.joinsPrevious
            if scalars[index] == "ل", let nextIndex, let ligature = ligatures[scalars[nextIndex]] {
                shaped[index] = Unicode.Scalar(joinsPrevious ? ligature + 1 : ligature)
                shaped[nextIndex] = nil
            } else {
                let column = column(joinsPrevious: joinsPrevious, joinsNext: joinsNext)
                shaped[index] = forms[scalars[index], column] ?? scalars[index]
            }
        }
        return shaped
    }

    /// After the letter, a row of `forms` has its isolated, final, initial and medial form.
    private static func column(joinsPrevious: Bool, joinsNext: Bool) -> Int {
        switch (joinsPrevious, joinsNext) {
        case (false, false): 1
        case (true, false): 2
        case (false, true): 3
        case (true, true): 4
        }
    }
}
