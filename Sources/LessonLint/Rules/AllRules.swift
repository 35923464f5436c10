import LessonShape

extension Rule {
    /// The rules by topic, as the reference page lists them.
    package static let groups: [(title: String, rules: [Rule])] = [
        (
            "Files",
            [
                unreadableFile,
                pastLimit,
                jsonSyntax,
                unescapedCharacter,
                trailingComma,
                jsonComment,
                notALesson,
                draftFault,
            ]
        ),
        ("Drafts", [outOfDate, draftSlip, unreadSetting, missingFile]),
        (
            "Shape",
            [
                duplicateKey,
                missingKey,
                wrongType,
                unknownKey,
                unknownKind,
                emptyText,
                malformedLink,
                unusedIgnore,
            ]
        ),
        (
            "Questions",
            [
                answerOutOfRange, answerContradictsWhy, tooFewOptions, duplicateOption,
                duplicateCorrect, nothingToMatch, answerNotOffered,
            ]
        ),
        (
            "Exercises",
            [
                duplicateItem, tooFewItems, itemWithoutText, textWithoutItem, afterUnknownItem,
                afterCycle,
                afterBrokenByItems, noBugLines, duplicateBugLine, bugLineOutOfRange, bugLineBlank,
                placeholderWithoutBlank, blankWithoutPlaceholder, noRightAnswer, correctNotAnOption,
                severalCorrectWithoutMultiple, duplicateCheckID, practiceID, labelWithoutCheck,
                nothingToCheck,
                invalidCheck,
                solutionKeepsBugLine,
                incompleteExercise,
                constantBesideOr,
            ]
        ),
        (
            "Markup",
            [
                lostMarkup,
                unbalancedTag,
                textReadAsTag,
                badEntity,
                scriptInMarkup,
                controlCharacter,
                directionOverrideInCode,
                figureWithoutDescription,
                skippedHeadingLevel,
                invalidClaim,
            ]
        ),
        (
            "Drift",
            [
                tocMismatch,
                staleCount,
                staleLineReference,
                leftoverTodo,
                buildResidue,
                optionByPosition,
            ]
        ),
        (
            "Site",
            [
                duplicateID,
                idDisagreesWithPath,
                languageDisagreesWithPath,
                deadInternalLink,
                missingLesson,
                unlistedLesson,
                checkpointWithoutSection,
                misplacedLesson,
            ]
        ),
        (
            "Translations",
            [
                notTranslated,
                translatedKeyDiffers,
                translatedCodeDiffers,
                translatedLinkDiffers,
                staleTranslation,
                untranslatedPart,
                lostInTranslation,
                translatedName,
            ]
        ),
        ("Guessability", [guessableAnswers, repeatedQuestion]),
        (
            "House style",
            [
                missingTranslation,
                countOutsideStyle,
                missingPart,
                linkHostNotAllowed,
                bannedPhrase,
            ]
        ),
        (
            "Compile",
            [
                solutionFails,
                starterPasses,
                listedAnswerFails,
                falseClaim,
                brokenSnippet,
                falsePrintsComment,
                skippedTest,
                unsettledOrder,
                unprovedCode,
                weakChecks,
            ]
        ),
        ("Coverage", [unprovedBlock]),
        ("Links", [goneLink, unverifiedLink]),
    ]

    /// The rules that a name stands for: one rule, a group such as `house-style`, `default` or
    /// `all`.
    package static func named(_ name: String) -> [Rule]? {
        if name == "all" { return all }
        if name == "default" { return all.filter(\.isOnByDefault) }
        if let group = groups.first(where: { groupName($0.title) == name }) { return group.rules }
        guard let rule = all.first(where: { $0.name == name }) else { return nil }
        return [rule]
    }

    /// What settings and flags call the group with this title.
    package static func groupName(_ title: String) -> String {
        title.lowercased().split(separator: " ").joined(separator: "-")
    }

    package static var knownNames: [String] {
        all.map(\.name) + groups.map { groupName($0.title) } + ["all", "default"]
    }

    package static let all: [Rule] = groups.flatMap(\.rules)
}
