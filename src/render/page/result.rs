//! `view=result`: one night, to read, share and print.

use askama::Template;

use super::card::{Card, Folded};
use super::recap::{self, Recap};
use super::remarks::Remarks;
use super::{Head, OnShow, Scene, style};
use crate::play::Cursor;
use crate::query::Href;
use crate::render::{phrases, verdict};
use crate::sheet::{Formula, Terms};

#[derive(Template)]
#[template(path = "result.html", whitespace = "minimize")]
pub struct NightResult {
    head: Head,
    remarks: Remarks,
    verdict: Verdict,
    /// One game needs no recap, so its card stands open instead.
    lone_card: Option<Card>,
    recaps: Vec<Recap>,
    footnote: String,
    folded: Vec<Folded>,
    has_left_out: bool,
}

/// The result in a sentence, with Share and Edit beside it.
#[derive(Template)]
#[template(path = "verdict.html", whitespace = "minimize")]
pub struct Verdict {
    pub headline: String,
    pub detail: String,
    share: Option<Href>,
    /// On show only on the page that it leads to.
    address: Option<(String, Href)>,
    edit: Option<Href>,
}

impl Verdict {
    pub(super) fn new(
        scene: &Scene,
        [headline, detail]: [String; 2],
        cursor: &Cursor,
        is_result: bool,
    ) -> Self {
        let is_here = is_result && !scene.visit.is_posted;
        Self {
            headline,
            detail,
            share: scene.share_link(cursor).map(|link| {
                if is_here {
                    Href::default().to("#share")
                } else {
                    link
                }
            }),
            address: scene
                .result_link(cursor)
                .filter(|_| is_result)
                .map(|link| (scene.visit.address.into(), link)),
            edit: if is_result {
                scene.links.as_ref().map(|links| links.at(cursor))
            } else {
                Some(Href::default().to("#throws"))
            },
        }
    }
}

impl NightResult {
    pub(super) fn new(scene: &Scene, on_show @ OnShow { turn, night, teams }: &OnShow) -> Self {
        let sheet = scene.sheet;
        let words = [verdict::night(sheet, teams), verdict::detail(sheet, teams)];
        let verdict = Verdict::new(scene, words, &turn.cursor(), true);
        let ((recaps, rows_left_out), (folded, games_left_out)) = (
            Recap::of_night(sheet, on_show),
            scene.folded(on_show, false),
        );
        let Formula { percent, basis } = scene.query.settings.formula;
        let is_used = |letter: &&[&str; 2]| {
            sheet
                .entries()
                .any(|entry| recap::letter(&entry.score) == Some(**letter))
        };
        let has_averages = sheet
            .entries()
            .any(|entry| matches!(entry.terms, Some(Terms::Average(_))));
        let mut footnote = Vec::from_iter(
            teams
                .only_match()
                .map(|_| verdict::high_game(sheet, sheet.in_night(*night))),
        );
        footnote.extend(
            recap::LETTERS
                .iter()
                .filter(is_used)
                .map(|[letter, meaning]| format!("“{letter}” marks {meaning}.")),
        );
        footnote.extend(
            has_averages.then(|| format!("Handicap is {percent}% of {basis} less average.")),
        );
        footnote.push(format!("{}.", sheet.rules().definition().label));
        let subheading = sheet[*night]
            .label
            .as_deref()
            .map_or("Result".into(), |night| phrases::clipped(night, 20));
        let styles = [
            style::CARD,
            style::GROUP,
            style::RECAP,
            style::VERDICT,
            style::THREE_BALL,
        ];
        let styles = styles.map(|style| {
            (
                style,
                style != style::THREE_BALL || sheet.rules().is_three_ball(),
            )
        });
        Self {
            head: scene.head(
                &verdict.headline,
                &verdict.detail,
                "Bowling scorecard",
                subheading,
                &styles,
            ),
            remarks: Remarks::new(scene, false),
            verdict,
            lone_card: (sheet.entries().len() == 1)
                .then(|| scene.cards(turn.round, 0..1, None, false).pop())
                .flatten(),
            recaps,
            footnote: footnote.join(" "),
            folded,
            has_left_out: rows_left_out + games_left_out > 0,
        }
    }
}
