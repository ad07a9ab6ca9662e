//! What each typed line is. The first rule that fits decides:
//!
//! ```text
//! line    = blank | rule | comment | link | rules | heading | title | game
//! rule    = a code fence | three or more equals signs | as many dashes, among named games
//! comment = "#" text
//! title   = words, above every game
//! game    = who ":" play | [name delimiter] play
//! ```
//!
//! `heading.rs` and `typed_game.rs` give the rest.

use super::builder::{DraftBuilder, Owner, TermsFrom};
use super::fixtures::heading::MatchHeading;
use super::game_line::GameLine;
use super::heading::{self, Heading};
use super::name::is_colon;
use super::source::{Shape, Source};
use super::tokens::{DELIMITERS, bare, lines};
use super::words::is_words;
use super::{fixtures, link, settings, typed_game};
use crate::game::Rules;
use crate::message::{Code, Refusal};
use crate::notation::Span;
use crate::notation::chars::fold;
use crate::sheet::Settings;

const NOT_UTF8: Code = Code::new("not-utf8");
const SHORTEST_RULE: usize = 3;

/// A line that holds no game, and means the same inside a table and outside one.
pub enum Aside<'text> {
    Blank,
    Comment(Span<'text>),
    Heading(Heading),
    Match(MatchHeading),
    /// It is known before any line is read.
    Rules,
    Link,
    Refused(Refusal),
}

impl<'text> Aside<'text> {
    /// `bare` is a line without its padding.
    pub fn read(bare: Span<'text>) -> Option<Self> {
        if let Err(refusal) = check_encoding(bare) {
            return Some(Self::Refused(refusal));
        }
        if is_blank(&bare) {
            return Some(Self::Blank);
        }
        if let Some(after_hash) = bare.strip_prefix(is_hash) {
            return Some(Self::Comment(after_hash.trim_start_by(is_hash)));
        }
        if link::query_in(&bare).is_some() {
            return Some(Self::Link);
        }
        if settings::read_line(bare, &mut Settings::default()).is_some() {
            return Some(Self::Rules);
        }
        let read = match heading::read(bare) {
            Some(heading) => heading.map(Self::Heading),
            None => fixtures::heading::read(bare)?.map(Self::Match),
        };
        Some(read.unwrap_or_else(Self::Refused))
    }

    pub fn add_to(self, builder: &mut DraftBuilder, line: Span, may_be_title: bool) {
        let words = bare(line);
        let is_title = may_be_title && builder.is_at_top() && is_words(&words);
        let as_title = is_title.then_some(words.text);
        if matches!(self, Self::Heading(_) | Self::Match(_)) && builder.if_no_games.is_none() {
            let refusal =
                Code::NO_GAMES.says("This reads as a heading, but no game stands below it.");
            builder.if_no_games = Some(refusal.at(line));
        }
        match self {
            Self::Blank => {}
            Self::Rules => {
                let mut settings = builder.options.settings;
                if let Some(Err(refusal)) = settings::read_line(words, &mut settings) {
                    builder.refuse_unread(line, refusal);
                }
            }
            Self::Link => builder.add_link(line),
            Self::Comment(words) => add_comment(builder, line, words),
            Self::Heading(heading) => builder.add_heading(&heading, as_title),
            Self::Match(heading) => builder.add_match(heading, line, as_title),
            Self::Refused(refusal) => builder.refuse_unread(line, refusal),
        }
    }
}

/// Reads lines that belong to no table.
pub fn read(text: Span, builder: &mut DraftBuilder) -> Result<(), Refusal> {
    let rules = builder.options.settings.rules;
    let mut has_names = None;
    for line in lines(text) {
        let bare = bare(line);
        let is_rule = is_dashes(&bare) && *has_names.get_or_insert_with(|| any_name(text, rules));
        match Aside::read(bare) {
            Some(aside) => {
                aside.add_to(builder, line, !has_cells(&bare) && !bare.contains(is_colon))
            }
            None if is_rule => {}
            None if builder.is_at_top() && is_title(line, rules) => {
                let refusal = typed_game::not_throws(bare);
                builder.if_no_games.get_or_insert(refusal);
                builder.add_title(line, &bare);
            }
            None => add_games(line, bare, builder),
        }
        builder.check_limits()?;
    }
    Ok(())
}

