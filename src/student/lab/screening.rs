//! Tries many edits quickly, to find the few that are worth an ordinary run.
//!
//! The work is counted by a price list and not by the clock, so that a busy machine tries the same
//! edits, and finds the same fix.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use itertools::Itertools;

use super::{Case, End, KEPT_OF_FLOOD, Lab, Run, Setup, unless_stopped};
use crate::student::runner::{Drafted, Drafts, Ended, Given, Language, RunFailure, TRIAL_TIME};
use crate::student::trace::MovesFrom;

/// About a millisecond's work.
pub type Effort = u32;

/// What things take in one language.
struct Prices {
    build: Effort,
    start: Effort,
    /// What one more draft adds to a build, and to a start.
    draft_build: Effort,
    draft_run: Effort,
    recording: Effort,
    /// The time that an edit may take.
    patience: Effort,
}

impl Prices {
    fn of(language: Option<Language>) -> Prices {
        let [build, start, draft_build, draft_run, recording, patience] = match language {
            Some(Language::Python) | None => [0, 25, 0, 3, 40, 100],
            Some(Language::JavaScript) => [0, 45, 0, 3, 150, 150],
            Some(Language::Java) => [600, 100, 20, 5, 1000, 300],
            Some(Language::C) => [70, 5, 1, 1, 400, 20],
            Some(Language::Cpp) => [600, 5, 4, 2, 700, 30],
        };
        Prices {
            build,
            start,
            draft_build,
            draft_run,
            recording,
            patience,
        }
    }
}

/// The most that a program which does next to nothing may take, on a slow machine.
pub(super) fn time_to_start(language: Option<Language>) -> Duration {
    let prices = Prices::of(language);
    Duration::from_millis((prices.patience + 4 * prices.start).into())
}

/// One search's experiments, and what they have cost.
pub struct Screening<'l, 'a> {
    lab: &'l Lab<'a>,
    prices: Prices,
    spent: Cell<Effort>,
    /// It is unknown until the first drafts have been compared with an ordinary run.
    do_drafts_work: Cell<Option<bool>>,
}

/// Some setups that each have one more edit than the same run.
pub struct Batch<'s, 'l, 'a> {
    screening: &'s Screening<'l, 'a>,
    base: &'s Run,
    setups: &'s [Setup],
    /// The first is the base's, so each setup's is one further on.
    drafts: Option<Drafts<'a>>,
}

impl<'l, 'a> Screening<'l, 'a> {
    pub fn new(lab: &'l Lab<'a>) -> Screening<'l, 'a> {
        Screening {
            lab,
            prices: Prices::of(lab.submission.language),
            spent: Cell::new(0),
            do_drafts_work: Cell::new(None),
        }
    }

    pub fn spent(&self) -> Effort {
        self.spent.get()
    }

    fn pay(&self, effort: Effort) {
        self.spent.set(self.spent() + effort);
    }

    /// Counts an experiment that the search has asked of the lab itself.
    pub fn pay_for_build(&self) {
        self.pay(self.prices.build + self.prices.start);
    }

    pub fn pay_for_waiting(&self, run: &Run) {
        if run.end == End::CutByUs && run.output.len() < KEPT_OF_FLOOD / 8 {
            self.pay(TRIAL_TIME.as_millis() as Effort);
        }
    }

    pub fn pay_for_recording(&self) {
        self.pay(self.prices.build + self.prices.recording);
    }

    /// How many edits can be tried at once, for about this effort.
    pub fn batch_size(&self, base: &Run, effort: Effort) -> usize {
        let Prices {
            draft_build,
            draft_run,
            ..
        } = self.prices;
        if self.may_draft(base) {
            (effort / (draft_build + draft_run)).max(1) as usize
        } else {
            1
        }
    }

    fn may_draft(&self, base: &Run) -> bool {
        base.setup.reading.from == MovesFrom::Output && self.do_drafts_work.get() != Some(false)
    }

    pub fn batch<'s>(
        &'s self,
        base: &'s Run,
        setups: &'s [Setup],
    ) -> Result<Batch<'s, 'l, 'a>, RunFailure> {
        self.lab.forget_edited();
        let mut batch = Batch {
            screening: self,
            base,
            setups,
            drafts: None,
        };
        if !self.may_draft(base) {
            return Ok(batch);
        }
        let edit_sets = [&base.setup]
            .into_iter()
            .chain(setups)
            .map(|setup| setup.edits(base.disks()));
        let program = self.lab.builds.unedited_for(&base.setup, &base.case)?;
        batch.drafts = unless_stopped(program.drafts(&edit_sets.collect_vec()))?.flatten();
        if let Some(drafts) = &batch.drafts {
            self.pay(
                drafts.compilations() * self.prices.build
                    + self.prices.draft_build * setups.len() as Effort,
            );
        }
        if self.do_drafts_work.get().is_none() || batch.drafts.is_none() {
            let do_work = batch.is_like_ordinary_run()?;
            self.do_drafts_work.set(Some(do_work));
            batch.drafts.take_if(|_| !do_work);
        }
        Ok(batch)
    }
}

