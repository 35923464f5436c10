extension Rule {
    /// The rules by topic, as the reference page lists them.
    package static let groups: [(title: String, rules: [Rule])] = [
        ("Files", [unreadableFile, pastLimit, jsonSyntax, unescapedCharacter, trailingComma, jsonComment, notALesson]),
        ("Shape", [duplicateKey, missingKey, wrongType, unknownKey, unknownKind, emptyText]),
        ("Questions", [answerOutOfRange, answerContradictsWhy, tooFewOptions, duplicateOption]),
        (
            "Exercises",
            [
                duplicateItem, tooFewItems, itemWithoutText, textWithoutItem, afterUnknownItem, afterCycle,
                afterBrokenByItems, noBugLines, duplicateBugLine, bugLineOutOfRange, bugLineBlank,
                placeholderWithoutBlank, blankWithoutPlaceholder, noRightAnswer, correctNotAnOption,
                severalCorrectWithoutMultiple, duplicateCheckID, labelWithoutCheck, nothingToCheck,
            ]
        ),
        ("Markup", [lostMarkup]),
        ("Drift", [tocMismatch]),
    ]

    package static let all: [Rule] = groups.flatMap(\.rules)
}
