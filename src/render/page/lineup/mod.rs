//! The line-up: a form for who bowls in the round on show, with no notation in it.

mod choices;
mod inputs;
mod seat;

use std::collections::BTreeSet;

use askama::Template;

use inputs::{Inputs, Labelled};
use seat::SeatForm;

use super::head::Head;
use super::parts::card::seats_shown;
use super::parts::field::{self, FormField};
use super::parts::hidden::{HiddenFields, printable_lines};
use super::scene::{OnShow, Scene};
use super::style;
use crate::address::{Href, Links};
use crate::play::{Field, may_change_team};
use crate::render::phrases;
use crate::sheet::{Seat, TeamId};

/// Every bowler's menu repeats the teams' names. Past this many bytes of them, a team is typed.
const LONGEST_MENU: usize = 100;

#[derive(Template)]
#[template(path = "lineup.html", whitespace = "minimize")]
pub struct LineupPage {
    head: Head,
    refusal: Option<NotSaved>,
    groups: Vec<Group>,
    bowlers_left_out: usize,
    /// Empty if there are too many to list.
    team_menu: Vec<String>,
    joining: JoiningForm,
    /// While the bowlers can still be split into two teams.
    sides: Option<SidesForm>,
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
    team: Option<FormField>,
    /// What happens if none is chosen.
    usual_team: String,
}

struct SidesForm {
    first: Labelled,
    second: Labelled,
}

impl LineupPage {
    pub fn new(scene: &Scene, on_show: &OnShow) -> Self {
        let sheet = scene.sheet;
        let turn = &on_show.turn;
        let number = sheet[turn.round].number;
        let inputs = Inputs::new(scene, turn);
        let teams = teams_of_night(&inputs);
        let groups = groups(&inputs, teams.len());
        let bowlers_shown: usize = groups.iter().map(|group| group.seats.len()).sum();
        let bowlers_left_out = sheet.seats(turn.round).len() - bowlers_shown;
        let can_split = teams.len() < 2 && bowlers_left_out == 0 && may_be_split(&inputs);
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
            sides: can_split.then(|| SidesForm::new(&inputs)),
            team_menu: menu_of(teams),
            lines: printable_lines(&scene.opened.text),
            hidden: HiddenFields::of_turn(scene).and_settings(scene).and_tap(),
            cancel: Links::to(sheet).map(|links| links.at(&turn.cursor())),
        }
    }

    fn teams(&self) -> Vec<&TeamForm> {
        let groups = self.groups.iter();
        groups.filter_map(|group| group.team.as_ref()).collect()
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

fn menu_of(teams: Vec<String>) -> Vec<String> {
    let bytes: usize = teams.iter().map(|name| name.len() + ", ".len()).sum();
    if bytes <= LONGEST_MENU {
        teams
    } else {
        Vec::new()
    }
}

fn may_be_split(inputs: &Inputs) -> bool {
    let mut entries = inputs.sheet.in_round(inputs.turn.round);
    entries.len() > 1 && entries.all(|entry| may_change_team(inputs.sheet, entry))
}

fn groups(inputs: &Inputs, teams_in_night: usize) -> Vec<Group> {
    let shown = seats_shown(inputs.sheet, inputs.turn);
    let mut groups = Vec::new();
    for (team, seats) in inputs.sheet.seats_by_team(inputs.turn.round) {
        let mut forms = Vec::new();
        for (place, &seat) in (1..).zip(&seats) {
            if shown.contains(&seat.index()) {
                let place = (seats.len() > 1).then_some(place);
                forms.push(SeatForm::new(inputs, seat, place, teams_in_night));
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
            Some(team) => format!("Her own, or else {}", phrases::team(inputs.sheet, team)),
            None => "Her own, if she has one".into(),
        };
        Self {
            names: inputs.words("Name, or names with commas between", Field::NewNames),
            average: inputs.figure("Average", Field::NewAverage),
            team: (teams_in_night > 1).then(|| inputs.field(Field::NewTeam)),
            usual_team,
        }
    }

    fn has_error(&self) -> bool {
        let is_in_team = self.team.as_ref().is_some_and(|team| team.error.is_some());
        is_in_team || self.names.has_error() || self.average.has_error()
    }
}

impl SidesForm {
    fn new(inputs: &Inputs) -> Self {
        Self {
            first: inputs.words("First side’s name", Field::FirstTeam),
            second: inputs.words("Second side’s name", Field::SecondTeam),
        }
    }
}
