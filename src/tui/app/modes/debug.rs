//! Stepping through a student's program, while its recording comes in.

use std::collections::HashMap;
use std::sync::mpsc::Sender;
use std::time::Duration;

use super::{Activity, requested_disks};
use crate::grading::Grade;
use crate::i18n::{Lang, Sentence};
use crate::puzzle::DiskCount;
use crate::recording::{Ending, Recording, StopKind};
use crate::solver::LineId;
use crate::student::facts::{CallFailedJob, CaseFailure};
use crate::student::lab::{Assignment, Difference, LineDifference};
use crate::student::trace::{Analysis, BoardStatus, Findings};
use crate::student::{DebugUpdate, Hints, ShownRun};
use crate::tui::app::keys::KeyContext;
use crate::tui::app::playback::{Player, Timeline, Track};
use crate::tui::app::scene::{MainView, Scene};
use crate::tui::app::{Action, Panel, PlaybackState};

pub struct DebugMode {
    timeline: Timeline,
    findings: Findings,
    /// It arrives after the recording, once any fix has been tried.
    pub grade: Option<Grade>,
    assignment: Assignment,
    pub run: ShownRun,
    pub hints: Hints,
    /// The last key asked where it goes wrong.
    is_asked_for_problem: bool,
    player: Player,
    pub panel: Panel,
    /// The actions taken while the program is still being recorded. Each longer
    /// recording replaces the last one, and these are applied to it again
    /// to get back to the same place.
    script: Vec<Action>,
    /// The number that the user last pressed. Until then the session chooses.
    chosen: Option<DiskCount>,
    /// The stop that was on screen when each other number of disks was left.
    places: HashMap<DiskCount, usize>,
    requests: Sender<Option<DiskCount>>,
}

