import LessonModel
import LessonSyntax

/// Something about a question that not every format can hold.
enum QuestionDetail: CaseIterable {
    case hints, fixedOrder, sample, codeLanguage, caseSensitivity, partnerMarkup
    case otherRightOrders, fill, spotBug, evenWeights, tags
    case numberInBlank, numberAmongWords, caseInBlank, caseInPartOfBlank
    case media, fileLinks

    /// They point to files, which no bank of ours holds.
    static let lackedByAll: [QuestionDetail] = [.media, .fileLinks]

    /// What a format that lacks it does.
    var loss: String {
        switch self {
        case .hints: "the hints are left out"
        case .fixedOrder: "the options may be shuffled"
        case .sample: "the sample answer is left out"
        case .codeLanguage: "the answer is compared as text, not as code"
        case .caseSensitivity: "case does not count"
        case .partnerMarkup: "the right sides become plain text"
        case .otherRightOrders: "only the listed order is right"
        case .fill: "the fill becomes a cloze, whose answers are compared as text"
        case .spotBug: "the spot-bug becomes a choice among its lines"
        case .evenWeights: "with so many options, partial credit differs a little"
        case .numberInBlank, .numberAmongWords: "the number in the blank is compared as text"
        case .caseInBlank, .caseInPartOfBlank: "case does not count in the blank"
        case .tags: "the tags are left out"
        case .media: "pictures become their descriptions, and players are left out"
        case .fileLinks: "of a link to a file, only the text is kept"
        }
    }

    /// - Parameter common: The same question as a kind that banks know.
    func isPart(of question: Question, common: Question) -> Bool {
        let blanks = common.cloze?.blanks ?? []
        return switch self {
        case .hints: !question.hints.isEmpty
        case .fixedOrder: question.hasFixedOrder
        case .sample: question.sample?.isBlank == false
        case .codeLanguage: question.text?.matcher.isCode == true
        case .caseSensitivity: common.text?.caseCounts == true
        case .partnerMarkup: question.match?.partners.contains { $0.includes("<") } == true
        case .otherRightOrders: question.order?.hasConstraints == true
        case .fill: question.fill != nil
        case .spotBug: question.spotBug != nil
        case .evenWeights:
            if case .multiple(let task) = common.task {
                !task.hasEvenWeights
            } else {
                false
            }
        case .numberInBlank: blanks.contains(where: \.takesNumber)
        case .numberAmongWords:
            blanks.contains { $0.takesNumber && !$0.holdsOnlyNumbers }
        case .caseInBlank: blanks.contains(where: \.caseCountsInPart)
        case .caseInPartOfBlank: blanks.contains { $0.caseCountsInPart && !$0.caseCounts }
        case .tags: !question.tags.isEmpty
        case .media: !question.elements(where: \.isMedia).isEmpty
        case .fileLinks:
            question.elements { $0 == .a }.compactMap { $0[attribute: "href"] }.contains {
                !Cleaner.isPage($0)
            }
        }
    }
}

extension Question {
    var hasFixedOrder: Bool {
        !options.isEmpty && (shuffle == false || OptionLabels(namedIn: options) != nil)
    }

    /// Those in any of its texts.
    fileprivate func elements(where matches: (Tag) -> Bool) -> [HTMLNode] {
        var texts = [q, explanation, sample ?? ""] + hints
        texts += options.flatMap { [$0.text, $0.why] }
        texts += match.map { $0.pairs.map(\.left) + $0.partners } ?? []
        texts += order.map { Array($0.itemText.values) } ?? []
        return texts.filter { $0.includes("<") }.flatMap {
            HTMLDocument($0).elements(where: matches)
        }
    }
}

extension TextTask {
    var caseCounts: Bool { matcher.match("a", against: ["A"]) == .wrongCase }
}
