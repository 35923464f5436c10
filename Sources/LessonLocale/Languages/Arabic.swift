/// All that LessonKit says and understands in Arabic.
struct Arabic: LanguageDefinition {
    var isRightToLeft: Bool { true }
    var wordsPerMinute: Int { 170 }

    /// The standard Arabic layout.
    var keyboard: String { "ضصثقفغعهخحشسيبلاتنمءؤرىة" }

    /// From hamza to yeh.
    var tellingLetters: ClosedRange<Unicode.Scalar>? { "\u{621}"..."\u{64A}" }

    var words: Words {
        let ordinals: [WordPattern] = [
            "الأول", "الثاني", "الثالث", "الرابع", "الأخير", "السابق",
        ]
        return Words(
            hint: ["تلميح", "اهىف"],
            skip: ["تخطي", "تخطى", "تخط", "سنهح"],
            quit: ["خروج", "ضعهف"],
            back: ["رجوع"],
            edit: ["تحرير"],
            solution: ["الحل", "حل"],
            reset: ["استعادة"],
            reread: ["أعد القراءة", "اعد القراءة"],
            list: ["القائمة"],
            run: ["شغل"],
            play: ["جرب"],
            search: ["بحث", "ابحث"],
            yes: ["نعم"],
            optionAlphabets: ["أبجدهوزحطي", "ابجدهوزحطي"],
            correctMarkers: ["صحيح."],
            summingPhrases: [
                "ما سبق", "ما تقدم", "ما ورد أعلاه", "الخيارات السابقة", "مما ذكر", "ما ذكر",
                "الإجابات السابقة", "الإجابتان الأولى", "الخياران الأول",
                // As they are often typed.
                "ماسبق", "ماذكر", "الاجابات السابقة",
            ],
            questionLabels: ["السؤال", "سؤال"],
            errorMentions: ["خطأ", "خاطئ", "يرفض", "لن ", "لا يُ", "ترجم"],
            bugPlacings: ["الخطأ في السطر", "الخلل في السطر", "المشكلة في السطر"],
            todoNouns: [],
            lineNouns: ["سطر", "سطرين", "سطران", "أسطر", "سطور"].map(WordPattern.ending),
            singularLineNouns: [.ending("سطر")],
            lineDeterminers: [],
            lineJoiners: ["و", "أو", "رقم"],
            numberPrefixes: ["و"],
            joinedArticles: ["ال"],
            symptomMentions: ["المترجم", "يظهر"],
            outputMentions: ["من المخرجات", "من الناتج"],
            optionReferences: [
                [.word([.ending("لخيار")]), .label],
                [.word([.ending("لخيار")]), .word(ordinals)],
            ],
            optionClues: ["خيار"],
            optionLabels: ["أ", "ب", "ج", "د"],
            optionJoiners: ["و", "أو", "فقط", "كلا", "معًا", "معا"],
            optionFillers: [
                "الخيار", "الخياران", "الخيارين", "الخيارات", "الإجابتان", "صحيحان", "صحيحتان",
                "كل", "من",
            ],
            commas: ["،"],
            sentenceEnds: ["؟"],
            questionColumns: ["السؤال", "سؤال"],
            answerColumns: ["الإجابة", "الجواب", "الإجابةالصحيحة", "الاجابة", "الاجابةالصحيحة"],
            explanationColumns: ["الشرح"],
            optionColumnPrefixes: ["الخيار"],
            optionListColumns: [],
            whyColumnPrefixes: [],
            distractorColumnPrefixes: [],
            imageColumns: [],
            tagColumns: ["التصنيف", "الفئة", "الموضوع"],
            keyJoiners: ["و"],
            nameColumns: ["الاسم الكامل", "اسم الطالب", "الاسم", "الطالب"],
            givenNameColumns: ["الاسم الأول"],
            surnameColumns: ["الاسم الأخير", "اسم العائلة", "اللقب"],
            trueOptions: ["صح", "صحيح", "صواب", "نعم"],
            falseOptions: ["خطأ", "لا"],
            yesAndNo: ["نعم", "لا"]
        )
    }

