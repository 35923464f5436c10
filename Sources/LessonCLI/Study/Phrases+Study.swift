import LessonSyntax
import LessonText

extension Phrase {
    static let review: Phrase = Phrase("Review", ar: "المراجعة", hi: "दोहराई")
    static let language: Phrase = Phrase("Language", ar: "اللغة", hi: "भाषा")
    static let lessons: Phrase = Phrase("Lessons", ar: "الدروس", hi: "पाठ")
    static let progress: Phrase = Phrase("Progress", ar: "التقدّم", hi: "प्रगति")
    static let weakSpots: Phrase = Phrase("Weak spots", ar: "نقاط الضعف", hi: "कमज़ोर जगहें")
    static let allDone: Phrase = Phrase(
        "You have finished it all. Well done!", ar: "أتممت كل شيء. أحسنت!", hi: "आपने सब पूरा कर लिया। शाबाश!")
    static let nothingDue: Phrase = Phrase(
        "Nothing is due for review.", ar: "لا يوجد ما حان وقت مراجعته.", hi: "अभी दोहराने के लिए कुछ नहीं है।")
    static let pickTheReadableLine: Phrase = .verbatim("اختر السطر الذي يُقرأ قراءة سليمة.")

    static func done(_ done: Int, of count: Int) -> Phrase {
        Phrase("\(done) of \(count) done", ar: "أنجزت \(done) من \(count)", hi: "\(count) में से \(done) पूरे")
    }

    static func questions(_ count: Int) -> Phrase {
        Phrase(
            count.counting("question"),
            ar: arabicCount(count, one: "سؤال واحد", two: "سؤالان", few: "أسئلة", many: "سؤالًا", other: "سؤال"),
            hi: "\(count) प्रश्न")
    }

    static func due(_ count: Int) -> Phrase {
        let some: Phrase = questions(count)
        return Phrase(
            "\(some[.english]) due", ar: "\(some[.arabic]) للمراجعة",
            hi: "\(some[.hindi]) \(count == 1 ? "दोहराना है" : "दोहराने हैं")")
    }

    static func testAhead(questions count: Int) -> Phrase {
        let some: Phrase = questions(count)
        return Phrase(
            "\(some[.english]). The pass mark is 70%.", ar: "\(some[.arabic]). درجة النجاح 70%.",
            hi: "\(some[.hindi])। पास होने के लिए 70% चाहिए।")
    }

    static func missed(_ misses: Int, of count: Int) -> Phrase {
        Phrase(
            "missed \(misses) of \(count)", ar: "الأخطاء: \(misses) من \(count)", hi: "\(count) में से \(misses) बार गलत")
    }

    /// A wait, in the largest unit that it fills.
    static func nextDue(inMinutes minutes: Int) -> Phrase {
        let (hours, days): (Int, Int) = ((minutes + 30) / 60, (minutes + 720) / 1440)
        let wait: Phrase =
            hours >= 24
            ? Phrase(
                days.counting("day"),
                ar: arabicCount(days, one: "يوم", two: "يومين", few: "أيام", many: "يومًا", other: "يوم"),
                hi: "\(days) दिन")
            : minutes >= 60
                ? Phrase(
                    hours.counting("hour"),
                    ar: arabicCount(hours, one: "ساعة", two: "ساعتين", few: "ساعات", many: "ساعة", other: "ساعة"),
                    hi: "\(hours) घंटे")
                : Phrase(
                    minutes.counting("minute"),
                    ar: arabicCount(minutes, one: "دقيقة", two: "دقيقتين", few: "دقائق", many: "دقيقة", other: "دقيقة"),
                    hi: "\(minutes) मिनट")
        return Phrase(
            "The next is due in \(wait[.english]).", ar: "المراجعة التالية بعد \(wait[.arabic]).",
            hi: "अगली दोहराई \(wait[.hindi]) बाद है।")
    }

    static func cannotOpen(_ path: String) -> Phrase {
        Phrase(
            "This file is damaged and cannot be opened: \(path)", ar: "هذا الملف تالف ولا يمكن فتحه: \(path)",
            hi: "यह फ़ाइल खराब है और खुल नहीं सकती: \(path)")
    }

    static func cannotSave(_ cause: String) -> Phrase {
        Phrase(
            "Progress is not being saved (\(cause)).", ar: "تعذّر حفظ التقدّم (\(cause)).",
            hi: "प्रगति सहेजी नहीं जा रही है (\(cause))।")
    }

    static func logIsUnreadable(_ cause: String) -> Phrase {
        Phrase(
            "Earlier progress cannot be read (\(cause)).", ar: "تعذّرت قراءة التقدّم السابق (\(cause)).",
            hi: "पिछली प्रगति पढ़ी नहीं जा सकती (\(cause))।")
    }

    static func logIsDamaged(_ place: String) -> Phrase {
        Phrase(
            "Part of the progress log is damaged. It is kept, and the rest is used (\(place)).",
            ar: "جزء من سجل التقدّم تالف. سيبقى كما هو ويُستخدم الباقي (\(place)).",
            hi: "प्रगति के लॉग का एक हिस्सा खराब है। वह रखा जाएगा और बाकी इस्तेमाल होगा (\(place))।")
    }

    static func logIsNewer(_ place: String) -> Phrase {
        Phrase(
            "Part of the progress log is from a newer version. It is kept, and the rest is used (\(place)).",
            ar: "جزء من سجل التقدّم من إصدار أحدث. سيبقى كما هو ويُستخدم الباقي (\(place)).",
            hi: "प्रगति के लॉग का एक हिस्सा नए संस्करण का है। वह रखा जाएगा और बाकी इस्तेमाल होगा (\(place))।")
    }

    static let confirmReset: Phrase = Phrase(
        "Start afresh in every course? Type yes:", ar: "هل تريد البدء من جديد في كل الدورات؟ اكتب نعم:",
        hi: "हर कोर्स नए सिरे से शुरू करें? हाँ लिखें:")
    static let nothingChanged: Phrase = Phrase("Nothing was changed.", ar: "لم يتغيّر شيء.", hi: "कुछ नहीं बदला।")

    static func wasReset(keptAt path: String) -> Phrase {
        Phrase(
            "Progress is reset. The old log is in \(path)", ar: "أُعيد ضبط التقدّم. السجل القديم في \(path)",
            hi: "प्रगति रीसेट हो गई। पुराना लॉग यहाँ है: \(path)")
    }
    static func merged(_ count: Int) -> Phrase {
        Phrase("New entries: \(count)", ar: "الإدخالات الجديدة: \(count)", hi: "नई प्रविष्टियाँ: \(count)")
    }

    static func pickFromMenu(suggested: Int) -> Phrase {
        Phrase(
            "Type a number, or press Enter for \(suggested). quit leaves.",
            ar: "اكتب رقمًا، أو اضغط Enter لاختيار \(suggested). اكتب «خروج» للمغادرة.",
            hi: "कोई संख्या लिखें, या \(suggested) के लिए Enter दबाएँ। बाहर जाने के लिए «बंद» लिखें।")
    }

    static let howToGoOn: Phrase = Phrase(
        "Press Enter to go on, or type: skip, back, quit", ar: "اضغط Enter للمتابعة، أو اكتب: تخطي، رجوع، خروج",
        hi: "आगे बढ़ने के लिए Enter दबाएँ, या लिखें: छोड़ें, वापस, बंद")
}
