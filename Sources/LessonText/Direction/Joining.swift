/// Gives Arabic letters the forms that join them, for terminals that only draw what they are sent.
package enum Joining {
    private static let forms: ScalarTable = ScalarTable(arabicFormTable, columns: 5)
    /// The isolated form of lam with each kind of alef. The final form is the next scalar.
    private static let ligatures: [Unicode.Scalar: UInt32] = ["آ": 0xFEF5, "أ": 0xFEF7, "إ": 0xFEF9, "ا": 0xFEFB]

    /// One form for each scalar, and `nil` for an alef that has become part of a ligature.
    package static func forms(of scalars: [Unicode.Scalar]) -> [Unicode.Scalar?] {
        let types: [JoiningType] = scalars.map { $0.value < 0x300 ? .none : $0.joiningType }
        let letters: [Int] = scalars.indices.filter { types[$0] != .transparent }
        var shaped: [Unicode.Scalar?] = scalars
        for (place, index) in letters.enumerated() where shaped[index] != nil && types[index] != .none {
            let next: Int? = place + 1 < letters.count ? letters[place + 1] : nil
            let joinsPrevious: Bool = place > 0 && types[index].joinsPrevious && types[letters[place - 1]].joinsNext
            let joinsNext: Bool = types[index].joinsNext && next.map { types[$0].joinsPrevious } == true
            if scalars[index] == "ل", let next, next == index + 1, let ligature = ligatures[scalars[next]] {
                (shaped[index], shaped[next]) = (Unicode.Scalar(ligature + (joinsPrevious ? 1 : 0)), nil)
            } else {
                shaped[index] =
                    forms[scalars[index], 1 + (joinsPrevious ? 1 : 0) + (joinsNext ? 2 : 0)] ?? scalars[index]
            }
        }
        return shaped
    }
}
