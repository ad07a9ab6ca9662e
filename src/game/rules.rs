//! The rule sets, as a table. No other code names one.

/// A way to score a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Ten-pin, with bonuses from the balls that follow.
    #[default]
    TenPin,
    /// World Bowling's current-frame scoring.
    World,
    /// Ten-pin in which a first ball of 9 is a strike.
    NoTap9,
    /// Ten-pin in which a first ball of 8 or 9 is a strike.
    NoTap8,
    /// Candlepin: three balls a frame.
    Candlepin,
    /// Duckpin: three balls a frame.
    Duckpin,
}

/// Where a strike or a spare finds its bonus balls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bonus {
    NextBalls,
    /// The frame's own first ball counts again, so nothing waits and there are no fill balls.
    OwnFirstBall,
}

pub struct Definition {
    pub rules: Rules,
    /// The value of `rules` in an address.
    pub key: &'static str,
    pub label: &'static str,
    pub balls_per_frame: u8,
    /// The lowest first-ball count that is a strike.
    pub strike_from: u8,
    pub bonus: Bonus,
    pub scores_fouls: bool,
    /// What a bowler should know before trusting the card.
    pub note: &'static str,
}

const TEN_PIN: Definition = Definition {
    rules: Rules::TenPin,
    key: "tenpin",
    label: "Ten-pin",
    balls_per_frame: 2,
    strike_from: 10,
    bonus: Bonus::NextBalls,
    scores_fouls: true,
    note: "",
};

/// In the order of the enum, which indexes it.
pub static TABLE: [Definition; 6] = [
    TEN_PIN,
    Definition {
        rules: Rules::World,
        key: "world",
        label: "World Bowling",
        bonus: Bonus::OwnFirstBall,
        note: "A strike is 30. A spare is 10 plus its own first ball. There are no fill balls.",
        ..TEN_PIN
    },
    Definition {
        rules: Rules::NoTap9,
        key: "notap9",
        label: "9-pin no-tap",
        strike_from: 9,
        note: "A first ball of 9 is a strike. A spare takes all ten pins; some leagues differ.",
        ..TEN_PIN
    },
    Definition {
        rules: Rules::NoTap8,
        key: "notap8",
        label: "8-pin no-tap",
        strike_from: 8,
        note: "A first ball of 8 or 9 is a strike. A spare takes all ten pins; some leagues differ.",
        ..TEN_PIN
    },
    Definition {
        rules: Rules::Candlepin,
        key: "candlepin",
        label: "Candlepin",
        balls_per_frame: 3,
        scores_fouls: false,
        note: "Ten in three balls is 10, with no bonus. X is a strike here, not a ten-box.",
        ..TEN_PIN
    },
    Definition {
        rules: Rules::Duckpin,
        key: "duckpin",
        label: "Duckpin",
        balls_per_frame: 3,
        scores_fouls: false,
        note: "Ten in three balls is 10, with no bonus.",
        ..TEN_PIN
    },
];

impl Rules {
    pub(crate) fn definition(self) -> &'static Definition {
        &TABLE[self as usize]
    }

    pub(crate) fn from_key(key: &str) -> Option<Self> {
        let row = TABLE.iter().find(|row| row.key.eq_ignore_ascii_case(key));
        row.map(|row| row.rules)
    }

    pub(crate) fn is_three_ball(self) -> bool {
        self.definition().balls_per_frame == 3
    }

    pub(crate) fn has_fill_balls(self) -> bool {
        self.definition().bonus == Bonus::NextBalls
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_rule_set_finds_its_own_row() {
        for row in &super::TABLE {
            assert_eq!(row.rules.definition().key, row.key);
        }
    }
}
