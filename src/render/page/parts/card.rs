//! A round's cards, one for each team: a row a bowler, and a cell a frame.

use std::ops::Range;

use askama::Template;

use super::action::{LinkRoom, MOST_LINK_BYTES};
use super::frame::FrameCell;
use crate::address::Href;
use crate::check::UNFINISHED_GAME;
use crate::game::{FRAMES, Game};
use crate::play::Turn;
use crate::render::page::MOST_CARD_ROWS;
use crate::render::page::scene::{OnShow, Scene};
use crate::render::phrases::{self, Reason};
use crate::sheet::{Entry, Flaw, RoundId, Seat, Sheet, TeamId, Totals};

/// On a phone the maximum gives way to longer names than these.
const LONGEST_NAME_BESIDE_MAX: usize = 16;
const LONGEST_NAME_BESIDE_MAX_AND_HANDICAP: usize = 8;

#[derive(Template)]
#[template(path = "parts/cards.html")]
pub struct Cards {
    cards: Vec<Card>,
    number: u32,
    is_one_game: bool,
    is_three_ball: bool,
    /// Whether the lane's links scroll to the bowler who is up.
    scrolls_to_up: bool,
}

struct Card {
    team: Option<TeamCaption>,
    /// A phone shows one side of a match at a time.
    is_other_side: bool,
    frame_in_play: Option<u8>,
    shows_handicap: bool,
    shows_max: bool,
    rows: Vec<CardRow>,
}

struct TeamCaption {
    name: String,
    sum: String,
}

struct CardRow {
    seat: Seat,
    label: String,
    /// It puts her up.
    link: Option<Href>,
    is_up: bool,
    is_late: bool,
    is_in_view: bool,
    /// Empty for a game with no frames.
    cells: Vec<FrameCell>,
    reason: Option<Reason>,
    has_wrong_claim: bool,
    handicap: u16,
    total: String,
    with_handicap: Option<u32>,
    max: String,
}

impl Cards {
    pub fn to_read(scene: &Scene, round: RoundId) -> Self {
        Self::new(scene, round, 0..MOST_CARD_ROWS)
    }

    /// With the frame in play marked, and a link on each name and frame that can be tapped.
    pub fn to_tap(scene: &Scene, on_show: &OnShow) -> Self {
        let turn = &on_show.turn;
        let mut cards = Self::new(scene, turn.round, seats_shown(scene.sheet, turn));
        if scene.links.is_none() {
            return cards;
        }
        let side_on_show = turn.entry(turn.seat_in_view()).team();
        let mut room = LinkRoom::default();
        for card in &mut cards.cards {
            let team = turn.entry(card.rows[0].seat).team();
            card.is_other_side = on_show.is_match() && team.is_some() && team != side_on_show;
            card.make_live(scene, turn, &mut room);
        }
        // A page that opens with something to read must not scroll past it. By a tap it has been read.
        cards.scrolls_to_up = scene.query.is_tap() || !has_news(scene);
        cards
    }

    fn new(scene: &Scene, round: RoundId, shown: Range<usize>) -> Self {
        let sheet = scene.sheet;
        let mut cards = Vec::new();
        for (team, mut seats) in sheet.seats_by_team(round) {
            let caption = team.map(|team| TeamCaption::new(sheet, round, team, &seats));
            seats.retain(|seat| shown.contains(&seat.index()));
            if !seats.is_empty() {
                cards.push(Card::new(scene, round, caption, &seats));
            }
        }
        Self {
            cards,
            number: sheet[round].number,
            is_one_game: scene.is_one_game(),
            is_three_ball: sheet.rules().is_three_ball(),
            scrolls_to_up: false,
        }
    }
}

impl TeamCaption {
    fn new(sheet: &Sheet, round: RoundId, team: TeamId, seats: &[Seat]) -> Self {
        let entries = seats.iter().map(|&seat| sheet.seat(round, seat));
        Self {
            name: phrases::team(sheet, team),
            sum: phrases::sum(Totals::on_show(entries)),
        }
    }
}

impl Card {
    fn new(scene: &Scene, round: RoundId, team: Option<TeamCaption>, seats: &[Seat]) -> Self {
        let sheet = scene.sheet;
        let row = |&seat: &Seat| CardRow::new(sheet, round, seat);
        let rows: Vec<CardRow> = seats.iter().map(row).collect();

        let shows_handicap = sheet.in_round(round).any(|entry| entry.handicap > 0);
        let longest_name = rows.iter().map(|row| row.label.chars().count()).max();
        let has_room_for_max = if shows_handicap {
            scene.is_one_game() && longest_name <= Some(LONGEST_NAME_BESIDE_MAX_AND_HANDICAP)
        } else {
            longest_name <= Some(LONGEST_NAME_BESIDE_MAX)
        };
        let is_open = |entry: Entry| entry.is_readable() && !entry.score.is_complete();
        Self {
            team,
            is_other_side: false,
            frame_in_play: None,
            shows_handicap,
            shows_max: has_room_for_max && sheet.in_round(round).any(is_open),
            rows,
        }
    }

