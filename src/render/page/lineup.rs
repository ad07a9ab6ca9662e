//! The line-up: a form for who bowls in the round on show, with no notation in it.

use askama::Template;

use super::parts::card::seats_shown;
use super::parts::field::{self, FormField};
use super::{Head, OnShow, Scene, style};
use crate::notation::Span;
use crate::notation::chars::printable;
use crate::play::{Field, may_change_team};
use crate::query::lineup_form::{REPLACED, key, shown};
use crate::query::{Href, Links, cursor, settings};
use crate::render::phrases;
use crate::sheet::{Given, Score, Seat, TeamId};
use crate::syntax::tokens::lines;

/// Every bowler's menu repeats them.
const MOST_TEAMS_OFFERED: usize = 20;

#[derive(Template)]
#[template(path = "lineup.html", whitespace = "minimize")]
pub struct Lineup {
    head: Head,
    number: u32,
    has_other_games: bool,
    /// The field at fault, and why.
    refusal: Option<(Option<String>, String)>,
    groups: Vec<Group>,
    /// The teams that a bowler can be put on.
    teams: Vec<String>,
    new_names: FormField,
    new_average: FormField,
    new_team: FormField,
    /// The two teams' names, while the bowlers can still be split into two.
    new_teams: Option<[FormField; 2]>,
    hidden: Vec<(&'static str, String)>,
    cancel: Option<Href>,
}

struct Group {
    /// The team's name, its handicap in this game, and the field that renames it.
    team: Option<(String, u32, FormField)>,
    seats: Vec<SeatForm>,
}

struct SeatForm {
    label: String,
    status: String,
    terms: String,
    name: FormField,
    average: FormField,
    team: Option<FormField>,
    is_on_first_team: FormField,
    kind: FormField,
    choices: Vec<Choice>,
}

struct Choice {
    kind: &'static str,
    words: [&'static str; 2],
    fields: Vec<ChoiceField>,
}

struct ChoiceField {
    label: &'static str,
    input: FormField,
    /// What it means when empty.
    usual: String,
    is_figure: bool,
}

impl Lineup {
    pub(super) fn new(scene: &Scene, on_show @ OnShow { turn, night, teams }: &OnShow) -> Self {
        let (sheet, round, shown) = (scene.sheet, turn.round, seats_shown(scene.sheet, turn));
        let input =
            |key: &str, otherwise: &str| FormField::new(scene, key.into(), otherwise.into());
        let names: Vec<String> = teams
            .teams()
            .iter()
            .take(MOST_TEAMS_OFFERED)
            .map(|team| sheet[team.team].name.clone())
            .collect();
        let group = |(team, seats): (Option<TeamId>, Vec<Seat>)| {
            let handicap = seats
                .iter()
                .map(|&seat| u32::from(turn.entry(seat).handicap))
                .sum();
            let seats = seats
                .into_iter()
                .filter(|seat| shown.contains(&seat.index()))
                .map(|seat| SeatForm::new(scene, on_show, seat));
            let team = team.map(|it| {
                (
                    phrases::team(sheet, it),
                    handicap,
                    input(&key(Field::TeamName(it)), &sheet[it].name),
                )
            });
            Some(Group {
                team,
                seats: seats.collect(),
            })
            .filter(|group| !group.seats.is_empty())
        };
        let can_split =
            names.len() < 2 && shown.len() == sheet.in_round(round).len() && shown.len() > 1;
        let can_split = can_split
            && sheet
                .in_round(round)
                .all(|entry| may_change_team(sheet, entry));
        let (number, cursor) = (sheet[round].number, turn.cursor());
        let lines = lines(Span::new(&scene.opened.text)).map(|line| ("throws", printable(&line)));
        let title = format!("Line-up, game {number}");
        Self {
            head: Head::titled(title, "Line-up".into(), format!("Game {number}"))
                .with(style::LINEUP),
            number,
            has_other_games: sheet.rounds_of(*night).len() > 1,
            refusal: scene
                .reading
                .refusals
                .kept()
                .last()
                .map(|it| (field::id_for(&scene.reading.refusals, it), it.message())),
            groups: sheet
                .seats_by_team(round)
                .into_iter()
                .filter_map(group)
                .collect(),
            new_names: input("new-names", ""),
            new_average: input("new-average", ""),
            new_team: input(
                "new-team",
                turn.entry(turn.seat_in_view())
                    .team_name()
                    .unwrap_or_default(),
            ),
            new_teams: can_split.then(|| {
                [
                    input("first-team", names.first().map_or("", |name| name)),
                    input("second-team", ""),
                ]
            }),
            teams: if names.len() > 1 { names } else { Vec::new() },
            hidden: lines
                .chain(settings::pairs(sheet.settings()))
                .chain(cursor::pairs(&cursor))
                .collect(),
            cancel: Links::to(sheet).map(|links| links.at(&cursor)),
        }
    }
}

impl Group {
    fn has_team(&self) -> bool {
        self.team.is_some()
    }