impl DebugMode {
    /// Sending to `requests` makes the recorder's thread run
    /// the program again.
    pub fn new(
        analysis: Analysis,
        player: Player,
        hints: Hints,
        assignment: Assignment,
        requests: Sender<Option<DiskCount>>,
    ) -> DebugMode {
        let timeline = timeline_of(analysis.recording, &analysis.findings);
        DebugMode {
            timeline,
            findings: analysis.findings,
            player,
            panel: Panel::Code,
            script: Vec::new(),
            places: HashMap::new(),
            chosen: None,
            grade: None,
            assignment,
            run: ShownRun::default(),
            hints,
            is_asked_for_problem: false,
            requests,
        }
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// Whether `d` has just been pressed, and had nowhere to go.
    pub fn has_found_no_problem(&self) -> bool {
        self.is_asked_for_problem && self.problem_stop().is_none()
    }

    /// The output up to this stop. At the last move of a solution it is the
    /// whole output, so that a closing line is shown too.
    pub fn printed(&self) -> &[u8] {
        let output = &self.findings.output;
        let stop = self.timeline.stop();
        let is_all = self.timeline.ending() == Some(Ending::Solved) && stop.kind == StopKind::Moved;
        if is_all {
            output
        } else {
            &output[..stop.printed.min(output.len())]
        }
    }

    /// Whether another number would give another run. Until that is known, it may.
    fn takes_number(&self) -> bool {
        !self.assignment.has_own_cases() && !self.run.ignores_number
    }

    pub fn is_of_puzzle(&self) -> bool {
        !matches!(self.findings.stage, BoardStatus::NotHanoi)
    }

    pub fn has_board(&self) -> bool {
        matches!(self.findings.stage, BoardStatus::Board)
    }

    /// The stop at which the program first goes wrong, or else the stop of a
    /// bad ending.
    pub fn problem_stop(&self) -> Option<usize> {
        let recording = self.timeline.recording();
        if let Some(stop) = self.failed_call_stop().or_else(|| self.wrong_answer_stop()) {
            return Some(stop.min(recording.last_stop));
        }
        if self.findings.is_wrong && recording.first_violation.is_some() {
            return recording.first_violation;
        }
        match recording.ending {
            Ending::Unknown => None,
            Ending::Solved if self.findings.is_wrong => first_wasted_move(recording),
            Ending::Ended if self.findings.is_wrong => Some(recording.last_stop),
            Ending::Solved | Ending::Ended => None,
            _ => Some(recording.last_stop),
        }
    }

    /// How the teacher's own case fails, if it is the one on the screen.
    pub fn difference(&self) -> Option<&Difference> {
        let results = &self.grade.as_ref()?.facts.cases;
        match results
            .iter()
            .find(|result| Some(result.case()) == self.run.case.as_ref())?
            .failure()?
        {
            CaseFailure::Differs(difference) => Some(difference),
            _ => None,
        }
    }

    /// The call that the facts blame, if they are about this run and may say so.
    pub fn failed_job(&self) -> Option<&CallFailedJob> {
        let job = self.grade.as_ref()?.facts.failed_job.as_ref()?;
        let is_of_this_run = match &self.run.case {
            Some(case) => job.case() == case,
            None => matches!(self.findings.stage, BoardStatus::NotHanoi),
        };
        (is_of_this_run && self.hints > Hints::None).then_some(job)
    }

    /// The beginning of a call that never ends, or else the last line of the call that is blamed.
    fn failed_call_stop(&self) -> Option<usize> {
        let job = self.failed_job()?;
        let call = self.timeline.recording().calls.get(job.call()?)?;
        Some(
            call.after
                .filter(|_| !job.is_endless())
                .map_or(call.first_stop, |after| after - 1),
        )
    }

    /// The stop that prints the first wrong line, or else the last.
    fn wrong_answer_stop(&self) -> Option<usize> {
        let recording = self.timeline.recording();
        let Difference::Line(LineDifference {
            number,
            came: Some(_),
            ..
        }) = self.difference()?
        else {
            return Some(recording.last_stop);
        };
        let lines = self.findings.output.split_inclusive(|&byte| byte == b'\n');
        let end = lines.take(*number).map(<[u8]>::len).sum();
        Some(recording.stops.partition_point(|stop| stop.printed < end))
    }

    /// Whether this is a moment to show the diagnosis.
    pub fn is_at_problem(&self) -> bool {
        self.timeline.ending().is_some() || self.problem_stop() == Some(self.timeline.cursor())
    }

    pub fn receive(&mut self, update: DebugUpdate) {
        match update {
            DebugUpdate::Analysis(analysis, run) => self.receive_analysis(*analysis, run),
            DebugUpdate::Changed => self.grade = None,
            DebugUpdate::Facts(facts) => {
                self.grade = Some(Grade::of(*facts, &self.assignment));
                // The facts may know a better place than the one that `d` has just gone to.
                if self.is_asked_for_problem {
                    self.step(Action::Diagnose, &mut Player::default());
                }
            }
        }
    }

    fn receive_analysis(&mut self, analysis: Analysis, run: ShownRun) {
        // This one was on its way when another number was asked for.
        if self
            .chosen
            .is_some_and(|chosen| chosen != analysis.findings.asked)
        {
            return;
        }
        if self.findings.is_over {
            // The file was run again. Somebody who was looking at the old ending wants to
            // see the new one.
            let is_at_end = self.timeline.cursor() > 0 && self.is_at_problem();
            self.script = Vec::from_iter(is_at_end.then_some(Action::Last));
            self.player.launch(None);
        }
        self.timeline = timeline_of(analysis.recording, &analysis.findings);
        self.findings = analysis.findings;
        self.run = run;
        for action in self.script.clone() {
            self.step(action, &mut Player::default());
        }
    }

    fn step(&mut self, action: Action, player: &mut Player) {
        let action = match (action, self.problem_stop()) {
            (Action::Diagnose, Some(stop)) => Action::GoToStop(stop),
            _ => action,
        };
        player.act_on_run(action, &mut self.timeline);
    }
}

/// The stop of the first move that does not bring the end nearer.
fn first_wasted_move(recording: &Recording) -> Option<usize> {
    let history = &recording.history;
    let wasted =
        (1..=history.moves().len()).find(|&made| history.to_go(made) >= history.to_go(made - 1))?;
    recording.stops.iter().position(|stop| stop.tried == wasted)
}

fn timeline_of(recording: Recording, findings: &Findings) -> Timeline {
    let mut timeline = Timeline::new(recording);
    if matches!(findings.stage, BoardStatus::NotHanoi) {
        timeline.mark_every_stop();
    }
    timeline
}

impl Activity for DebugMode {
    fn act(&mut self, action: Action) {
        self.is_asked_for_problem = action == Action::Diagnose;
        match action {
            Action::SelectCall(id) => self.timeline.select(Some(id)),
            Action::SelectCaller => self.timeline.select_outwards(1),
            Action::SelectInner => self.timeline.select_outwards(-1),
            _ => self.timeline.select(None),
        }
        // Beside a board there is room for only one panel.
        if self.timeline.selected_call().is_some() && self.has_board() {
            self.panel = Panel::Variables;
        }
        let current = self.chosen.unwrap_or(self.findings.asked);
        let resized = requested_disks(action, current).filter(|_| self.takes_number());
        if resized.is_some() || action == Action::Restart {
            if resized.is_none() {
                self.places.clear();
            } else if self.findings.asked == current {
                self.places.insert(current, self.timeline.cursor());
            }
            self.chosen = resized.or(self.chosen);
            let place = resized.and_then(|disks| self.places.get(&disks));
            self.script = Vec::from_iter(place.map(|&stop| Action::GoToStop(stop)));
            self.findings.is_over = false;
            self.player.act(Action::First, &mut self.timeline);
            _ = self.requests.send(resized);
            return;
        }
        let mut player = std::mem::take(&mut self.player);
        self.step(action, &mut player);
        self.player = player;
        match action {
            _ if self.findings.is_over => {}
            Action::PlayPause => self.script = vec![Action::Seek(self.timeline.position())],
            _ => self.script.push(action),
        }
    }

    fn advance(&mut self, elapsed: Duration) {
        self.player.advance(elapsed, &mut self.timeline);
        if self.player.is_playing() {
            self.script = vec![Action::Seek(self.timeline.position())];
        }
    }

    fn pause(&mut self) {
        self.player.pause();
    }

    fn context(&self) -> KeyContext {
        match self.findings.stage {
            BoardStatus::NotHanoi => KeyContext::Trace,
            _ => KeyContext::Debug,
        }
    }

    fn playback(&self) -> Option<PlaybackState<'_>> {
        Some(PlaybackState {
            has_own_rules: self.run.case.is_some(),
            ..PlaybackState::of_run(&self.timeline, &self.player)
        })
    }

    fn scene(&self) -> Scene<'_> {
        let title: Sentence = if self.findings.is_over {
            Lang::mode_debug
        } else {
            Lang::mode_recording
        };
        let mut scene = Scene::new(title, self.playback());
        scene.takes_number = self.takes_number();
        scene.subject = (!self.is_of_puzzle()).then_some(&self.findings.listing.title);
        scene.output = Some(self.printed());
        if !self.has_board() {
            scene.main_view = MainView::Panel;
        }
        if let Some(fix) = self
            .grade
            .as_ref()
            .and_then(|grade| grade.facts.mended.as_ref())
            && self.hints >= Hints::Line
            && self.is_at_problem()
        {
            scene.code_marks.blamed = Some(LineId(fix.diff().first_program_line));
        }
        scene
    }
}