    /// On the other side, or in a large game, only the bowler who is up has links on her frames.
    fn make_live(&mut self, scene: &Scene, turn: &Turn, room: &mut LinkRoom) {
        let link_length = scene.links.as_ref().map_or(0, |links| links.length());
        let frames = scene.sheet.seats(turn.round).len() * usize::from(FRAMES);
        let links_every_frame = !self.is_other_side && link_length * frames < MOST_LINK_BYTES;
        for row in &mut self.rows {
            row.is_in_view = row.seat == turn.seat_in_view();
            let playing = turn.in_play().filter(|&(up, _)| up == row.seat);
            if links_every_frame || playing.is_some() {
                for (frame, cell) in (1..).zip(&mut row.cells) {
                    cell.link = scene.tap(turn.correct(row.seat, frame));
                }
            }
            if let Some((_, game)) = playing {
                self.frame_in_play = Some(game.lane().frame());
                row.mark_in_play(game);
            }
            // A latecomer's name can be tapped even in her own turn, so that she can catch up.
            row.is_late = turn.is_late(row.seat);
            if playing.is_none() || row.is_late {
                row.link = room.fit(|| scene.tap(turn.put_up(row.seat)));
            }
        }
    }

    fn has_row_in_view(&self) -> bool {
        self.rows.iter().any(|row| row.is_in_view)
    }

    fn has_one_total(&self) -> bool {
        !self.shows_handicap && !self.shows_max
    }
}

impl CardRow {
    fn new(sheet: &Sheet, round: RoundId, seat: Seat) -> Self {
        let entry = sheet.seat(round, seat);
        let figure = |figure: u16| phrases::or_dash(entry.is_readable().then_some(figure));
        let mut label = phrases::row_label(sheet, entry);
        if let Some(substitute) = &entry.substitute {
            label = format!("{label} / {}", substitute.who.name);
        }
        Self {
            seat,
            label,
            link: None,
            is_up: false,
            is_late: false,
            is_in_view: false,
            cells: cells(entry),
            reason: phrases::reason(&entry.score),
            has_wrong_claim: entry.flaw == Some(Flaw::Claim),
            handicap: entry.handicap,
            total: figure(entry.total),
            with_handicap: entry.counts().then(|| entry.totals().with_handicap()),
            max: figure(entry.max()),
        }
    }

    /// During a correction, `game` has the frame's new balls.
    fn mark_in_play(&mut self, game: &Game) {
        self.is_up = true;
        let index = usize::from(game.lane().frame()) - 1;
        if let Some(cell) = self.cells.get_mut(index) {
            *cell = FrameCell::in_play(game);
        }
    }
}

fn cells(entry: Entry) -> Vec<FrameCell> {
    let Some(game) = entry.score.game() else {
        return Vec::new();
    };
    let mut running = game.working().running.into_iter();
    let mut cells = Vec::new();
    for frame in 1..=FRAMES {
        let running = running.next().flatten();
        if entry.flaw == Some(Flaw::Throws { frame: Some(frame) }) {
            cells.push(FrameCell::at_fault(game, frame));
        } else {
            cells.push(FrameCell::new(game, frame, running));
        }
    }
    cells
}

fn has_news(scene: &Scene) -> bool {
    let mut notices = scene.reading.notices.kept().iter();
    scene.reading.table.is_some() || notices.any(|notice| notice.code != UNFINISHED_GAME)
}

/// The seats that the page has room for, round the one in view.
pub fn seats_shown(sheet: &Sheet, turn: &Turn) -> Range<usize> {
    let in_view = turn.seat_in_view().index();
    let first = in_view.saturating_sub(MOST_CARD_ROWS - 1);
    let end = sheet.seats(turn.round).len().min(first + MOST_CARD_ROWS);
    first..end
}

/// `Zoë 167 · Bob 133`
pub fn totals_of(sheet: &Sheet, round: RoundId) -> String {
    let mut totals = Vec::new();
    for entry in sheet.in_round(round).take(MOST_CARD_ROWS) {
        let total = phrases::or_dash(entry.counts().then_some(entry.total));
        totals.push(match entry.name() {
            Some(name) => format!("{}\u{A0}{total}", phrases::clipped(name, 16)),
            None => total,
        });
    }
    totals.join(" · ")
}
