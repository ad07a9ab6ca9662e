//! How a pasted link fills in its match, wherever it stands in the text.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::bookings::Booked;
use super::builder::{DraftBuilder, TermsFrom};
use super::calendar;
use super::fixtures::heading::{BYE, MatchHeading};
use super::source::{Shape, Source};
use crate::message::{Code, Quote};
use crate::notation::Span;
use crate::sheet::{
    BowlerId, Entry, Fixture, Identity, Night, NightId, Record, Recruit, Sheet, TeamId,
};

const LINK_UNUSED: Code = Code::asking("link-unused", "Which scores are right?").told_each();
const MOST_DIFFERENCES_NAMED: usize = 15;

/// A link that has been met, and awaits the rest of the text.
pub struct PastedLink {
    pub bytes: Range<usize>,
    /// The label of a night's heading right above it.
    pub night: Option<String>,
}

/// What the sheet holds so far, for the links to look in.
pub struct Filling<'a> {
    pub builder: &'a mut DraftBuilder,
    /// Each game's position, by its bowler and number, and then its night.
    games: HashMap<(BowlerId, u32), HashMap<NightId, usize>>,
    teams_bowled: HashSet<(NightId, TeamId)>,
    /// Everyone whom the text itself names.
    in_season: HashSet<Identity>,
    /// Those who have taken the average of their row in a night of the schedule.
    scheduled: HashSet<(NightId, BowlerId)>,
    /// For the links that have no night of their own.
    new_night: Option<NightId>,
}

/// What a link's night came to.
pub struct Filled {
    pub label: Option<String>,
    pub games_added: usize,
}

impl<'a> Filling<'a> {
    pub fn new(builder: &'a mut DraftBuilder) -> Self {
        builder.settle_nights();
        let bowlers = builder.seating.bowlers.iter();
        let bowled = bowlers.filter_map(|bowler| bowler.name.as_deref());
        let waiting = builder.bookings.all().iter().flat_map(Booked::waiting);
        let with_terms = waiting.filter(|who| who.terms.is_some());
        let names = bowled.chain(with_terms.map(|who| who.name.as_str()));
        let mut filling = Self {
            in_season: names.map(Identity::of).collect(),
            builder,
            games: HashMap::new(),
            teams_bowled: HashSet::new(),
            scheduled: HashSet::new(),
            new_night: None,
        };
        (0..filling.builder.records.len()).for_each(|position| filling.index(position));
        filling
    }

    fn index(&mut self, position: usize) {
        let record = &self.builder.records[position];
        let (bowler, night) = (record.bowler, record.night);
        let hers = self.games.entry((bowler, record.number)).or_default();
        hers.insert(night, position);
        let team = self.builder.seating.bowlers[bowler.index()].team;
        self.teams_bowled.extend(team.map(|team| (night, team)));
    }

    /// Adds one night of a link's sheet. A score that is already there stays.
    pub fn add(
        &mut self,
        link: &Sheet,
        of_link: NightId,
        (line, heading): (Span, Option<&str>),
    ) -> Filled {
        // In a match, a game with no ball is yet to be bowled.
        let mut entries: Vec<Entry> = link.in_night(of_link).collect();
        entries.retain(|entry| {
            entry.team().is_none()
                || (link.has_begun(of_link)
                    && !link.is_unplayed(entry.round)
                    && (entry.counts() || entry.score.is_out()))
        });
        entries.sort_by_key(|entry| entry.id);
        let label = link[of_link].label.as_deref().or(heading);
        let night = match label {
            Some(label) => self.night_labelled(label),
            None => self.night_for(&entries),
        };
        let first_game = self.builder.records.len();
        let mut differences = Vec::new();
        for &entry in &entries {
            differences.extend(self.add_game(entry, night));
        }
        self.take_lineup(link, of_link, night);
        let games_added = self.builder.records.len() - first_game;
        if games_added > 0 {
            let source = Source::new(line, Shape::Saved);
            self.builder.keep(source, first_game);
        }
        self.book_those_with_no_ball(link, of_link, night);
        self.add_matches(link, of_link, night, line);
        if !differences.is_empty() {
            differences.truncate(MOST_DIFFERENCES_NAMED);
            let words = format!(
                "The sheet's own scores are kept where this link differs: {}.",
                differences.join("; ")
            );
            let notice = LINK_UNUSED.says(words).at(line);
            let notice = notice.with_answer("Use the link’s scores", "prefer", "links");
            self.builder.notices.push(notice);
        }
        let label = self.builder.seating.nights[night.index()].label.clone();
        Filled { label, games_added }
    }

