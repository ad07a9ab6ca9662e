//! Each thing on a sheet is known by its position in a list, and each list has its own type of position.

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u32);

        impl $name {
            /// Counted from 0. No sheet comes near the largest, so one past it finds nothing.
            pub fn new(index: usize) -> Self {
                Self(u32::try_from(index).unwrap_or(u32::MAX))
            }

            pub fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}

id! {
    /// Bowlers are in the order of their first lines.
    BowlerId
}
id! {
    /// Teams are in the order in which the sheet first names them.
    TeamId
}
id! {
    /// Nights are in the order of their first games.
    NightId
}
id! {
    /// Rounds are in order of night, and then of number.
    RoundId
}
id! {
    /// Entries are in sheet order.
    EntryId
}
id! {
    /// A bowler's position in one round.
    Seat
}

id! {
    /// Days are in the order in which the sheet first gives them.
    DayId
}