    func text(of phrase: Phrase) -> String {
        switch phrase {
        case .verbatim(let text): text
        case .titled(let heading, let title): text(of: heading, titled: title)

        // The parts of a lesson and of a course
        case .contents: "المحتويات"
        case .figure: "شكل"
        case .takeaways: "الخلاصة"
        case .furtherReading: "قراءات إضافية"
        case .quiz: "الاختبار"
        case .exercise: "تمرين"
        case .practice: "تدريب"
        case .section: "قسم"
        case .glossary: "المصطلحات"
        case .final: "الاختبار النهائي"
        case .checkpoint(let section): "اختبار القسم: \(section)"
        case .checkpointHeading: "اختبار القسم"
        case .readingTime(let minutes): "مدة القراءة \(Noun.minute.counted(minutes))"
        case .example(let number): "المثال \(number)"
        case .prints: "يطبع:"
        case .meantToFail: "هذا الكود لا يُترجَم، عن قصد."

        // The titles of callouts
        case .tip: "نصيحة"
        case .note: "ملاحظة"
        case .commonMistake: "خطأ شائع"
        case .why: "لماذا"

        // The parts of a question and of an exercise
        case .questionHeading: "السؤال"
        case .answerHeading: "الإجابة"
        case .question(let number, let count): "السؤال \(number) من \(count)"
        case .steps: "الخطوات"
        case .options: "الخيارات"
        case .bug: "الخطأ"
        case .blanks: "الفراغات"
        case .starter: "كود البداية"
        case .solution: "الحل"
        case .checks: "الفحوص"
        case .tests: "الاختبارات"
        case .hints: "تلميحات"
        case .explanation: "الشرح"
        case .pairs: "الأزواج"
        case .number: "العدد"
        case .sample: "إجابة نموذجية"
        case .partners: "المقابلات"
        case .yourAnswer: "إجابتك"
        case .rightAnswer: "الإجابة الصحيحة"
        case .answers: "الإجابات"
        case .or: "أو"
        case .rightOrder: "الترتيب الصحيح"
        case .oneRightOrder: "أحد الترتيبات الصحيحة"
        case .bugLines(let lines): bugLines(lines.sorted().map(String.init))
        case .noKey: "مفتاح الإجابة غير سليم."

        // Asking
        case .commands: "يمكنك في أي وقت كتابة: تلميح، تخطي، خروج"
        case .nothingToAsk: "ليس في هذا الدرس أسئلة ولا تمرين."
        case .pickOne(let count): "اكتب رقمًا من 1 إلى \(count)."
        case .pickSeveral(let count):
            "اكتب رقم كل خيار صحيح (من 1 إلى \(count))، وافصل بينها بمسافات."
        case .markSeveral: "حدّد كل ما ينطبق."
        case .arrange(let count):
            "اكتب الأرقام من 1 إلى \(count) بالترتيب الصحيح، كل رقم مرة واحدة، وافصل بينها بمسافات."
        case .findLines(let count, isSeveral: true):
            "اكتب أرقام الأسطر التي فيها الخطأ (من 1 إلى \(count))، وافصل بينها بمسافات."
        case .findLines(let count, isSeveral: false):
            "اكتب رقم السطر الذي فيه الخطأ (من 1 إلى \(count))."
        case .pickLetter(let first, let last): "اكتب حرفًا من \(first) إلى \(last)."
        case .pickLetters: "اكتب حرف كل خيار صحيح، وافصل بينها بمسافات."
        case .typeText: "اكتب إجابتك."
        case .typeOutput: "اكتب ما يطبعه، وضع مسافة مكان كل سطر جديد."
        case .typeNumber: "اكتب عددًا، دون وحدة."
        case .twoNumbers(let one, let other):
            "قد يعني هذا \(one) أو \(other). اكتبه بإحدى هاتين الطريقتين."
        case .answerFreely: "أجب بكلماتك في سطر واحد. هذا السؤال بلا درجة."
        case .givePartners: "اكتب لكل عنصر بدوره رمز مقابله أو نصه."
        case .pickFromList: "اكتب رمز أحد عناصر القائمة أو نصه."
        case .caseMatters: "حالة الأحرف، كبيرة أو صغيرة، مهمة هنا."
        case .fillBlanks: "اكتب ما يناسب كل فراغ في سطر مستقل."
        case .blank(let number, let count): "الفراغ \(number) من \(count)"
        case .study: "لا يُحتسب هذا التمرين هنا. جرّبه بنفسك، ثم اضغط Enter لعرض الحل."
        case .nowMendIt: "والآن أصلح الخطأ."
        case .numberedHint(let number, let count): "التلميح \(number) من \(count)"
        case .noMoreHints: "لا توجد تلميحات متبقية هنا."
        case .wrongCase: "اقتربت. هذه اللغة تفرّق بين الحروف الكبيرة والصغيرة، فحاول مرة أخرى."
        case .faultyItem: "تم التخطي: في الدرس خلل يمنع تصحيح هذا البند، ولن يُحسب عليك."

        // Feedback and scores
        case .right: "✓ إجابة صحيحة."
        case .wrong: "✗ إجابة غير صحيحة."
        case .partlyRight(let share): "صحيح جزئيًا: \(share) من 1."
        case .notMarked: "صحيح أيضًا ولم تحدّده:"
        case .skipped: "تم التخطي."
        case .nothingScored: "لا يوجد ما يُحتسب."
        case .score(let points, let total, let percent):
            "النتيجة: \(points) من \(total) (\(percent)%)."
        case .passed: "نجحت."
        case .passMark(let percent): "درجة النجاح \(percent)%."
        case .toReread: "ما أخطأت فيه، وما تعيد قراءته"

        // Grading code
        case .warming: "يجري تجهيز الذاكرة المؤقتة للمترجم. يستغرق هذا ثوانيَ، مرة واحدة فقط."
        case .workIn(let file, isNew: true): "كود البداية في الملف \(file)"
        case .workIn(let file, isNew: false): "عملك السابق ما زال في الملف \(file)"
        case .howToGrade: "احفظ الملف ثم اضغط Enter لتصحيحه، أو اكتب مسار ملف آخر."
        case .gradedOnSave: "عدّله في أي محرّر، وسيُصحَّح كلما حفظته."
        case .typeAPath: "اكتب مسار ملفك."
        case .editWith(let editor): "اكتب «تحرير» لفتحه في \(editor)."
        case .lineTooLong(let bytes): "هذا السطر أطول من الحدّ المسموح (\(bytes) بايت)، فلم يُحتسب."
        case .lineIsGarbled:
            "في هذا السطر مفتاح سهم أو حرف تالف، فلم يُحتسب. اكتبه من جديد."
        case .noEditor: "لا يمكن فتح محرّر هنا. اضبط EDITOR أو عدّل الملف في نافذة أخرى."
        case .editorDidNotStart(let command):
            "تعذّر تشغيل المحرّر: \(command). تحقّق من VISUAL وEDITOR."
        case .noSuchFile(let path): "لا يوجد ملف يمكن قراءته في \(path)"
        case .grading: "جارٍ التصحيح…"
        case .cannotGrade: "لا يمكن تصحيح الكود هنا، ولن يُحسب هذا عليك."
        case .printed: "ما طبعه الكود"
        case .notGradedYet: "بانتظار أن تحفظ الملف."
        case .gradingChecks(let done, let count): "جارٍ التصحيح… \(done) من \(count)"
        case .endlessLoop: "نفد وقت أحد الفحوص. هل توجد حلقة لا تنتهي؟"
        case .fileWasReset(keptAt: let path?): "عاد الملف إلى كود البداية. نسختك محفوظة في \(path)"
        case .fileWasReset(keptAt: nil): "الملف هو كود البداية أصلًا."
        case .fileWasMadeAgain: "كان الملف مفقودًا، وقد أُنشئ من جديد بكود البداية."
        case .yourCode: "كودك"
        case .codeCommands(isPractice: false): "يمكنك أيضًا كتابة: استعادة، أعد القراءة"
        case .codeCommands(isPractice: true):
            "يمكنك أيضًا كتابة: استعادة، أعد القراءة، الحل، القائمة"
        case .error: "خطأ"
        case .warning: "تحذير"
        case .fixIt: "يقترح المترجم:"
        case .tables: "الجداول"
        case .dataFiles(let names): "ملفات للقراءة: \(names)"
        case .codeUnderTest: "الكود الخاضع للاختبار"
        case .fixItInLine(let line): "يقترح المترجم للسطر \(line):"
        case .taughtIn(let place): "الشرح في: \(place)"
        case .running: "جارٍ التشغيل…"
        case .ran: "اكتمل تشغيله"
        case .printedNothing: "لم يطبع شيئًا."
        case .cannotRun: "لا يمكن تشغيل الكود هنا."
        case .noSuchExample: "لا يوجد مثال كهذا يمكن تشغيله."
        case .runsOnSave: "عدّله في أي محرّر، وسيُشغَّل كلما حفظته."
        case .howToRun: "احفظ الملف ثم اضغط Enter لتشغيله من جديد، أو اكتب: تحرير، استعادة، رجوع"

        // The verdict on code
        case .codePassed: "نجح"
        case .codeFailed: "لم ينجح"
        case .crashed: "انهار البرنامج"
        case .ranOutOfTime: "نفد الوقت"
        case .ranOutOfMemory: "نفدت الذاكرة"
        case .wroteTooMuch: "المخرجات أكثر من المسموح"
        case .doesNotCompile: "تعذّرت ترجمة الكود"
        case .notGraded: "لم يُصحَّح، وليس السبب في الكود"
        case .checksPassed(let passed, let count): "الفحوص الناجحة: \(passed) من \(count)"
        case .checkPoints(let earned, let total): "النقاط: \(earned) من \(total)"
        case .called: "الاستدعاء"
        case .expectedValue: "المتوقَّع"
        case .actualValue: "الناتج"
        case .skippedTests: "اختبارات لم تُشغَّل"

        // Taking a course
        case .lessons: "الدروس"
        case .progress: "التقدّم"
        case .review: "المراجعة"
        case .weakSpots: "نقاط الضعف"
        case .allDone: "أتممت كل شيء. أحسنت!"
        case .done(let done, let count): "أنجزت \(done) من \(count)"
        case .questions(let count): Noun.question.counted(count)
        case .testAhead(let count, let percent):
            "\(text(of: .questions(count))). \(text(of: .passMark(percent: percent)))"
        case .due(let count): "\(text(of: .questions(count))) للمراجعة"
        case .nothingDue: "لا يوجد ما حان وقت مراجعته."
        case .nextDue(let minutes): "المراجعة التالية بعد \(length(of: Wait(minutes: minutes)))."
        case .missed(let misses, let count): "الأخطاء: \(misses) من \(count)"
        case .pickFromMenu(let suggested):
            "اكتب رقمًا، أو اضغط Enter لاختيار \(suggested). اكتب «خروج» للمغادرة."
        case .howToGoOn: "اضغط Enter للمتابعة، أو اكتب: تخطي، رجوع، خروج"
        case .readingCommands(canRun: true): "يمكنك أيضًا كتابة: شغل 1، جرب 1، بحث كلمات"
        case .readingCommands(canRun: false): "يمكنك أيضًا كتابة: بحث كلمات"
        case .openExercises(let count): "تمارين متبقية: \(count)"
        case .filesAreIn(let folder): "ملفاتك في \(folder)"
        case .limitReached(let limit):
            "بلغت حدّك اليومي، وهو \(limit). يمكن تغييره بالخيار --daily-limit"
        case .searchHeading: "البحث"
        case .nothingFound(let query): "لا نتائج لـ: \(query)"
        case .keysHeading: "المفاتيح"
        case .cannotOpen(let path): "هذا الملف تالف ولا يمكن فتحه: \(path)"

        // The progress log
        case .cannotSave(let cause): "تعذّر حفظ التقدّم (\(cause))."
        case .logIsUnreadable(let cause): "تعذّرت قراءة التقدّم السابق (\(cause))."
        case .logIsDamaged(let place):
            "جزء من سجل التقدّم تالف. سيبقى كما هو ويُستخدم الباقي (\(place))."
        case .logIsNewer(let place):
            "جزء من سجل التقدّم من إصدار أحدث. سيبقى كما هو ويُستخدم الباقي (\(place))."
        case .confirmReset: "هل تريد البدء من جديد في كل الدورات؟ اكتب نعم:"
        case .nothingChanged: "لم يتغيّر شيء."
        case .wasReset(let path): "أُعيد ضبط التقدّم. السجل القديم في \(path)"
        case .merged(let count): "الإدخالات الجديدة: \(count)"

        // Choosing a language and a direction
        case .language: "اللغة"
        case .languageName: "Arabic · العربية"
        case .readableLineQuestion: "أي سطر يُقرأ قراءة سليمة؟"
        case .readableLineAdvice: "حروفه متصلة، ويُقرأ من اليمين إلى اليسار. اختره ثم اضغط Enter."
        case .readableLinePrompt: "اختر السطر الذي يُقرأ قراءة سليمة."
        case .readableLineSample: "هذا السطر سليم: اقرأ درس Swift أولًا ثم أجب."

        // What keys do
        case .next: "التالي"
        case .back: "رجوع"
        case .quit: "خروج"
        case .skip: "تخطي"
        case .hint: "تلميح"
        case .open: "فتح"
        case .choose: "اختيار"
        case .answer: "إجابة"
        case .mark: "تحديد"
        case .move: "تحريك"
        case .pickUp: "التقاط"
        case .putDown: "إفلات"
        case .scroll: "تمرير"
        case .pick: "انتقاء"
        case .nextRow: "السطر التالي"
        case .nextBlank: "الفراغ التالي"
        case .edit: "تحرير"
        case .gradeNow: "تصحيح"
        case .run: "تشغيل"
        case .play: "تجربة"
        case .nextExample: "مثال"
        case .previousExample: "المثال السابق"
        case .search: "بحث"
        case .nextMatch: "النتيجة التالية"
        case .reset: "استعادة"
        case .task: "المطلوب"
        case .reread: "الدرس"
        case .list: "القائمة"
        case .keys: "المفاتيح"
        case .topAndBottom: "البداية والنهاية"
        }
    }