    /// It may be spelled otherwise in the sheet.
    fn night_labelled(&mut self, label: &str) -> NightId {
        let seating = &mut self.builder.seating;
        seating.go_to_night(label);
        if let Some(known) = seating.night_so_far() {
            return known;
        }
        let new = seating.night();
        calendar::put_in_time(&mut seating.nights);
        let is_same = |night: &Night| night.time == seating.nights[new.index()].time;
        let first = seating.nights.iter().position(is_same);
        first.map_or(new, NightId::new)
    }

    /// The night that has its scores, or else its teams' next match, or else a new last night.
    fn night_for(&mut self, entries: &[Entry]) -> NightId {
        let teams = entries.iter().filter_map(|&entry| self.team_of(entry));
        let teams: HashSet<TeamId> = teams.collect();
        let known = self.night_with_scores(entries);
        let has_bowled = |night, team| self.teams_bowled.contains(&(night, team));
        let is_free = |&night: &NightId| teams.iter().all(|&team| !has_bowled(night, team));
        let known = known.or_else(|| self.next_match(&teams));
        if let Some(night) = known.or(self.new_night.filter(is_free)) {
            return night;
        }
        let nights = &self.builder.seating.nights;
        let has_labels = nights.iter().any(|night| night.label.is_some());
        let label = has_labels.then(|| calendar::new_night(nights));
        let night = self.night_labelled(&label.unwrap_or_default());
        *self.new_night.insert(night)
    }

    fn night_with_scores(&mut self, entries: &[Entry]) -> Option<NightId> {
        let mut agreeing: HashMap<NightId, usize> = HashMap::new();
        let bowled = entries.iter().filter(|entry| entry.score.has_pins());
        for &entry in bowled.clone() {
            let game = self.bowler_of(entry).map(|her| (her, entry.number));
            let hers = game.and_then(|game| self.games.get(&game));
            for (&night, &position) in hers.into_iter().flatten() {
                let kept = &self.builder.records[position].score;
                *agreeing.entry(night).or_default() += usize::from(kept.total() == entry.total);
            }
        }
        let (night, count) = agreeing.into_iter().max_by_key(|it| (it.1, it.0))?;
        (2 * count > bowled.count()).then_some(night)
    }

    fn next_match(&self, teams: &HashSet<TeamId>) -> Option<NightId> {
        let all = self.builder.bookings.all().iter();
        let mut by_place: HashMap<(NightId, Option<u16>), usize> = HashMap::new();
        for booked in all.filter(|it| teams.contains(&it.team) && it.is_waiting()) {
            let pair = booked.lane.map(|lane| lane.div_ceil(2));
            *by_place.entry((booked.night, pair)).or_default() += 1;
        }
        by_place.retain(|_, count| *count == teams.len());
        let time = |night: &NightId| self.builder.seating.nights[night.index()].time;
        by_place.into_keys().map(|place| place.0).min_by_key(time)
    }

    fn team_of(&mut self, entry: Entry) -> Option<TeamId> {
        self.builder.seating.team_called(entry.team_name()?)
    }

    fn bowler_of(&mut self, entry: Entry) -> Option<BowlerId> {
        let (name, team) = (entry.name().unwrap_or_default(), self.team_of(entry));
        self.builder.seating.find(name, team)
    }

    /// Of her game of that number in a night of the sheet.
    fn position_of(&mut self, entry: Entry, night: NightId) -> Option<usize> {
        let game = (self.bowler_of(entry)?, entry.number);
        self.games.get(&game)?.get(&night).copied()
    }

