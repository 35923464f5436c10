import LessonSyntax

/// With more candidates than this, comparing each with every misspelling would stall a run.
private let mostCandidates: Int = 2000

/// "Did you mean …?" where a candidate is near enough, and otherwise the general advice.
func suggestion(
    for text: String, among candidates: some Collection<String>, otherwise advice: String
) -> String {
    guard candidates.count <= mostCandidates else { return advice }
    guard let nearest = text.nearestSpelling(among: candidates) else { return advice }
    return "Did you mean \(nearest.quoted)?"
}

/// "Did you mean …?" where one of a few words is near enough, and otherwise the list of them.
func suggestion(for text: String, amongKnown words: [String]) -> String {
    suggestion(for: text, among: words, otherwise: "Use one of \(words.joined(separator: ", ")).")
}