impl Batch<'_, '_, '_> {
    /// Whether the base's own draft ends as the base did, and prints if that did.
    fn is_like_ordinary_run(&self) -> Result<bool, RunFailure> {
        let Some(drafts) = &self.drafts else {
            return Ok(false);
        };
        // In C it is the same code in the same kind of process. It may still differ, if it reads memory that it has not set.
        if matches!(
            self.screening.lab.submission.language,
            Some(Language::C | Language::Cpp)
        ) {
            return Ok(true);
        }
        let base = self.base;
        let ended = drafts.run(&[0], &self.given(&base.case))?.swap_remove(0);
        let draft = self
            .screening
            .lab
            .finished(&base.setup, &base.case, ended, None);
        // One that prints too much is stopped sooner as a draft.
        let is_flood = draft.end == End::CutByUs && !draft.output.is_empty();
        let ends_alike = (draft.end == End::Exited) == (base.end == End::Exited);
        Ok(is_flood || (ends_alike && draft.output.is_empty() == base.output.is_empty()))
    }

    fn given(&self, case: &Case) -> Given {
        let Screening { lab, prices, .. } = self.screening;
        Given {
            time: Some(Duration::from_millis(prices.patience.into())),
            ..lab.given(&self.setups[0], case)
        }
    }

    /// A run of each of these setups, until the effort has reached `limit`. One that does not
    /// compile has none.
    pub fn run(
        &self,
        which: &[usize],
        case: &Case,
        limit: Effort,
    ) -> Result<Vec<(usize, Rc<Run>)>, RunFailure> {
        let Screening { lab, prices, .. } = self.screening;
        let state = |index: usize| match &self.drafts {
            Some(drafts)
                if lab
                    .builds
                    .share_a_build(&self.base.setup, &self.base.case, case) =>
            {
                drafts.state(index + 1)
            }
            _ => Drafted::Unfit,
        };
        let given = self.given(case);
        let waited = |failure: &Option<RunFailure>| match failure {
            Some(RunFailure::Time(_)) => prices.patience,
            _ => 0,
        };
        // A small tower's few moves are read as the unedited program's many are.
        let longer = lab.longer_run(&self.base.setup.with_changes(Vec::new()), case.disks())?;
        let finished = |index: usize, ended: Ended| {
            (
                index,
                Rc::new(lab.finished(&self.setups[index], case, ended, longer.as_deref())),
            )
        };

        let mut runs: Vec<(usize, Rc<Run>)> = Vec::new();
        let drafted = which
            .iter()
            .filter(|&&index| state(index) == Drafted::Built);
        let mut waiting: Vec<usize> = drafted.map(|index| index + 1).collect();
        while let Some(drafts) = self
            .drafts
            .as_ref()
            .filter(|_| !waiting.is_empty() && self.screening.spent() < limit)
        {
            let all_ended = drafts.run(&waiting, &given)?;
            self.screening.pay(prices.start);
            for (draft, ended) in waiting.drain(..all_ended.len()).zip(all_ended) {
                self.screening
                    .pay(prices.draft_run + waited(&ended.failure));
                runs.push(finished(draft - 1, ended));
            }
        }
        for &index in which
            .iter()
            .filter(|&&index| state(index) == Drafted::Unfit)
        {
            if self.screening.spent() >= limit {
                break;
            }
            let setup = &self.setups[index];
            if setup.reading.from != MovesFrom::Output {
                self.screening.pay_for_recording();
                runs.extend(unless_stopped(lab.run(setup, case))?.map(|run| (index, run)));
                continue;
            }
            self.screening.pay_for_build();
            // Its time must include the interpreter's start.
            let time = Some(time_to_start(lab.submission.language));
            let ended = lab.program(setup, case).and_then(|program| {
                program
                    .run(&Given {
                        time,
                        ..given.clone()
                    })?
                    .read()
            });
            if let Some(ended) = unless_stopped(ended)? {
                self.screening.pay(2 * waited(&ended.failure));
                runs.push(finished(index, ended));
            }
        }
        runs.sort_by_key(|&(index, _)| index);
        Ok(runs)
    }
}