    /// Gives the words for a score that differs from the one that is kept.
    fn add_game(&mut self, entry: Entry, night: NightId) -> Option<String> {
        let (name, team) = (entry.name().unwrap_or_default(), self.team_of(entry));
        let bowler = self.builder.seating.seat(name, team);
        let mut record = entry.record().clone();
        (record.bowler, record.night, record.claim) = (bowler, night, None);
        if let Some(position) = self.position_of(entry, night) {
            let kept = &mut self.builder.records[position];
            let kept_total = kept.score.total();
            let is_same_kind = kept.score.is_absence() == entry.score.is_absence();
            if is_same_kind && (kept_total == entry.total || kept.awaits_blind_score) {
                return None;
            }
            if !kept.score.is_complete() || self.builder.options.prefers_links {
                (record.terms, record.day) = (kept.terms, kept.day);
                *kept = record;
                return None;
            }
            // With no team, it is only her next game.
            if team.is_some() {
                let (name, game, total) = (Quote::of(name), entry.number, entry.total);
                let words = format!("{name} has {kept_total} in game {game}, and the link {total}");
                let is_absent = entry.score.is_absence();
                return Some(words + if is_absent { " as absent" } else { "" });
            }
        }
        let seating = &mut self.builder.seating;
        record.number = seating.take_game_in(night, bowler, entry.number);
        let terms_from = self.take_place(&mut record, name, team);
        self.builder.push(record, terms_from);
        self.index(self.builder.records.len() - 1);
        None
    }

    /// Gives her game the date and the average of her row in the schedule. Where averages roll, the
    /// season knows a bowler better than a link does.
    fn take_place(&mut self, record: &mut Record, name: &str, team: Option<TeamId>) -> TermsFrom {
        let booked = team.and_then(|team| self.builder.bookings.get_mut(record.night, team));
        let date = booked.as_ref().and_then(|booked| booked.date.clone());
        let in_schedule = booked.and_then(|booked| booked.take_waiting(name)?.terms);
        record.day = date.and_then(|date| self.builder.seating.day_called(&date));

        let has_own_pins =
            record.score.is_vacancy() || record.terms.is_some_and(|terms| terms.pins() > Some(0));
        let rolls = self.builder.options.settings.establish.is_some()
            && self.in_season.contains(&Identity::of(name));
        if has_own_pins {
            return TermsFrom::Line;
        }
        if in_schedule.is_some() {
            record.terms = in_schedule;
            self.scheduled.insert((record.night, record.bowler));
            return TermsFrom::Line;
        }
        if rolls || self.scheduled.contains(&(record.night, record.bowler)) {
            record.terms = None;
            return TermsFrom::EarlierNight;
        }
        TermsFrom::Line
    }

    /// One who bowled early keeps her place in the line-up, for points by position.
    fn take_lineup(&mut self, link: &Sheet, of_link: NightId, night: NightId) {
        for round in link.rounds_of(of_link) {
            for (entry, place) in link.in_round(round).zip(1..=u8::MAX) {
                if let Some(position) = self.position_of(entry, night) {
                    self.builder.records[position].place = place;
                }
            }
        }
    }

    /// They wait as rows with no scores would, so that a match that has barely begun is still to come.
    fn book_those_with_no_ball(&mut self, link: &Sheet, of_link: NightId, night: NightId) {
        let first_game = link.rounds_of(of_link).take(link.has_begun(of_link).into());
        let mut unbooked = Vec::new();
        for entry in first_game.flat_map(|round| link.in_round(round)) {
            let team = self.team_of(entry);
            let team = team.filter(|&team| self.builder.bookings.get_mut(night, team).is_none());
            let waits = !entry.score.is_out() && self.position_of(entry, night).is_none();
            let who = entry.name().filter(|_| waits).map(|name| Recruit {
                name: name.into(),
                terms: entry.terms,
            });
            unbooked.extend(team.map(|team| (team, who)));
        }
        if unbooked.iter().any(|(_, who)| who.is_some()) {
            for (team, who) in unbooked {
                self.builder.bookings.add_row(night, team, who);
            }
        }
    }

    /// Two teams alone in a link are a match without saying so. Among others they must say it.
    fn add_matches(&mut self, link: &Sheet, of_link: NightId, night: NightId, line: Span) {
        let mut teams: Vec<TeamId> = link.in_night(of_link).filter_map(Entry::team).collect();
        teams.sort();
        teams.dedup();
        let name = |team: TeamId| link[team].name.clone();
        let mut fixtures = link.fixtures_in(of_link).to_vec();
        if let ([], &[first, second]) = (&fixtures[..], &teams[..]) {
            fixtures.push(Fixture::between(first, second, of_link));
        }
        for fixture in fixtures.iter().filter(|_| link.has_begun(of_link)) {
            let opponent = fixture.opponent.map_or(BYE.into(), name);
            let (teams, given) = ([name(fixture.team), opponent], fixture.given);
            let matches = &mut self.builder.matches;
            matches.add_heading(MatchHeading { teams, given }, line.bytes(), Some(night));
        }
    }
}
