//! The commands and their options. The doc comments on them are what `--help` prints.

use std::env;
use std::net::IpAddr;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};
use serde::Serialize;

use crate::address::{Format, Query};
use crate::game::Rules;
use crate::lines::settings;
use crate::notation::is_word_letter;
use crate::sheet::Settings;
use crate::table::answers::{Answers, Blocks, CellAnswer, ColumnAnswer};

const EXAMPLES: &str = "\
Examples:
  bowl-cgi score 'X 7/ 9-'                        a game in play, as a text card
  bowl-cgi score --rules candlepin '7 2 1, X'     under other rules
  bowl-cgi score --file league.ods --format json  a whole sheet or workbook
  bowl-cgi score --format csv < season.txt        from standard input, for a spreadsheet
  bowl-cgi serve                                  the web page, on this machine

Exit codes: 0 scored, 1 refused or unreadable, 2 usage.";

/// A bowling scorer. With REQUEST_METHOD or GATEWAY_INTERFACE set, it runs as a CGI instead.
#[derive(Parser)]
#[command(name = "bowl-cgi", version, propagate_version = true, after_help = EXAMPLES)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Score throws, a file or standard input
    #[command(after_help = EXAMPLES)]
    Score(Box<ScoreArguments>),
    /// Serve the form at / and the scorer at /cgi-bin/bowl-cgi
    Serve {
        /// The port to listen on; 0 takes any that is free
        #[arg(long, default_value_t = 8080)]
        port: u16,
        /// The address to listen on
        #[arg(long, default_value = "127.0.0.1")]
        bind: IpAddr,
    },
}

#[derive(Args)]
pub struct ScoreArguments {
    /// The throws, in quotes. Without them or --file, standard input is read
    #[arg(allow_hyphen_values = true, value_parser = throws_not_flag)]
    pub throws: Option<String>,
    /// A CSV, TSV or text file, or an .xlsx, .xls or .ods workbook; - is standard input
    #[arg(long, conflicts_with = "throws")]
    pub file: Option<PathBuf>,
    /// The one worksheet to read. Without it, those that hold the scores are found
    #[arg(long, value_name = "NAME", conflicts_with = "throws")]
    pub worksheet: Option<String>,
    /// What a column holds, by its title or its position: Jugador=name, '#7=skip'. The roles are
    /// name, score, bowler, throws, series, game, night, date, season, team, average, handicap, absent,
    /// present, opponent, match, lane and skip
    #[arg(long = "column", value_name = "TITLE=ROLE", value_parser = str::parse::<ColumnAnswer>)]
    columns: Vec<ColumnAnswer>,
    /// Read a cell's whole text as another: Ausente=blind. With =skip, leave out that name or worksheet
    #[arg(long = "cell", value_name = "TEXT=OTHER", value_parser = str::parse::<CellAnswer>)]
    cells: Vec<CellAnswer>,
    /// The table has no titles, so its first row is a row like the others
    #[arg(long, value_parser = ["none"])]
    header: Option<String>,
    /// Whether a name alone starts a team's block of rows
    #[arg(long, value_name = "teams|none", value_parser = str::parse::<Blocks>)]
    blocks: Option<Blocks>,
    /// Leave out the lines that can't be read, each with a notice
    #[arg(long)]
    pub skip_unreadable: bool,
    /// What to write
    #[arg(long, default_value = Format::Text.key(), ignore_case = true, value_parser = format_parser())]
    pub format: Format,
    /// With --format xlsx, how many weeks a roster's schedule is to have
    #[arg(long)]
    weeks: Option<String>,
    /// The date of that schedule's first week, such as 2026-09-24
    #[arg(long, value_name = "DATE")]
    first_night: Option<String>,
    /// Where a pasted link and the sheet have other scores, take the link's
    #[arg(long, value_parser = ["links"])]
    prefer: Option<String>,
    #[command(flatten)]
    settings: SettingArguments,
}

