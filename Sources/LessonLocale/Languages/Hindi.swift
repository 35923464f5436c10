/// All that LessonKit says and understands in Hindi.
struct Hindi: LanguageDefinition {
    var isRightToLeft: Bool { false }
    var wordsPerMinute: Int { 210 }

    /// The InScript layout.
    var keyboard: String { "ौैाीूबहगदजोे्िुपरकतंमनलस" }

    var tellingLetters: ClosedRange<Unicode.Scalar>? { nil }

    var words: Words {
        let ordinals: [WordPattern] = [
            "पहला", "पहले", "दूसरा", "दूसरे", "तीसरा", "तीसरे", "चौथा", "चौथे", "आख़िरी", "आखिरी", "अंतिम", "पिछला", "पिछले",
        ]
        return Words(
            hint: ["संकेत", "पगलू"],
            skip: ["छोड़ें", "छोड़ो", "छोडें", "छोड़े", "छोडो", "ेकगज"],
            quit: ["बंद", "बन्द", "बाहर", "ौहगू"],
            back: ["वापस"],
            edit: ["संपादन"],
            solution: ["हल"],
            reset: ["रीसेट"],
            reread: ["फिर पढ़ें", "फिर पढें"],
            list: ["सूची"],
            run: ["चलाएँ", "चलाएं"],
            play: ["आज़माएँ", "आजमाएँ", "आज़माएं", "आजमाएं"],
            search: ["खोजें", "खोज"],
            yes: ["हाँ", "हां"],
            optionAlphabets: ["कखगघङचछजझञ", "अबसद"],
            correctMarkers: ["सही।"],
            summingPhrases: [
                "उपरोक्त", "उपर्युक्त", "इनमें से कोई नहीं", "इनमें से सभी", "ऊपर के सभी", "ऊपर दिए गए सभी",
                "पहले दोनों", "ये सभी",
                // As they are often typed.
                "इनमें से कोई नही", "इनमे से कोई नही", "इनमे से सभी",
            ],
            questionLabels: ["प्रश्न"],
            errorMentions: ["गलत", "त्रुटि", "कंपाइल", "एरर"],
            bugPlacings: ["बग पंक्ति", "गलती पंक्ति", "बग लाइन", "में बग है"],
            todoNouns: [],
            lineNouns: ["पंक्ति", "पंक्तियों", "पंक्तियाँ", "लाइन"].map(WordPattern.ending),
            singularLineNouns: [],
            lineDeterminers: [],
            lineJoiners: ["और", "या", "संख्या", "नंबर"],
            numberPrefixes: [],
            joinedArticles: [],
            symptomMentions: ["कंपाइलर"],
            outputMentions: ["आउटपुट की"],
            optionReferences: [
                [.word(["विकल्प"]), .label],
                [.word(ordinals), .word(["विकल्प"])],
            ],
            optionClues: ["विकल्प"],
            optionLabels: [],
            optionJoiners: ["और", "या", "तथा", "एवं", "व", "केवल", "दोनों"],
            optionFillers: ["विकल्प", "सही", "हैं", "है"],
            commas: [],
            sentenceEnds: ["।"],
            questionColumns: ["प्रश्न"],
            answerColumns: ["उत्तर", "सहीउत्तर"],
            explanationColumns: ["व्याख्या"],
            optionColumnPrefixes: ["विकल्प"],
            optionListColumns: [],
            whyColumnPrefixes: [],
            distractorColumnPrefixes: [],
            imageColumns: [],
            tagColumns: ["श्रेणी", "विषय"],
            keyJoiners: ["और"],
            nameColumns: ["पूरा नाम", "छात्र का नाम", "विद्यार्थी का नाम", "नाम"],
            givenNameColumns: ["पहला नाम", "प्रथम नाम"],
            surnameColumns: ["उपनाम", "अंतिम नाम"],
            trueOptions: ["सही", "सत्य", "हाँ"],
            falseOptions: ["गलत", "ग़लत", "असत्य", "नहीं"],
            yesAndNo: ["हाँ", "नहीं"]
        )
    }