    private func bugLines(_ numbers: [String]) -> String {
        let noun =
            switch numbers.count {
            case 1: "السطر"
            case 2: "السطرين"
            default: "الأسطر"
            }
        let list = numbers.joined(separator: " و")
        return "الخطأ في \(noun) \(list)."
    }

    private func length(of wait: Wait) -> String {
        switch wait {
        case .minutes(let count): Noun.minuteOfWaiting.counted(count)
        case .hours(let count): Noun.hourOfWaiting.counted(count)
        case .days(let count): Noun.dayOfWaiting.counted(count)
        }
    }
}

/// The forms that a counted noun takes, named as in CLDR's plural rules.
private struct Noun {
    let one: String
    let two: String
    let few: String
    let many: String
    let other: String

    static let question: Noun = .init(
        one: "سؤال واحد", two: "سؤالان", few: "أسئلة", many: "سؤالًا", other: "سؤال")
    static let minute: Noun = .init(
        one: "دقيقة واحدة", two: "دقيقتان", few: "دقائق", many: "دقيقة", other: "دقيقة")

    // A wait follows "after", which puts the noun in the genitive.
    static let minuteOfWaiting: Noun = .init(
        one: "دقيقة", two: "دقيقتين", few: "دقائق", many: "دقيقة", other: "دقيقة")
    static let hourOfWaiting: Noun = .init(
        one: "ساعة", two: "ساعتين", few: "ساعات", many: "ساعة", other: "ساعة")
    static let dayOfWaiting: Noun = .init(
        one: "يوم", two: "يومين", few: "أيام", many: "يومًا", other: "يوم")