#[derive(Args, Serialize)]
#[serde(rename_all = "kebab-case")]
#[command(next_help_heading = "Settings, which beat those of a Rules: line")]
struct SettingArguments {
    /// How to score [default: tenpin]
    #[arg(long, ignore_case = true, value_parser = rule_sets())]
    rules: Option<String>,
    /// The share of the gap below the basis that an average earns as handicap [default: 90]
    #[arg(long)]
    percent: Option<String>,
    /// The average that earns no handicap [default: 220]
    #[arg(long)]
    basis: Option<String>,
    /// The largest handicap that the formula gives
    #[arg(long, value_name = "PINS")]
    cap: Option<String>,
    /// What each game and the series are worth in a match. Two more figures give each bowler points
    /// against her opposite [default: 1,1]
    #[arg(long, value_name = "GAME,SERIES")]
    points: Option<String>,
    /// Where a night names no opponents, the first team plays the second, and the third the fourth
    #[arg(long, value_name = "listed")]
    pairs: Option<String>,
    /// Handicaps follow each bowler's own average, once she has this many games
    #[arg(long, value_name = "GAMES")]
    establish: Option<String>,
    /// The pins that are taken off an absentee's average [default: 10]
    #[arg(long, value_name = "PINS")]
    blind: Option<String>,
    /// A vacancy's score [default: 120]
    #[arg(long, value_name = "SCORE")]
    vacancy: Option<String>,
    /// Whether a short team's empty place takes a blind score, or the team plays short
    #[arg(long, value_name = "blind|nobody")]
    short: Option<String>,
    /// Whether a team with a bye wins every point, or earns them against its own averages
    #[arg(long, value_name = "win|earn")]
    bye: Option<String>,
    /// The week with which the second half of the season starts
    #[arg(long, value_name = "WEEK")]
    second_half: Option<String>,
}

impl Command {
    /// Reads the process's arguments. On a mistake it prints the usage, and exits with code 2.
    pub fn from_arguments() -> Self {
        let mut command = CommandLine::parse().command;
        // To clap, `--` ends the options. With nothing after it, it is a frame of two misses.
        if let Self::Score(arguments) = &mut command
            && arguments.throws.is_none()
            && arguments.file.is_none()
            && env::args_os().next_back().is_some_and(|last| last == "--")
        {
            arguments.throws = Some("--".into());
        }
        if let Self::Score(arguments) = &command {
            arguments.settings.check();
        }
        command
    }
}

impl SettingArguments {
    /// In the order of the settings' keys.
    fn given(&self) -> impl Iterator<Item = (&'static str, String)> {
        let flags = serde_json::to_value(self).unwrap_or_default();
        let given = move |key| Some((key, flags[key].as_str()?.into()));
        settings::KEYS.into_iter().filter_map(given)
    }

    /// Some limits depend on the rules, so clap can't check them alone.
    fn check(&self) {
        let mut read = Settings::default();
        for (key, typed) in self.given() {
            if let Err(expected) = settings::set(&mut read, key, &typed) {
                let message = format!("--{key} is {expected}");
                CommandLine::command()
                    .error(ErrorKind::ValueValidation, message)
                    .exit();
            }
        }
    }
}

impl ScoreArguments {
    /// The same request, as the web would get it.
    pub fn query(&self) -> Query {
        let own = [
            ("throws", &self.throws),
            ("weeks", &self.weeks),
            ("first-night", &self.first_night),
            ("prefer", &self.prefer),
        ];
        let format = Some(self.format.key().to_owned());
        let own = own.into_iter().chain([("format", &format)]);
        let given = own.filter_map(|(key, value)| Some((key, value.clone()?)));
        let pairs = given.chain(self.settings.given());
        let mut query = Query::from_pairs(pairs.map(|(key, value)| (key.into(), value)).collect());
        query.answers = self.answers();
        query.leaves_out_unreadable = self.skip_unreadable;
        query
    }

    fn answers(&self) -> Answers {
        Answers {
            columns: self.columns.clone(),
            cells: self.cells.clone(),
            has_no_header: self.header.is_some(),
            blocks: self.blocks,
        }
    }
}

/// Throws may start with dashes, as `-8 X` does, but not with dashes and a word.
fn throws_not_flag(argument: &str) -> Result<String, &'static str> {
    let undashed = argument.trim_start_matches('-');
    let word = undashed.split([' ', '=']).next().unwrap_or_default();
    let is_word = word.starts_with(char::is_alphabetic) && word.contains(is_word_letter);
    let is_named_game = argument.contains(':');
    if argument.starts_with('-') && is_word && !is_named_game {
        return Err("there is no such option");
    }
    Ok(argument.into())
}

fn rule_sets() -> PossibleValuesParser {
    PossibleValuesParser::new(Rules::all().iter().map(|rules| rules.definition().key))
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.map(Format::key))
        .map(|key| Format::from_key(&key).unwrap_or_default())
}