    fn has_error(&self) -> bool {
        self.team
            .as_ref()
            .is_some_and(|(.., name)| name.error.is_some())
    }
}

impl SeatForm {
    fn new(scene: &Scene, OnShow { turn, teams, .. }: &OnShow, seat: Seat) -> Self {
        let (sheet, entry) = (scene.sheet, turn.entry(seat));
        let input =
            |field: Field, otherwise: &str| FormField::new(scene, key(field), otherwise.into());
        let score = |label, given: Given| {
            let usual = given.usual_score(entry.terms);
            let own = (entry.score == Score::Given(given, entry.total)
                && usual != Some(entry.total))
            .then_some(entry.total);
            let [own, usual] =
                [own, usual].map(|score| score.map(|score| score.to_string()).unwrap_or_default());
            vec![ChoiceField {
                label,
                input: input(Field::Score(given, seat), &own),
                usual,
                is_figure: true,
            }]
        };
        let has_pins = entry.counts() && !entry.score.is_absence();
        let has_frames = has_pins && entry.score.game().is_some();
        let empty = |label, field, is_figure| ChoiceField {
            label,
            input: input(field, ""),
            usual: String::new(),
            is_figure,
        };
        let substitute = vec![
            empty("Substitute", Field::Substitute(seat), false),
            empty("Average", Field::SubstituteAverage(seat), true),
        ];
        let choices = [
            ("bowled", ["Bowling", ""], Vec::new(), true),
            (
                "blind",
                ["Absent", "average less 10"],
                score("Blind score", Given::Blind),
                !has_pins,
            ),
            (
                "out",
                [
                    "Gone home",
                    if has_pins {
                        "keeps the pins so far"
                    } else {
                        "no score, and no blind"
                    },
                ],
                Vec::new(),
                !entry.is_in_average(),
            ),
            (
                "total",
                [
                    "Total only",
                    if has_frames {
                        "in place of her frames"
                    } else {
                        "no frames"
                    },
                ],
                score("Total", Given::Total),
                true,
            ),
            (
                REPLACED,
                ["Replaced", "by a substitute"],
                substitute,
                !has_pins,
            ),
            (
                "vacant",
                ["Vacant", "an empty place"],
                score("Score", Given::Vacant),
                (!has_pins && teams.has_teams()) || entry.score.is_vacancy(),
            ),
        ];
        let status = match entry.score {
            Score::Given(Given::Total, total) => format!("total {total}"),
            Score::Given(Given::Blind, _) => "absent".into(),
            Score::Given(Given::Vacant, _) => "vacant".into(),
            _ if entry.score.is_out() => "gone home".into(),
            _ if turn.in_play().is_some_and(|(up, _)| up == seat) => "up now".into(),
            _ => String::new(),
        };
        let (terms, team) = (shown(entry.terms), entry.team_name());
        let is_saving = scene.query.keys.value("lineup") == "save";
        Self {
            label: phrases::name(entry.name()).into(),
            status,
            name: input(Field::Name(seat), entry.name().unwrap_or_default()),
            average: input(Field::Average(seat), &terms),
            terms: if terms.starts_with(char::is_numeric) {
                format!("avg {terms}")
            } else {
                terms
            },
            team: (teams.teams().len() > 1 && may_change_team(sheet, entry))
                .then(|| input(Field::Team(seat), team.unwrap_or_default())),
            is_on_first_team: input(
                Field::IsOnFirstTeam(seat),
                if team.is_some() && !is_saving {
                    "on"
                } else {
                    ""
                },
            ),
            kind: input(Field::Status(seat), entry.score.kind()),
            choices: choices
                .into_iter()
                .filter(|it| it.3)
                .map(|(kind, words, fields, _)| Choice {
                    kind,
                    words,
                    fields,
                })
                .collect(),
        }
    }

    fn has_error(&self) -> bool {
        let in_choices = self
            .choices
            .iter()
            .flat_map(|choice| &choice.fields)
            .map(|field| &field.input);
        [&self.name, &self.average, &self.kind]
            .into_iter()
            .chain(&self.team)
            .chain(in_choices)
            .any(|it| it.error.is_some())
    }
}
