import LessonSyntax

extension String {
    /// For each blank that stands in the text of a string in this code, how that string opens.
    ///
    /// - Parameter answer: A right entry for a blank.
    func quotesAroundBlanks(language: String, answer: (_ blank: Int) -> String) -> [Int: String] {
        let language = CodeLanguage(named: language)
        guard WordSpelling(language: language) == nil else { return [:] }
        let tokens = CodeToken.tokens(of: self, language: language)
        var quotes: [Int: String] = [:]
        for index in tokens.indices {
            guard let string = TemplateString(endOf: tokens[...index], in: language) else {
                continue
            }
            for blank in string.blanksInText(answer: answer) { quotes[blank] = string.opening }
        }
        return quotes
    }
}