/// `bare` is the line without its padding.
pub fn add_games(line: Span, bare: Span, builder: &mut DraftBuilder) {
    let GameLine { who, games, shape } =
        match GameLine::read(line, bare, builder.options.settings.rules) {
            Ok(read) => read,
            Err(refusal) => return builder.refuse_unread(line, refusal),
        };
    let owner = Owner {
        team: builder
            .seating
            .team_of(who.name.as_deref().unwrap_or_default()),
        who,
        terms_from: TermsFrom::LineAbove,
    };
    let mut source = Source::new(line, shape);
    let first_game = builder.records().len();
    match builder.add_games(owner, games, &mut source) {
        Ok(()) => builder.keep(source, first_game),
        Err(refusal) => builder.refuse(line, refusal, source, first_game),
    }
}

/// The checks see the likes of `#1 Dad: X` and `## Week 2`, which may be more than notes.
fn add_comment(builder: &mut DraftBuilder, line: Span, words: Span) {
    builder.add_note(&words);
    if words.starts_with(char::is_numeric) || heading::read(words.trim()).is_some() {
        let mut source = Source::new(line, Shape::Comment(words.trim()));
        source.wanted_game = builder.seating.game;
        builder.keep(source, builder.records().len());
    }
}

/// Words, such as `Spring league`. Ten frames are no words, and nor are five-pin's letters.
pub fn is_title(line: Span, rules: Rules) -> bool {
    let bare = bare(line);
    if !is_words(&bare) || has_cells(&bare) || bare.contains(is_colon) {
        return false;
    }
    let as_game = GameLine::read(line, bare, rules);
    !as_game.is_ok_and(|game| game.is_surely_throws(rules) || game.is_finished())
}

/// The comma of `Tuesday, late` is only punctuation.
fn has_cells(line: &str) -> bool {
    let opens_a_cell = line.starts_with('"') && line.matches('"').count() == 1;
    opens_a_cell || line.split(", ").any(|part| part.contains(DELIMITERS))
}

fn any_name(text: Span, rules: Rules) -> bool {
    let games = lines(text).filter(|&line| Aside::read(bare(line)).is_none());
    let mut games = games.filter_map(|line| GameLine::read(line, bare(line), rules).ok());
    games.any(|game| game.who.name.is_some())
}

pub fn is_hash(c: char) -> bool {
    fold(c) == '#'
}

/// Also a code fence, `===`, `+---+---+` or Markdown's `|:--|--:|`.
fn is_blank(bare: &str) -> bool {
    let is_fence = bare.starts_with("```") && !bare.contains(is_colon);
    // Excel's `sep=;` only repeats what the rows show.
    bare.is_empty()
        || is_fence
        || bare.eq_ignore_ascii_case("sep=")
        || is_run_of("=", bare)
        || (bare.starts_with('+') && is_run_of("+-=", bare))
        || (is_run_of("-|: ", bare) && bare.contains(":-") && bare.contains('|'))
}

pub fn is_dashes(bare: &str) -> bool {
    is_run_of("-–—", bare)
}

fn is_run_of(allowed: &str, text: &str) -> bool {
    text.chars().all(|c| allowed.contains(c)) && text.chars().count() >= SHORTEST_RULE
}

/// Decoders leave U+FFFD where the bytes made no sense.
pub fn check_encoding(text: Span) -> Result<(), Refusal> {
    if text.is_ascii() {
        return Ok(());
    }
    let Some(stand_in) = text.find_char(|c| c == char::REPLACEMENT_CHARACTER) else {
        return Ok(());
    };
    let refusal = NOT_UTF8.says("This character did not arrive as UTF-8 text. Type it again.");
    Err(refusal.at(stand_in))
}
