//! A round's cards as text, one for each team.

use std::io::{self, Write};

use super::grid::{TextGrid, paragraph};
use crate::game::{FRAMES, Game, Roll, Rules};
use crate::notation::tidy;
use crate::render::phrases;
use crate::sheet::{Entry, RoundId, Sheet, Totals};

const TOTAL_WIDTH: usize = 7;
/// Room for `S8 / S8`.
const TENTH_WIDTH: usize = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drawn {
    EveryGame,
    GamesWithFrames,
}

pub fn write_round(
    sheet: &Sheet,
    round: RoundId,
    drawn: Drawn,
    out: &mut impl Write,
) -> io::Result<()> {
    let layout = CardLayout::new(sheet.rules());
    for (team, seats) in sheet.seats_by_team(round) {
        let entries = seats.iter().map(|&seat| sheet.seat(round, seat));
        let is_drawn = |entry: &Entry| drawn == Drawn::EveryGame || entry.score.game().is_some();
        let rows: Vec<Entry> = entries.clone().filter(is_drawn).collect();
        if rows.is_empty() {
            continue;
        }
        writeln!(out)?;
        if let Some(team) = team {
            let sum = phrases::sum(Totals::on_show(entries));
            paragraph(&format!("{}: {sum}", phrases::team(sheet, team)), out)?;
        }
        layout.write_titles(sheet[round].number, out)?;
        for entry in rows {
            layout.write_row(entry, out)?;
        }
    }
    Ok(())
}

struct CardLayout {
    frame_width: usize,
    with_frames: TextGrid,
    /// One wide cell stands for the ten frames.
    without_frames: TextGrid,
}

impl CardLayout {
    fn new(rules: Rules) -> Self {
        let frame_width = usize::from(rules.definition().balls_per_frame) + 2;
        let mut widths = vec![frame_width; usize::from(FRAMES) - 1];
        widths.push(TENTH_WIDTH);
        let borders = widths.len() - 1;
        let all_frames = widths.iter().sum::<usize>() + borders;
        widths.push(TOTAL_WIDTH);
        Self {
            frame_width,
            with_frames: TextGrid::new(widths),
            without_frames: TextGrid::new(vec![all_frames, TOTAL_WIDTH]),
        }
    }

    fn write_titles(&self, number: u32, out: &mut impl Write) -> io::Result<()> {
        let mut titles: Vec<String> = (1..=FRAMES).map(|frame| frame.to_string()).collect();
        titles.push("Total".into());
        let label = format!("Game {number}");
        self.with_frames.rule(out)?;
        self.with_frames.row(&label, titles, out)?;
        self.with_frames.rule(out)
    }

    fn write_row(&self, entry: Entry, out: &mut impl Write) -> io::Result<()> {
        let name = entry.name().unwrap_or_default();
        if let Some(game) = entry.score.game() {
            let mut cells = self.frame_cells(game);
            cells.push(totals_cell(entry));
            self.with_frames.row(name, cells, out)?;
        } else if let Some(reason) = phrases::reason(&entry.score) {
            let words = format!("{}: {}", reason.word, reason.meaning);
            let cells = vec![words, totals_cell(entry)];
            self.without_frames.row(name, cells, out)?;
        }
        self.with_frames.rule(out)
    }

    /// Each frame's marks, and under them its running total.
    fn frame_cells(&self, game: &Game) -> Vec<String> {
        let working = game.working();
        let mut running = working.running.iter().flatten();
        let mut cells = Vec::new();
        for rolls in &working.frames {
            let marks = self.marks(rolls, game.rules());
            let total = running.next().map(u16::to_string).unwrap_or_default();
            cells.push(format!("{marks}\n{total}"));
        }
        cells.resize(FRAMES.into(), String::new());
        cells
    }

    fn marks(&self, frame: &[Roll], rules: Rules) -> String {
        let spaced = tidy::marks(frame, rules).join(" ");
        // Five-pin's `10 3 2` can't be written together, so it runs on to the line below.
        let may_pack = rules.rack().pins_are_alike() && frame[0].frame < FRAMES;
        if spaced.len() > self.frame_width && may_pack {
            tidy::packed(frame, rules)
        } else {
            spaced
        }
    }
}

/// The total, the maximum and the handicap, each on a line.
fn totals_cell(entry: Entry) -> String {
    let mut totals = vec![entry.total.to_string()];
    if let Some(game) = entry.score.in_play() {
        totals.push(format!("max {}", game.max()));
    }
    if entry.score.is_out() {
        totals.push("out".into());
    }
    if entry.totals_on_show().handicap > 0 {
        totals.push(format!("+ {}", entry.handicap));
        totals.push(format!("= {}", entry.totals_on_show().with_handicap()));
    }
    totals.join("\n")
}