    func text(of phrase: Phrase) -> String {
        switch phrase {
        case .verbatim(let text): text
        case .titled(let heading, let title): text(of: heading, titled: title)

        // The parts of a lesson and of a course
        case .contents: "विषय-सूची"
        case .figure: "चित्र"
        case .takeaways: "मुख्य बातें"
        case .furtherReading: "आगे पढ़ें"
        case .quiz: "प्रश्नोत्तरी"
        case .exercise: "अभ्यास"
        case .practice: "प्रैक्टिस"
        case .section: "खंड"
        case .glossary: "शब्दावली"
        case .final: "अंतिम परीक्षा"
        case .checkpoint(let section): "खंड-परीक्षा: \(section)"
        case .checkpointHeading: "खंड-परीक्षा"
        case .readingTime(let minutes): "पढ़ने में \(minutes) मिनट"
        case .example(let number): "उदाहरण \(number)"
        case .prints: "यह छापता है:"
        case .meantToFail: "यह कोड जान-बूझकर ऐसा है कि कंपाइल नहीं होता।"

        // The titles of callouts
        case .tip: "सुझाव"
        case .note: "ध्यान दें"
        case .commonMistake: "आम ग़लती"
        case .why: "क्यों"

        // The parts of a question and of an exercise
        case .questionHeading: "प्रश्न"
        case .answerHeading: "उत्तर"
        case .question(let number, let count): "प्रश्न \(number) / \(count)"
        case .steps: "चरण"
        case .options: "विकल्प"
        case .bug: "गलती"
        case .blanks: "खाली जगहें"
        case .starter: "शुरुआती कोड"
        case .solution: "हल"
        case .checks: "जाँचें"
        case .tests: "टेस्ट"
        case .hints: "संकेत"
        case .explanation: "व्याख्या"
        case .pairs: "जोड़े"
        case .number: "संख्या"
        case .sample: "नमूना उत्तर"
        case .partners: "जोड़ीदार"
        case .yourAnswer: "आपका उत्तर"
        case .rightAnswer: "सही उत्तर"
        case .answers: "उत्तर"
        case .or: "या"
        case .rightOrder: "सही क्रम"
        case .oneRightOrder: "एक सही क्रम"
        case .bugLines(let lines): bugLines(lines.sorted().map(String.init))
        case .noKey: "उत्तर-कुंजी में गड़बड़ी है।"

        // Asking
        case .commands: "आप कभी भी लिख सकते हैं: संकेत, छोड़ें, बंद"
        case .nothingToAsk: "इस पाठ में न कोई प्रश्न है, न अभ्यास।"
        case .pickOne(let count): "1 से \(count) तक कोई संख्या लिखें।"
        case .pickSeveral(let count):
            "हर सही विकल्प की संख्या (1 से \(count)) लिखें, बीच में स्पेस देकर।"
        case .markSeveral: "हर लागू होने वाले पर निशान लगाएँ।"
        case .arrange(let count):
            "1 से \(count) तक की संख्याएँ सही क्रम में लिखें, हर एक को एक बार, बीच में स्पेस देकर।"
        case .findLines(let count, isSeveral: true):
            "गलती वाली पंक्तियों की संख्याएँ (1 से \(count)) लिखें, बीच में स्पेस देकर।"
        case .findLines(let count, isSeveral: false):
            "गलती वाली पंक्ति की संख्या (1 से \(count)) लिखें।"
        case .pickLetter(let first, let last): "\(first) से \(last) तक का कोई अक्षर लिखें।"
        case .pickLetters: "हर सही विकल्प का अक्षर लिखें, बीच में खाली जगह छोड़कर।"
        case .typeText: "अपना उत्तर लिखें।"
        case .typeOutput: "जो यह छापता है वह लिखें, हर नई पंक्ति की जगह एक स्पेस देकर।"
        case .typeNumber: "कोई संख्या लिखें, बिना इकाई के।"
        case .twoNumbers(let one, let other):
            "इसका अर्थ \(one) भी हो सकता है और \(other) भी। इनमें से किसी एक तरह लिखें।"
        case .answerFreely: "अपने शब्दों में, एक पंक्ति में उत्तर दें। इसके अंक नहीं हैं।"
        case .givePartners: "हर एक के लिए बारी-बारी से उसके जोड़ीदार का क्रमांक या पाठ लिखें।"
        case .pickFromList: "सूची में से किसी एक का क्रमांक या पाठ लिखें।"
        case .caseMatters: "यहाँ छोटे और बड़े अक्षरों का अंतर मायने रखता है।"
        case .fillBlanks: "हर खाली जगह का उत्तर अलग पंक्ति में लिखें।"
        case .blank(let number, let count): "खाली जगह \(number) / \(count)"
        case .study:
            "इस अभ्यास के अंक यहाँ नहीं गिने जाते। खुद आज़माएँ, फिर हल देखने के लिए Enter दबाएँ।"
        case .nowMendIt: "अब गलती सुधारें।"
        case .numberedHint(let number, let count): "संकेत \(number) / \(count)"
        case .noMoreHints: "यहाँ कोई संकेत बाकी नहीं है।"
        case .wrongCase:
            "लगभग सही। इस भाषा में बड़े और छोटे अक्षर (case) अलग माने जाते हैं: फिर कोशिश करें।"
        case .faultyItem:
            "छोड़ा गया: पाठ में गड़बड़ी के कारण इसे जाँचा नहीं जा सकता। इससे आपके अंक नहीं कटेंगे।"

        // Feedback and scores
        case .right: "✓ सही जवाब।"
        case .wrong: "✗ यह सही नहीं है।"
        case .partlyRight(let share): "कुछ हद तक सही: 1 में से \(share)।"
        case .notMarked: "ये भी सही हैं, पर आपने नहीं चुने:"
        case .skipped: "छोड़ दिया।"
        case .nothingScored: "अंक देने के लिए कुछ नहीं था।"
        case .score(let points, let total, let percent):
            "अंक: \(total) में से \(points) (\(percent)%)।"
        case .passed: "आप पास हुए।"
        case .passMark(let percent): "पास होने के लिए \(percent)% चाहिए।"
        case .toReread: "क्या छूटा, और क्या फिर से पढ़ें"

        // Grading code
        case .warming: "कंपाइलर का कैश तैयार हो रहा है। इसमें कुछ सेकंड लगेंगे, बस एक बार।"
        case .workIn(let file, isNew: true): "शुरुआती कोड इस फ़ाइल में है: \(file)"
        case .workIn(let file, isNew: false): "आपका पिछला काम इस फ़ाइल में है: \(file)"
        case .howToGrade: "फ़ाइल सहेजकर जाँच के लिए Enter दबाएँ, या किसी और फ़ाइल का पथ लिखें।"
        case .gradedOnSave: "इसे किसी भी संपादक में बदलें। हर बार सहेजने पर जाँच होगी।"
        case .typeAPath: "अपनी फ़ाइल का पथ लिखें।"
        case .editWith(let editor): "इसे \(editor) में खोलने के लिए «संपादन» लिखें।"
        case .lineTooLong(let bytes): "यह पंक्ति \(bytes) बाइट की सीमा से लंबी है, इसलिए गिनी नहीं गई।"
        case .lineIsGarbled:
            "इस पंक्ति में तीर वाली कुंजी या टूटा अक्षर है, इसलिए गिनी नहीं गई। फिर से लिखें।"
        case .noEditor:
            "यहाँ संपादक नहीं खुल सकता। EDITOR सेट करें, या फ़ाइल को दूसरी विंडो में बदलें।"
        case .editorDidNotStart(let command): "संपादक शुरू नहीं हुआ: \(command)। VISUAL और EDITOR जाँचें।"
        case .noSuchFile(let path): "यहाँ पढ़ने लायक कोई फ़ाइल नहीं है: \(path)"
        case .grading: "जाँच हो रही है…"
        case .cannotGrade: "यहाँ कोड की जाँच नहीं हो सकती, इसलिए इससे आपके अंक नहीं कटेंगे।"
        case .printed: "आपके कोड ने छापा"
        case .notGradedYet: "आपके फ़ाइल सहेजने का इंतज़ार है।"
        case .gradingChecks(let done, let count): "जाँच हो रही है… \(count) में से \(done)"
        case .endlessLoop: "एक जाँच का समय खत्म हो गया। क्या कोई लूप अंतहीन है?"
        case .fileWasReset(keptAt: let path?): "फ़ाइल में फिर से शुरुआती कोड है। आपका लिखा यहाँ है: \(path)"
        case .fileWasReset(keptAt: nil): "फ़ाइल में पहले से शुरुआती कोड ही है।"
        case .fileWasMadeAgain: "फ़ाइल गायब थी। वह शुरुआती कोड के साथ फिर बन गई है।"
        case .yourCode: "आपका कोड"
        case .codeCommands(isPractice: false): "आप यह भी लिख सकते हैं: रीसेट, फिर पढ़ें"
        case .codeCommands(isPractice: true): "आप यह भी लिख सकते हैं: रीसेट, फिर पढ़ें, हल, सूची"
        case .error: "एरर"
        case .warning: "चेतावनी"
        case .fixIt: "कंपाइलर का सुझाव:"
        case .tables: "टेबल"
        case .dataFiles(let names): "पढ़ने के लिए फ़ाइलें: \(names)"
        case .codeUnderTest: "जिस कोड का टेस्ट होना है"
        case .fixItInLine(let line): "पंक्ति \(line) के लिए कंपाइलर का सुझाव:"
        case .taughtIn(let place): "यहाँ सिखाया गया है: \(place)"
        case .running: "चल रहा है…"
        case .ran: "पूरा चला"
        case .printedNothing: "इसने कुछ नहीं छापा।"
        case .cannotRun: "यहाँ कोड नहीं चलाया जा सकता।"
        case .noSuchExample: "चलाने के लिए ऐसा कोई उदाहरण नहीं है।"
        case .runsOnSave: "इसे किसी भी संपादक में बदलें। हर बार सहेजने पर यह चलेगा।"
        case .howToRun: "फ़ाइल सहेजकर दोबारा चलाने के लिए Enter दबाएँ, या लिखें: संपादन, रीसेट, वापस"

        // The verdict on code
        case .codePassed: "पास"
        case .codeFailed: "असफल"
        case .crashed: "क्रैश हुआ"
        case .ranOutOfTime: "समय खत्म हो गया"
        case .ranOutOfMemory: "मेमोरी खत्म हो गई"
        case .wroteTooMuch: "आउटपुट सीमा से ज़्यादा"
        case .doesNotCompile: "कंपाइल नहीं हुआ"
        case .notGraded: "जाँच नहीं हो सकी, इसमें कोड की गलती नहीं है"
        case .checksPassed(let passed, let count): "सफल जाँचें: \(count) में से \(passed)"
        case .checkPoints(let earned, let total): "अंक: \(total) में से \(earned)"
        case .called: "कॉल"
        case .expectedValue: "अपेक्षित"
        case .actualValue: "मिला"
        case .skippedTests: "जो टेस्ट नहीं चले"

        // Taking a course
        case .lessons: "पाठ"
        case .progress: "प्रगति"
        case .review: "दोहराई"
        case .weakSpots: "कमज़ोर जगहें"
        case .allDone: "आपने सब पूरा कर लिया। शाबाश!"
        case .done(let done, let count): "\(count) में से \(done) पूरे"
        case .questions(let count): "\(count) प्रश्न"
        case .testAhead(let count, let percent):
            "\(text(of: .questions(count)))। \(text(of: .passMark(percent: percent)))"
        case .due(let count):
            "\(text(of: .questions(count))) \(count == 1 ? "दोहराना है" : "दोहराने हैं")"
        case .nothingDue: "अभी दोहराने के लिए कुछ नहीं है।"
        case .nextDue(let minutes): "अगली दोहराई \(length(of: Wait(minutes: minutes))) बाद है।"
        case .missed(let misses, let count): "\(count) में से \(misses) बार गलत"
        case .pickFromMenu(let suggested):
            "कोई संख्या लिखें, या \(suggested) के लिए Enter दबाएँ। बाहर जाने के लिए «बंद» लिखें।"
        case .howToGoOn: "आगे बढ़ने के लिए Enter दबाएँ, या लिखें: छोड़ें, वापस, बंद"
        case .readingCommands(canRun: true): "आप यह भी लिख सकते हैं: चलाएँ 1, आज़माएँ 1, खोजें शब्द"
        case .readingCommands(canRun: false): "आप यह भी लिख सकते हैं: खोजें शब्द"
        case .openExercises(let count): "\(count) अभ्यास बाकी"
        case .filesAreIn(let folder): "आपकी फ़ाइलें यहाँ हैं: \(folder)"
        case .limitReached(let limit): "आज की \(limit) की सीमा पूरी हो गई। इसे --daily-limit से बदल सकते हैं।"
        case .searchHeading: "खोज"
        case .nothingFound(let query): "इसके लिए कुछ नहीं मिला: \(query)"
        case .keysHeading: "कुंजियाँ"
        case .cannotOpen(let path): "यह फ़ाइल खराब है और खुल नहीं सकती: \(path)"

        // The progress log
        case .cannotSave(let cause): "प्रगति सहेजी नहीं जा रही है (\(cause))।"
        case .logIsUnreadable(let cause): "पिछली प्रगति पढ़ी नहीं जा सकती (\(cause))।"
        case .logIsDamaged(let place):
            "प्रगति के लॉग का एक हिस्सा खराब है। वह रखा जाएगा और बाकी इस्तेमाल होगा (\(place))।"
        case .logIsNewer(let place):
            """
            प्रगति के लॉग का एक हिस्सा नए संस्करण का है। वह रखा जाएगा और बाकी इस्तेमाल \
            होगा (\(place))।
            """
        case .confirmReset: "हर कोर्स नए सिरे से शुरू करें? हाँ लिखें:"
        case .nothingChanged: "कुछ नहीं बदला।"
        case .wasReset(let path): "प्रगति रीसेट हो गई। पुराना लॉग यहाँ है: \(path)"
        case .merged(let count): "नई प्रविष्टियाँ: \(count)"

        // Choosing a language and a direction
        case .language: "भाषा"
        case .languageName: "Hindi · हिन्दी"
        case .readableLineQuestion: "कौन-सी पंक्ति ठीक से पढ़ी जाती है?"
        case .readableLineAdvice:
            "उसके अक्षर जुड़े हैं और वह दाएँ से बाएँ पढ़ी जाती है। उसे चुनकर Enter दबाएँ।"
        case .readableLinePrompt: "वह पंक्ति चुनें जो ठीक से पढ़ी जाती है।"
        case .readableLineSample: "यह पंक्ति ठीक है: पहले Swift का पाठ पढ़ें, फिर उत्तर दें।"

        // What keys do
        case .next: "आगे"
        case .back: "वापस"
        case .quit: "बंद"
        case .skip: "छोड़ें"
        case .hint: "संकेत"
        case .open: "खोलें"
        case .choose: "चुनें"
        case .answer: "उत्तर दें"
        case .mark: "निशान"
        case .move: "खिसकाएँ"
        case .pickUp: "उठाएँ"
        case .putDown: "रखें"
        case .scroll: "स्क्रॉल"
        case .pick: "चुनें"
        case .nextRow: "अगली पंक्ति"
        case .nextBlank: "अगली जगह"
        case .edit: "संपादन"
        case .gradeNow: "जाँचें"
        case .run: "चलाएँ"
        case .play: "आज़माएँ"
        case .nextExample: "उदाहरण"
        case .previousExample: "पिछला उदाहरण"
        case .search: "खोजें"
        case .nextMatch: "अगला नतीजा"
        case .reset: "रीसेट"
        case .task: "काम"
        case .reread: "पाठ"
        case .list: "सूची"
        case .keys: "कुंजियाँ"
        case .topAndBottom: "शुरू और अंत"
        }
    }

