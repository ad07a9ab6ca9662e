//! The line-up: a form for who bowls in the round on show, with no notation in it.

use askama::Template;

use super::form::Input;
use super::{Head, OnShow, Scene, style};
use crate::notation::Span;
use crate::notation::chars::printable;
use crate::query::{Href, Links};
use crate::render::phrases;
use crate::sheet::lineup::{REPLACED, key, shown};
use crate::sheet::{Given, Score, lines};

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
    new_names: Input,
    new_average: Input,
    new_team: Input,
    /// The two teams' names, while the bowlers can still be split into two.
    new_teams: Option<[Input; 2]>,
    hidden: Vec<(&'static str, String)>,
    cancel: Option<Href>,
}

struct Group {
    /// The team's name, its handicap in this game, and the field that renames it.
    team: Option<(String, u32, Input)>,
    seats: Vec<Seat>,
}

struct Seat {
    label: String,
    status: String,
    terms: String,
    name: Input,
    average: Input,
    team: Option<Input>,
    is_on_first_team: Input,
    kind: Input,
    choices: Vec<Choice>,
}

struct Choice {
    kind: &'static str,
    words: [&'static str; 2],
    fields: Vec<ChoiceField>,
}

struct ChoiceField {
    label: &'static str,
    input: Input,
    /// What it means when empty.
    usual: String,
    is_figure: bool,
}

impl Lineup {
    pub(super) fn new(scene: &Scene, on_show @ OnShow { turn, night, teams }: &OnShow) -> Self {
        let (sheet, round, shown) = (scene.sheet, turn.round, scene.seats_shown(turn));
        let input = |key: &str, otherwise: &str| Input::new(scene, key.into(), otherwise.into());
        let names: Vec<String> = teams
            .list
            .iter()
            .take(MOST_TEAMS_OFFERED)
            .map(|team| sheet.teams[team.team].clone())
            .collect();
        let group = |(team, seats): (Option<usize>, Vec<usize>)| {
            let handicap = seats
                .iter()
                .map(|&seat| u32::from(turn.entry(seat).handicap))
                .sum();
            let seats = seats
                .into_iter()
                .filter(|seat| shown.contains(seat))
                .map(|seat| Seat::new(scene, on_show, seat));
            let team = team.map(|it| {
                (
                    phrases::team(sheet, it),
                    handicap,
                    input(&key("team-name", it), &sheet.teams[it]),
                )
            });
            Some(Group {
                team,
                seats: seats.collect(),
            })
            .filter(|group| !group.seats.is_empty())
        };
        let can_split =
            names.len() < 2 && shown.len() == sheet.round(round).len() && shown.len() > 1;
        let can_split = can_split && sheet.round(round).all(|entry| sheet.may_change_team(entry));
        let (number, cursor) = (sheet.rounds[round].number, turn.cursor());
        let lines = lines(Span::new(&scene.opened.text)).map(|line| ("throws", printable(&line)));
        let title = format!("Line-up, game {number}");
        let styles = vec![style::BASE, style::LINEUP];
        Self {
            head: Head {
                title,
                description: None,
                heading: "Line-up".into(),
                subheading: format!("Game {number}"),
                styles,
            },
            number,
            has_other_games: sheet.nights[*night].rounds.len() > 1,
            refusal: sheet
                .refusals
                .last()
                .map(|it| (super::form::field_id(sheet, it), it.message.clone())),
            groups: sheet
                .seats_by_team(round)
                .into_iter()
                .filter_map(group)
                .collect(),
            new_names: input("new-names", ""),
            new_average: input("new-average", ""),
            new_team: input(
                "new-team",
                sheet
                    .team_name(sheet.team(turn.entry(turn.seat_in_view())))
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
                .chain(scene.query.settings.pairs())
                .chain(cursor.pairs())
                .collect(),
            cancel: Links::new(&sheet.draft(), scene.query.settings).map(|links| links.at(&cursor)),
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

impl Seat {
    fn new(scene: &Scene, OnShow { turn, teams, .. }: &OnShow, seat: usize) -> Self {
        let (sheet, entry) = (scene.sheet, turn.entry(seat));
        let input =
            |field: &str, otherwise: &str| Input::new(scene, key(field, seat), otherwise.into());
        let score = |label, field, given: Given| {
            let usual = given.usual_score(entry.terms);
            let own = (entry.score == Score::Given(given, entry.total)
                && usual != Some(entry.total))
            .then_some(entry.total);
            let [own, usual] =
                [own, usual].map(|score| score.map(|score| score.to_string()).unwrap_or_default());
            vec![ChoiceField {
                label,
                input: input(field, &own),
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
            empty("Substitute", "substitute", false),
            empty("Average", "substitute-average", true),
        ];
        let choices = [
            ("bowled", ["Bowling", ""], Vec::new(), true),
            (
                "blind",
                ["Absent", "average less 10"],
                score("Blind score", "blind", Given::Blind),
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
                score("Total", "total", Given::Total),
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
                score("Score", "vacant", Given::Vacant),
                (!has_pins && !teams.list.is_empty()) || entry.score.is_vacancy(),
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
        let (terms, team) = (shown(entry.terms), sheet.team_name(sheet.team(entry)));
        let is_saving = scene.query.value("lineup") == "save";
        Self {
            label: phrases::name(sheet.name(entry)).into(),
            status,
            name: input("name", sheet.name(entry).unwrap_or_default()),
            average: input("average", &terms),
            terms: if terms.starts_with(char::is_numeric) {
                format!("avg {terms}")
            } else {
                terms
            },
            team: (teams.list.len() > 1 && sheet.may_change_team(entry))
                .then(|| input("team", team.unwrap_or_default())),
            is_on_first_team: input(
                "first",
                if team.is_some() && !is_saving {
                    "on"
                } else {
                    ""
                },
            ),
            kind: input("kind", entry.score.kind()),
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
