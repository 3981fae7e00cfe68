//! Days of the calendar, by which the daily puzzles go.

use serde::{Deserialize, Serialize};
use time::Date;

const JULIAN_DAY_OF_1970: i32 = 2_440_588;
/// In the year 9800, so that the months around any day exist.
const LAST: i32 = 2_860_000;

/// Counted from 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(i32);

impl Day {
    /// The local day, where clocks are `utc_offset` seconds ahead of UTC.
    pub fn at(seconds_since_1970: u64, utc_offset: i32) -> Self {
        let days = seconds_since_1970.saturating_add_signed(utc_offset.into()) / 86_400;
        Self(days.min(LAST as u64) as i32)
    }

    pub fn numbered(number: u32) -> Self {
        Self(number.min(LAST as u32) as i32)
    }

    pub fn number(self) -> u32 {
        self.0.clamp(0, LAST) as u32
    }

    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }

    pub fn date(self) -> Date {
        Date::from_julian_day(JULIAN_DAY_OF_1970 + self.0.clamp(-1000, LAST + 1000))
            .unwrap_or(Date::MAX)
    }

    /// Monday is 0.
    pub fn weekday(self) -> usize {
        self.date().weekday().number_days_from_monday().into()
    }

    pub fn first_of_month(self) -> Self {
        self.plus(1 - i32::from(self.date().day()))
    }

    /// Such as "29 December 2026".
    pub fn in_words(self) -> String {
        let date = self.date();
        t!("date", day = date.day(), month = u8::from(date.month()), year = date.year())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_day_is_the_local_one_and_any_clock_gives_some_day() {
        let half_past_eleven = 1_798_587_000;
        assert_eq!(Day::at(half_past_eleven, 0).in_words(), "29 December 2026");
        assert_eq!(Day::at(half_past_eleven, 3600).in_words(), "30 December 2026");
        assert_eq!(Day::at(0, -3600).in_words(), "1 January 1970");
        assert_eq!(Day::at(u64::MAX, 3600).date().year(), 9800);
    }
}