    /// The noun with its number. The forms for one and for two say the number themselves.
    func counted(_ count: Int) -> String {
        switch (count, count % 100) {
        case (1, _): one
        case (2, _): two
        case (_, 3...10): "\(count) \(few)"
        case (_, 11...99): "\(count) \(many)"
        default: "\(count) \(other)"
        }
    }
}

// MARK: The grader

extension Arabic {
    func text(of remark: Remark) -> String {
        switch remark {
        // How a program stopped
        case .crashed(let cause): "انهار البرنامج. \(cause)"
        case .badAccess:
            "نفد المكدّس أو وصل البرنامج إلى ذاكرة ليست له. هل تستدعي دالةٌ نفسها بلا نهاية؟"
        case .signalled(let signal): "أنهته الإشارة \(signal)."
        case .exited(let status): "أنهى البرنامج نفسه باستدعاء exit(\(status)) قبل أن تكتمل الفحوص."
        case .endedWith(let status): "انتهى البرنامج برمز الخروج \(status)."
        case .computedTooLong(let seconds):
            "أُوقف البرنامج بعد أن ظل يعمل \(seconds) ث. يبدو أن فيه حلقة لا تنتهي."
        case .waitedTooLong(let seconds): "أُوقف البرنامج بعد \(seconds) ث. هل ينتظر شيئًا لن يأتي؟"
        case .usedTooMuchMemory(let size):
            """
            احتاج البرنامج إلى أكثر من \(size) ميغابايت من الذاكرة. هل تكبر مصفوفة أو نص بلا \
            نهاية؟
            """
        case .startedTooManyThreads(let count):
            "تجاوز عدد الخيوط التي بدأها البرنامج \(count). هل تبدأ حلقةٌ خيطًا في كل دورة؟"
        case .printedTooMuch(let size):
            "طبع البرنامج أكثر من \(size) ميغابايت. هل يوجد print داخل حلقة لا تنتهي؟"
        case .reportedTooMuch(let size):
            """
            تجاوزت تقارير الفحوص \(size) ميغابايت. في أحد الاختبارات إخفاقات أو حالات كثيرة جدًا، \
            أو وسائط ضخمة.
            """
        case .wroteTooLargeAFile(let size): "كتب البرنامج ملفًا أكبر من \(size) ميغابايت."
        case .wroteTooManyFiles(let size): "كتب البرنامج ملفات يزيد مجموعها على \(size) ميغابايت."
        case .earlierExampleStops(let name):
            "يحتاج إلى '\(name)'، لكن مثالًا سابقًا يتوقف قبل أن يعطيه قيمته"
        case .atLine(let line, let file, let message):
            "السطر \(line)\(file.map { " من " + $0 } ?? ""): \(message)"

        // Checks
        case .hiddenCheck: "هذا الفحص مخفي."
        case .cancelledCheck: "أُلغي الفحص قبل أن يكتمل."
        case .skippedForThisCode: "لم يعمل هذا الاختبار مع كودك، مع أنه يعمل مع الحل."
        case .stoppedEarly: "أُوقف مبكرًا لأن وقت فحص آخر نفد. أصلح ذلك أولًا."
        case .notRun: "لم يُشغَّل، فقد نفد وقت فحوص كثيرة قبله."
        case .setupReturned: "لم يحدث الاستدعاء لأن الكود الذي قبله ينتهي مبكرًا."
        case .setupThrew(let error): "لم يبلغ الفحص خطوته الأخيرة لأن خطوة قبلها رمت خطأً:\n\(error)"
        case .withInput(let input): "عند إدخال \(input):"
        case .withArguments(let arguments): "مع \(arguments):"
        case .outputDiffers(let line): "تختلف المخرجات عند السطر \(line) (- المتوقَّع، + المطبوع):"
        case .nothingPrinted: "لم يُطبع شيء (- المتوقَّع):"
        case .emptyLine: "(سطر فارغ)"
        case .andMore(let count): "وغيرها: \(count)"

        // The learner's file
        case .noCode: "ليس في الملف كود"
        case .isNotTrue(let test): "هذا غير صحيح: \(test)"
        case .noMainFile: "توجد عدة ملفات، وليس بينها main.py ولا ملف وحيد لا يستورده غيره"
        case .rightRows: "يعطي الصفوف الصحيحة"
        case .columnsDiffer(let given, let wanted): "عدد الأعمدة \(given)، والمطلوب \(wanted)"
        case .rowsDiffer(let given, let wanted): "عدد الصفوف \(given)، والمطلوب \(wanted)"
        case .columnOrderDiffers: "أعمدتك ليست بالترتيب المتوقع"
        case .orderDiffers(let row): "الصفوف صحيحة، لكن ترتيبها يختلف بدءًا من الصف \(row)"
        case .valuesDiffer(let row): "صفّك رقم \(row) هو أول صف يخالف المتوقع"
        case .cellDiffers(let row, let column, let given, let wanted):
            "في صفّك رقم \(row) قيمة \(column) هي \(given)، والمطلوب \(wanted)"
        case .yourRows: "صفوفك"
        case .expectedRows: "الصفوف المتوقعة"
        case .fileTooLarge(let size): "الملف أكبر من الحد المسموح، وهو \(size) ميغابايت"
        case .topLevelStopped(let cause):
            """
            تعذّر تشغيل الفحوص لأن الكود الذي في المستوى الأعلى من ملفك، أو الذي يهيّئ الفحوص، \
            لم يكتمل. \(cause)
            """
        case .reliesOnHashOrder(let ofDictionaries):
            """
            نجح الكود مع ترتيبٍ لعناصر مجموعة\(ofDictionaries ? " أو قاموس" : "") وفشل مع ترتيب آخر. \
            هذا الترتيب يتغيّر من تشغيل إلى آخر، فمُرّ على القائمة الأصلية بدلًا من ذلك، أو رتّب \
            العناصر مع قاعدة للتعادل
            """
        case .machineAllowsLess(let commands):
            "يسمح هذا الجهاز للكود بأقل من المعتاد، وقد يكون هذا هو السبب: \(commands)"
        case .notUTF8:
            "هذا الملف غير محفوظ بترميز UTF-8، فقُرئ حرف هنا قراءة خاطئة. احفظه بترميز UTF-8."
        case .topLevelLeftOut:
            """
            لم يصل المستوى الأعلى من ملفك إلى نهايته، فاستدعت الفحوص كودك دون الجمل التي تقرأ \
            مدخلات أو تنهي البرنامج
            """
        case .usedBeforeItsLine(let name, let line):
            """
            استُخدم '\(name)' قبل أن يعطيه السطر \(line) قيمته. يُنفَّذ الملف من أعلى إلى أسفل، \
            فانقل ذلك السطر إلى أعلى.
            """
        case .neverClosed(let bracket): "هذا القوس لم يُغلق: \(bracket)"
        case .testsAreNotRun:
            "اختباراته تُترجَم هنا ولا تُشغَّل. لتشغيلها ضعها في حزمة واستخدم `swift test`."
        case .onlyOnApple: "هذه الوحدة موجودة على أنظمة Apple فقط"
        case .compilingTookTooLong:
            "طالت الترجمة كثيرًا. قسّم التعابير الطويلة إلى خطوات، واكتب أنواع قيمها صراحةً."
        case .compilingTookTooMuch:
            "استهلكت الترجمة ذاكرة أو مساحة أكثر من المسموح. اجعل الكود أصغر أو أبسط."
        case .compilerGaveUp:
            "توقف المترجم عند هذا الكود دون أن يذكر السبب. جرّب كتابته بطريقة أخرى."
        case .cannotBeBuilt(let cause): "تعذّر بناء البرنامج: \(cause)"

        // Code that does not fit its checks
        case .redefinesComparison: "يعيد كودك تعريف مقارنة مثل == لنوع قياسي، والفحوص تعتمد عليها"
        case .nameIsNeeded(let name): "تحتاج الفحوص إلى الاسم '\(name)'، فاختر غيره"
        case .macroIsNeeded(let name): "تحتاج الفحوص إلى الماكرو '\(name)'، ولا يمكن تعريفه من جديد"
        case .helperHasName(let name): "في الفحوص تعريف مساعد اسمه '\(name)' أيضًا، فاختر اسمًا آخر"
        case .otherDeclaration: "التعريف الآخر هنا"
        case .lacksWhatIsHidden: "لا يوفّر كودك ما يستخدمه فحص مخفي. قارن أسماءه وأنواعه بالمطلوب."
        case .doesNotFit(let cause): "كودك لا يطابق الفحوص: \(cause)"
        case .checkSays(let code): "نص الفحص: \(code)"
        case .otherLabels(let called, let declared):
            "تستدعيها الفحوص بالتسميات (\(called))، وأنت عرّفتها بالتسميات (\(declared))"
        case .calledWithoutLabel(let label):
            "تستدعيها الفحوص دون التسمية '\(label)'، فضع _ قبل اسم ذلك المعامل"
        case .calledWithLabel(let label): "تستدعيها الفحوص بالتسمية '\(label)'، وأنت لم تعرّفها"
        case .cannotSee(let name, let detail):
            "لا ترى الفحوص '\(name)'\(detail). يجب تعريفه حيث يطلب التمرين، وألا يكون private."
        case .notDeclared(let name, let detail):
            "تحتاج الفحوص إلى '\(name)'، وكودك لا يعرّفه\(detail)."
        case .mayBeMisspelt(let name): "هل '\(name)' خطأ في كتابته؟"
        }
    }
}
