//! The line-up: a form for who bowls in the round on show, with no notation in it.

mod choices;
mod inputs;
mod seat;

use std::collections::BTreeSet;

use askama::Template;

use inputs::{Inputs, Kind, Labelled};
use seat::SeatForm;

use super::head::Head;
use super::parts::card::seats_shown;
use super::parts::field;
use super::parts::hidden::{HiddenFields, PrintableLines};
use super::scene::{OnShow, Scene};
use super::style;
use crate::address::{Href, Links, TAP};
use crate::play::{Field, GAMES_ON_CARD, game_on_card};
use crate::render::phrases;
use crate::sheet::{Seat, TeamId};

#[derive(Template)]
#[template(path = "lineup.html", whitespace = "minimize")]
pub struct LineupPage {
    head: Head,
    refusal: Option<NotSaved>,
    groups: Vec<Group>,
    bowlers_left_out: usize,
    /// The night's teams, which a team's field suggests.
    team_names: Vec<String>,
    /// The numbers of the games that totals can be given for.
    games: Vec<u32>,
    joining: JoiningForm,
    /// The sheet as it was typed.
    lines: String,
    hidden: HiddenFields,
    cancel: Option<Href>,
}

struct NotSaved {
    field_id: String,
    message: String,
}

/// One team's bowlers, or those who have no team.
struct Group {
    team: Option<TeamForm>,
    seats: Vec<SeatForm>,
}

struct TeamForm {
    label: String,
    handicap: u32,
    name: Labelled,
}

struct JoiningForm {
    names: Labelled,
    average: Labelled,
    /// Only where there are teams to choose from.
    team: Option<Labelled>,
}

impl LineupPage {
    pub fn new(scene: &Scene, on_show: &OnShow) -> Self {
        let sheet = scene.sheet;
        let turn = &on_show.turn;
        let number = sheet[turn.round].number;
        let inputs = Inputs::new(scene, turn);
        let teams = teams_of_night(&inputs);
        let groups = groups(&inputs);
        let bowlers_shown: usize = groups.iter().map(|group| group.seats.len()).sum();
        let bowlers_left_out = sheet.seats(turn.round).len() - bowlers_shown;
        let head = Head::titled(
            scene,
            format!("Line-up, game {number}"),
            "Line-up".into(),
            format!("Game {number}"),
        );
        Self {
            head: head.with(style::LINEUP),
            refusal: NotSaved::of(scene),
            groups,
            bowlers_left_out,
            joining: JoiningForm::new(&inputs, teams.len()),
            team_names: teams,
            games: (0..GAMES_ON_CARD)
                .map(|column| game_on_card(number, column))
                .collect(),
            lines: PrintableLines(&scene.opened.text).to_string(),
            hidden: HiddenFields::of_turn(scene).and_settings(scene).and(TAP),
            cancel: Links::to(sheet).map(|links| {
                let links = links.standing_at(&turn.cursor(), &scene.opened.history);
                links.at(&turn.cursor())
            }),
        }
    }

    fn teams(&self) -> Vec<&TeamForm> {
        let groups = self.groups.iter();
        groups.filter_map(|group| group.team.as_ref()).collect()
    }

    fn seats(&self) -> impl Iterator<Item = &SeatForm> {
        self.groups.iter().flat_map(|group| &group.seats)
    }

    fn has_team_fields(&self) -> bool {
        self.seats().any(|seat| seat.team.is_some())
    }

    fn has_error_in_team_names(&self) -> bool {
        self.teams().iter().any(|team| team.name.has_error())
    }
}

fn teams_of_night(inputs: &Inputs) -> Vec<String> {
    let sheet = inputs.sheet;
    let entries = sheet.in_night(sheet[inputs.turn.round].night);
    let teams: BTreeSet<TeamId> = entries.filter_map(|entry| entry.team()).collect();
    let names = teams.into_iter().map(|team| sheet[team].name.clone());
    names.collect()
}

fn groups(inputs: &Inputs) -> Vec<Group> {
    let shown = seats_shown(inputs.sheet, inputs.turn);
    let mut groups = Vec::new();
    for (team, seats) in inputs.sheet.seats_by_team(inputs.turn.round) {
        let mut forms = Vec::new();
        for (place, &seat) in (1..).zip(&seats) {
            if shown.contains(&seat.index()) {
                let place = (seats.len() > 1).then_some(place);
                forms.push(SeatForm::new(inputs, seat, place));
            }
        }
        if !forms.is_empty() {
            groups.push(Group {
                team: team.map(|team| TeamForm::new(inputs, team, &seats)),
                seats: forms,
            });
        }
    }
    groups
}

impl NotSaved {
    fn of(scene: &Scene) -> Option<Self> {
        let refusals = &scene.reading.refusals;
        let refusal = refusals.kept().last()?;
        Some(Self {
            field_id: field::id_for(refusals, refusal).unwrap_or_default(),
            message: refusal.words(),
        })
    }
}

impl TeamForm {
    fn new(inputs: &Inputs, team: TeamId, seats: &[Seat]) -> Self {
        let entries = seats.iter().map(|&seat| inputs.turn.entry(seat));
        Self {
            label: phrases::team(inputs.sheet, team),
            handicap: entries.map(|entry| entry.totals_on_show().handicap).sum(),
            name: inputs.words("Team’s name", Field::TeamName(team)),
        }
    }
}

impl JoiningForm {
    fn new(inputs: &Inputs, teams_in_night: usize) -> Self {
        let usual_team = match inputs.turn.team_to_join() {
            Some(team) => format!("Her last team, or {}", phrases::team(inputs.sheet, team)),
            None => "Her own, if she has one".into(),
        };
        Self {
            names: inputs.words("Name, or names with commas between", Field::NewNames),
            average: inputs.figure("Average", Field::NewAverage),
            team: (teams_in_night > 1)
                .then(|| inputs.team(Field::NewTeam).usually(Some(usual_team))),
        }
    }

    fn has_error(&self) -> bool {
        let is_in_team = self.team.as_ref().is_some_and(Labelled::has_error);
        is_in_team || self.names.has_error() || self.average.has_error()
    }
}