    private func bugLines(_ numbers: [String]) -> String {
        let noun = numbers.count == 1 ? "पंक्ति" : "पंक्तियों"
        return "गलती \(noun) \(numbers.joined(separator: ", ")) में है।"
    }

    private func length(of wait: Wait) -> String {
        switch wait {
        case .minutes(let count): "\(count) मिनट"
        case .hours(let count): "\(count) घंटे"
        case .days(let count): "\(count) दिन"
        }
    }
}

// MARK: The grader

extension Hindi {
    func text(of remark: Remark) -> String {
        switch remark {
        // How a program stopped
        case .crashed(let cause): "प्रोग्राम क्रैश हो गया। \(cause)"
        case .badAccess:
            """
            स्टैक भर गया, या प्रोग्राम ने ऐसी मेमोरी छुई जो उसकी नहीं है। क्या कोई फ़ंक्शन खुद \
            को बिना रुके कॉल करता है?
            """
        case .signalled(let signal): "उसे सिग्नल \(signal) ने रोका।"
        case .exited(let status): "जाँचें पूरी होने से पहले ही प्रोग्राम exit(\(status)) से बंद हो गया।"
        case .endedWith(let status): "प्रोग्राम स्टेटस \(status) के साथ बंद हुआ।"
        case .computedTooLong(let seconds):
            """
            \(seconds) सेकंड तक चलते रहने पर प्रोग्राम रोक दिया गया। लगता है कोई लूप कभी खत्म \
            नहीं होता।
            """
        case .waitedTooLong(let seconds):
            """
            \(seconds) सेकंड बाद प्रोग्राम रोक दिया गया। क्या वह ऐसी चीज़ का इंतज़ार कर रहा है \
            जो कभी नहीं आती?
            """
        case .usedTooMuchMemory(let size):
            """
            प्रोग्राम को \(size) MB से ज़्यादा मेमोरी लगी। क्या कोई ऐरे या स्ट्रिंग बिना रुके \
            बढ़ रही है?
            """
        case .startedTooManyThreads(let count):
            """
            प्रोग्राम ने \(count) से ज़्यादा थ्रेड शुरू किए। क्या कोई लूप हर बार नया थ्रेड शुरू \
            करता है?
            """
        case .printedTooMuch(let size): "प्रोग्राम ने \(size) MB से ज़्यादा छापा। क्या किसी अंतहीन लूप में print है?"
        case .reportedTooMuch(let size):
            """
            जाँचों की रिपोर्ट \(size) MB से बड़ी हो गई। किसी टेस्ट में बहुत ज़्यादा विफलताएँ या केस \
            हैं, या बहुत बड़े आर्ग्युमेंट हैं।
            """
        case .wroteTooLargeAFile(let size): "प्रोग्राम ने \(size) MB से बड़ी फ़ाइल लिखी।"
        case .wroteTooManyFiles(let size): "प्रोग्राम ने कुल \(size) MB से ज़्यादा की फ़ाइलें लिखीं।"
        case .earlierExampleStops(let name):
            "इसे '\(name)' चाहिए, पर पहले का एक उदाहरण उसे मान देने से पहले ही रुक जाता है"
        case .atLine(let line, let file, let message):
            "\(file.map { $0 + " की " } ?? "")पंक्ति \(line): \(message)"

        // Checks
        case .hiddenCheck: "यह जाँच छिपी हुई है।"
        case .cancelledCheck: "जाँच पूरी होने से पहले रद्द हो गई।"
        case .skippedForThisCode: "यह टेस्ट आपके कोड के साथ नहीं चला, जबकि हल के साथ चलता है।"
        case .stoppedEarly: "जल्दी रोक दी गई, क्योंकि दूसरी जाँच का समय खत्म हो गया था। पहले उसे ठीक करें।"
        case .notRun: "नहीं चली: इससे पहले बहुत-सी जाँचों का समय खत्म हो गया।"
        case .setupReturned: "कॉल हुई ही नहीं, क्योंकि उससे पहले का कोड जल्दी लौट जाता है।"
        case .setupThrew(let error): "जाँच अपने आख़िरी चरण तक नहीं पहुँची, क्योंकि उससे पहले के चरण ने एरर फेंका: \(error)"
        case .withInput(let input): "इनपुट \(input) के साथ:"
        case .withArguments(let arguments): "\(arguments) के साथ:"
        case .outputDiffers(let line): "आउटपुट पंक्ति \(line) पर अलग है (- अपेक्षित, + छपा हुआ):"
        case .nothingPrinted: "कुछ नहीं छपा (- अपेक्षित):"
        case .emptyLine: "(खाली पंक्ति)"
        case .andMore(let count): "और \(count) अन्य"

        // The learner's file
        case .noCode: "फ़ाइल में कोई कोड नहीं है"
        case .isNotTrue(let test): "यह सही नहीं है: \(test)"
        case .noMainFile:
            """
            कई फ़ाइलें हैं, पर न कोई main.py है और न कोई अकेली ऐसी फ़ाइल जिसे दूसरी इम्पोर्ट न \
            करती हो
            """
        case .rightRows: "सही पंक्तियाँ देता है"
        case .columnsDiffer(let given, let wanted): "कॉलमों की संख्या \(given) है, जबकि \(wanted) होनी चाहिए"
        case .rowsDiffer(let given, let wanted): "पंक्तियों की संख्या \(given) है, जबकि \(wanted) होनी चाहिए"
        case .columnOrderDiffers: "आपके कॉलम अपेक्षित क्रम में नहीं हैं"
        case .orderDiffers(let row): "पंक्तियाँ सही हैं, पर पंक्ति \(row) से उनका क्रम सही नहीं है"
        case .valuesDiffer(let row): "आपकी पंक्ति \(row) पहली है जो अपेक्षा से अलग है"
        case .cellDiffers(let row, let column, let given, let wanted):
            "आपकी पंक्ति \(row) में \(column) का मान \(given) है, जबकि \(wanted) होना चाहिए"
        case .yourRows: "आपकी पंक्तियाँ"
        case .expectedRows: "अपेक्षित पंक्तियाँ"
        case .fileTooLarge(let size): "फ़ाइल \(size) MB की सीमा से बड़ी है"
        case .topLevelStopped(let cause):
            """
            कोई जाँच नहीं चल सकी, क्योंकि आपकी फ़ाइल के सबसे बाहरी स्तर का कोड, या जाँचों की \
            तैयारी वाला कोड, पूरा नहीं हुआ। \(cause)
            """
        case .reliesOnHashOrder(let ofDictionaries):
            """
            कोड सेट\(ofDictionaries ? " या डिक्शनरी" : "") के एक क्रम में पास हुआ और दूसरे में नहीं। \
            यह क्रम हर बार चलाने पर बदलता है, इसलिए मूल सूची पर लूप चलाएँ, या बराबरी के नियम के साथ \
            सॉर्ट करें
            """
        case .machineAllowsLess(let commands):
            "यह मशीन कोड को सामान्य से कम संसाधन देती है, जो इसकी वजह हो सकती है: \(commands)"
        case .notUTF8:
            "यह फ़ाइल UTF-8 में सेव नहीं है, इसलिए यहाँ एक अक्षर ग़लत पढ़ा गया। इसे UTF-8 में सेव करें।"
        case .topLevelLeftOut:
            """
            आपकी फ़ाइल का सबसे बाहरी कोड अंत तक नहीं पहुँचा, इसलिए जाँचों ने इनपुट पढ़ने या \
            प्रोग्राम बंद करने वाले स्टेटमेंट छोड़कर आपका कोड चलाया
            """
        case .usedBeforeItsLine(let name, let line):
            """
            '\(name)' का इस्तेमाल पंक्ति \(line) में मान मिलने से पहले हो रहा है। फ़ाइल ऊपर से \
            नीचे चलती है, इसलिए उस पंक्ति को ऊपर ले जाएँ।
            """
        case .neverClosed(let bracket): "यह \(bracket) कहीं बंद नहीं हुआ"
        case .testsAreNotRun: "इसके टेस्ट यहाँ सिर्फ़ कंपाइल होते हैं। उन्हें चलाने के लिए किसी पैकेज में रखें और `swift test` चलाएँ।"
        case .onlyOnApple: "यह सिर्फ़ Apple के सिस्टम पर मिलता है"
        case .compilingTookTooLong:
            """
            कंपाइल होने में बहुत समय लगा। लंबे एक्सप्रेशन को चरणों में बाँटें और उनके मानों के \
            टाइप लिखें।
            """
        case .compilingTookTooMuch: "कंपाइल होने में बहुत ज़्यादा मेमोरी या जगह लगी। कोड को छोटा या सरल करें।"
        case .compilerGaveUp: "कंपाइलर बिना कारण बताए इस कोड पर रुक गया। इसे किसी और तरह लिखकर देखें।"
        case .cannotBeBuilt(let cause): "प्रोग्राम बन नहीं सका: \(cause)"

        // Code that does not fit its checks
        case .redefinesComparison:
            """
            आपका कोड किसी मानक टाइप के लिए == जैसी तुलना को फिर से परिभाषित करता है, जबकि जाँचें \
            उसी पर निर्भर हैं
            """
        case .nameIsNeeded(let name): "'\(name)' नाम जाँचों को चाहिए: कोई और नाम चुनें"
        case .macroIsNeeded(let name): "मैक्रो '\(name)' जाँचों को चाहिए, उसे दोबारा घोषित नहीं किया जा सकता"
        case .helperHasName(let name): "जाँचों में भी '\(name)' नाम का सहायक है: कोई और नाम चुनें"
        case .otherDeclaration: "दूसरी घोषणा यहाँ है"
        case .lacksWhatIsHidden:
            """
            एक छिपी जाँच को जो चाहिए, वह आपके कोड में नहीं है। नामों और टाइप को दिए गए काम से \
            मिलाएँ।
            """
        case .doesNotFit(let cause): "आपका कोड जाँचों से मेल नहीं खाता: \(cause)"
        case .checkSays(let code): "जाँच में लिखा है: \(code)"
        case .otherLabels(let called, let declared):
            "वे इसे लेबल (\(called)) के साथ कॉल करती हैं, पर आपने (\(declared)) घोषित किए हैं"
        case .calledWithoutLabel(let label):
            """
            वे इसे लेबल '\(label)' के बिना कॉल करती हैं, इसलिए उस पैरामीटर के नाम से पहले _ \
            लिखें
            """
        case .calledWithLabel(let label): "वे इसे लेबल '\(label)' के साथ कॉल करती हैं, जो आपने घोषित नहीं किया"
        case .cannotSee(let name, let detail):
            """
            जाँचों को '\(name)' नहीं दिखता\(detail)। उसे वहीं घोषित करें जहाँ काम में कहा गया \
            है, और private न रखें।
            """
        case .notDeclared(let name, let detail): "जाँचों को '\(name)' चाहिए, जो आपके कोड में घोषित नहीं है\(detail)।"
        case .mayBeMisspelt(let name): "क्या '\(name)' उसी की गलत वर्तनी है?"
        }
    }
}
