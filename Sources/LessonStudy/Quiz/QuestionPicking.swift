import LessonModel

extension QuizAttempt.Options {
    /// Whether only some of a quiz is asked.
    var asksAPart: Bool { sampleSize != nil || !tags.isEmpty }

    /// The places of the items to ask, in the order in which to ask them.
    ///
    /// A part of a quiz has only questions. In a whole one, the exercise stays last.
    func pick(from items: [Item], seed: UInt64) -> [Int] {
        // Another stream than the options', so that `seed` shuffles those as it does in a whole quiz.
        var random = SeededRandom(seed: ~seed)
        var questions = items.indices.filter { items[$0].question != nil }
        if !tags.isEmpty {
            let wanted = Set(tags.map { $0.lowercased() })
            questions.removeAll { place in
                let own = items[place].question?.tags ?? []
                return !own.contains { wanted.contains($0.lowercased()) }
            }
        }
        if let sampleSize {
            // A question that cannot be asked would make the sample smaller than it says.
            let askable = random.shuffle(questions).lazy.filter { items[$0].problems.isEmpty }
            questions = askable.prefix(max(sampleSize, 0)).sorted()
        }
        if shufflesQuestions { questions = random.shuffle(questions) }
        return asksAPart
            ? questions : questions + items.indices.filter { items[$0].exercise != nil }
    }
}
