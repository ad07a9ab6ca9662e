//! A substitute is named on the line that she takes over, and may have lines of her own later.
//! A correction in either place holds in the other.

use super::Editor;
use super::bowlers::correct_terms;
use crate::play::field::{Field, Refused};
use crate::sheet::{BowlerId, Entry, Recruit};

impl Editor<'_> {
    /// On `entry`'s line, `now` is typed over the recruit who `was` there.
    pub(super) fn correct_her_lines(
        &mut self,
        entry: Entry,
        [was, now]: [&Recruit; 2],
        field: Field,
    ) -> Result<(), Refused> {
        let team = self.team_of(entry.id);
        let [old, new] = [was, now].map(|who| self.draft.bowler_called(&who.name, team));
        if was.name != now.name {
            self.draft[new].name = Some(now.name.clone());
        }
        let tonight = self.sheet.in_night(entry.night);
        for line in tonight.filter(|line| line.bowler == old) {
            // She is not renamed, since her earlier games and other nights are rightly hers.
            if new != old && line.round > entry.round {
                let mut others = self.sheet.in_round(line.round);
                if others.any(|other| other.bowler == new) {
                    return Err(field.has_taken(&now.name));
                }
                self.draft[line.id].bowler = new;
            }
            let record = &mut self.draft[line.id];
            if now.terms != was.terms && record.bowler == new && !record.score.is_vacancy() {
                correct_terms(record, now.terms, self.sheet.settings());
            }
        }
        Ok(())
    }

    /// Corrects her wherever one of these `lines` names her to take over a teammate's place.
    pub(super) fn correct_mentions<'a>(
        &mut self,
        her: BowlerId,
        lines: impl Iterator<Item = Entry<'a>>,
        correct: impl Fn(&mut Recruit),
    ) {
        let her = &self.sheet[her];
        let is_her = |who: &Recruit| her.is_called(&who.name);
        for line in lines.filter(|line| line.team() == her.team && line.recruits().any(is_her)) {
            let record = &mut self.draft[line.id];
            // It may have included her share of the handicap.
            record.claim = None;
            let named = line.recruits().zip(record.recruits_mut());
            named
                .filter(|(was, _)| is_her(was))
                .for_each(|(_, who)| correct(who));
        }
    }
}
