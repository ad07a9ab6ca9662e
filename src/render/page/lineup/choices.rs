//! What a bowler can do in this game. Only what the line-up would accept is offered.

use super::inputs::{Inputs, Labelled};
use crate::address::lineup_form::fields::{
    BLIND, BOWLING, GONE_HOME, NOBODY, REMOVED, REPLACED, SUBSTITUTE, TOTAL, VACANT,
};
use crate::play::{SeatField, rounds};
use crate::render::page::parts::field::FormField;
use crate::sheet::{Entry, Given, Seat};

pub struct RadioGroup {
    pub legend: String,
    pub field: FormField,
    pub list: Vec<RadioChoice>,
}

pub struct RadioChoice {
    pub value: &'static str,
    pub label: &'static str,
    pub meaning: &'static str,
    /// These and `follow_up` are on show while the choice is made.
    pub details: Vec<Labelled>,
    pub follow_up: Option<RadioGroup>,
}

impl RadioGroup {
    /// The label of the choice that is made.
    pub fn chosen(&self) -> &'static str {
        let chosen = self
            .list
            .iter()
            .find(|choice| choice.value == self.field.value);
        chosen.map_or("Choose", |choice| choice.label)
    }

    pub fn has_error(&self) -> bool {
        self.field.error.is_some() || self.list.iter().any(RadioChoice::has_error)
    }
}

impl RadioChoice {
    fn new(value: &'static str, label: &'static str, meaning: &'static str) -> Self {
        Self {
            value,
            label,
            meaning,
            details: Vec::new(),
            follow_up: None,
        }
    }

    fn with(mut self, detail: Labelled) -> Self {
        self.details.push(detail);
        self
    }

    fn has_error(&self) -> bool {
        let is_in_follow_up = self.follow_up.as_ref().is_some_and(RadioGroup::has_error);
        is_in_follow_up || self.details.iter().any(Labelled::has_error)
    }
}

pub fn of_status(inputs: &Inputs, seat: Seat) -> RadioGroup {
    let entry = inputs.turn.entry(seat);
    let offer = Offer {
        inputs,
        seat,
        entry,
    };
    let list = [
        Some(RadioChoice::new(BOWLING, "Bowling", "")),
        offer.absent(),
        offer.gone_home(),
        Some(offer.replaced()),
        Some(RadioChoice::new(
            TOTAL,
            "Total only",
            "type it under Totals",
        )),
        offer.vacant(),
        offer.removed(),
    ];
    RadioGroup {
        legend: format!("In game {}", entry.number),
        field: inputs.field(SeatField::Status.of(seat)),
        list: list.into_iter().flatten().collect(),
    }
}

struct Offer<'a> {
    inputs: &'a Inputs<'a>,
    seat: Seat,
    entry: Entry<'a>,
}

impl Offer<'_> {
    fn has_pins(&self) -> bool {
        self.entry.score.has_pins()
    }

    fn words(&self, label: &'static str, field: SeatField) -> Labelled {
        self.inputs.words(label, field.of(self.seat))
    }

    fn figure(&self, label: &'static str, field: SeatField) -> Labelled {
        self.inputs.figure(label, field.of(self.seat))
    }

    fn score(&self, given: Given, field: SeatField) -> Labelled {
        let label = match given {
            Given::Blind => "Blind score",
            _ => "Score",
        };
        let usual = self.entry.usual_score(given);
        self.figure(label, field).usually(usual)
    }

    fn given(&self, choice: RadioChoice, given: Given) -> RadioChoice {
        choice.with(self.score(given, SeatField::Score(given)))
    }

    fn absent(&self) -> Option<RadioChoice> {
        let choice = RadioChoice::new(BLIND, "Absent", "scores from her average");
        (!self.has_pins()).then(|| self.given(choice, Given::Blind))
    }

    fn vacant(&self) -> Option<RadioChoice> {
        let is_team_short = self.entry.team().is_some() && !self.has_pins();
        let is_offered = is_team_short || self.entry.score.is_vacancy();
        let choice = RadioChoice::new(VACANT, "Vacant", "an empty place");
        is_offered.then(|| self.given(choice, Given::Vacant))
    }

    fn removed(&self) -> Option<RadioChoice> {
        let has_company = self.inputs.sheet.seats(self.entry.round).len() > 1;
        let choice = RadioChoice::new(REMOVED, "Remove", "added by mistake");
        (has_company && !self.has_pins()).then_some(choice)
    }

    fn replaced(&self) -> RadioChoice {
        let meaning = if self.entry.substitute.is_some() {
            "by one substitute at most"
        } else if self.has_pins() {
            "a substitute finishes her game"
        } else {
            "by a substitute"
        };
        let choice = RadioChoice::new(REPLACED, "Replaced", meaning)
            .with(self.words("Substitute", SeatField::Substitute))
            .with(self.figure("Her average", SeatField::SubstituteAverage));
        if self.has_pins() {
            return choice.with(self.figure("From frame", SeatField::FromFrame));
        }
        choice
    }

    /// Once the next game has begun, her place in it is changed there.
    fn gone_home(&self) -> Option<RadioChoice> {
        let is_last_game = rounds::is_last_played(self.inputs.sheet, self.entry.round);
        let is_finished = self.entry.score.is_in_average();
        if is_finished && !is_last_game && !self.entry.has_gone_home() {
            return None;
        }
        let meaning = match (is_finished, self.has_pins()) {
            (true, _) => "keeps this game",
            (false, true) => "keeps the pins so far",
            (false, false) => "",
        };
        let mut choice = RadioChoice::new(GONE_HOME, "Gone home", meaning);
        if is_last_game || !self.has_pins() || self.entry.successor.is_some() {
            choice.follow_up = Some(self.stand_ins());
        }
        Some(choice)
    }

    fn stand_ins(&self) -> RadioGroup {
        let absence = |choice: RadioChoice, given| {
            choice.with(self.score(given, SeatField::SuccessorScore(given)))
        };
        let has_team = self.entry.team().is_some();
        let if_nobody = if has_team {
            "the team plays one short"
        } else {
            ""
        };
        let mut list = vec![
            RadioChoice::new(NOBODY, "Nobody", if_nobody),
            absence(
                RadioChoice::new(BLIND, "A blind", "scores from her average"),
                Given::Blind,
            ),
            absence(RadioChoice::new(VACANT, "A vacancy", ""), Given::Vacant),
        ];
        list.push(
            RadioChoice::new(SUBSTITUTE, "A substitute", "")
                .with(self.words("Substitute", SeatField::SuccessorName))
                .with(self.figure("Her average", SeatField::SuccessorAverage)),
        );
        let first_game = self.entry.number + u32::from(self.has_pins());
        RadioGroup {
            legend: format!("In her place from game {first_game}"),
            field: self.inputs.field(SeatField::Successor.of(self.seat)),
            list,
        }
    }
}
