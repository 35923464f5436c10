/// A length of time, rounded to the largest unit that it fills.
enum Wait {
    case minutes(Int)
    case hours(Int)
    case days(Int)

    private static let minutesPerHour: Int = 60
    private static let hoursPerDay: Int = 24
    private static let minutesPerDay: Int = minutesPerHour * hoursPerDay

    init(minutes: Int) {
        let hours = (minutes + Self.minutesPerHour / 2) / Self.minutesPerHour
        if hours >= Self.hoursPerDay {
            self = .days((minutes + Self.minutesPerDay / 2) / Self.minutesPerDay)
        } else if minutes >= Self.minutesPerHour {
            self = .hours(hours)
        } else {
            self = .minutes(minutes)
        }
    }
}
