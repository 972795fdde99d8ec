use super::run_summary::RunSummary;
use crate::game::recording::{MomentKind, Outcome};
use crate::game::time::TICKS_PER_SECOND;

/// The sums of some runs, of which there is at least one.
pub struct Figures<'a> {
    runs: Vec<&'a RunSummary>,
    /// Of the finished runs, in ticks, from the fastest.
    times: Vec<u32>,
}

impl<'a> Figures<'a> {
    pub fn of(runs: impl IntoIterator<Item = &'a RunSummary>) -> Self {
        let runs: Vec<&RunSummary> = runs.into_iter().collect();
        let mut times: Vec<u32> = runs.iter().filter(|run| run.is_finished()).map(|run| run.ticks).collect();
        times.sort_unstable();
        Self { runs, times }
    }

    pub fn runs(&self) -> usize {
        self.runs.len()
    }

    pub fn finished(&self) -> usize {
        self.times.len()
    }

    pub fn ended(&self, outcome: Outcome) -> usize {
        self.runs.iter().filter(|run| run.outcome == outcome).count()
    }

    /// Only all is 100%, and only none is 0%.
    pub fn completion(&self) -> String {
        let percent = (100.0 * self.finished() as f64 / self.runs() as f64).round();
        let is_partial = (1..self.runs()).contains(&self.finished());
        format!("{}%", if is_partial { percent.clamp(1.0, 99.0) } else { percent })
    }

    pub fn fastest(&self) -> Option<f64> {
        self.times.first().map(|&ticks| ticks.into())
    }

    pub fn median(&self) -> Option<f64> {
        let upper = *self.times.get(self.times.len() / 2)?;
        Some(f64::from(self.times[(self.times.len() - 1) / 2] + upper) / 2.0)
    }

    pub fn ticks_played(&self) -> f64 {
        self.runs.iter().map(|run| f64::from(run.ticks)).sum()
    }

    pub fn total(&self, kind: MomentKind) -> usize {
        self.runs.iter().map(|run| run.count(kind)).sum()
    }

    pub fn per_run(&self, kind: MomentKind) -> String {
        format!("{:.1}", self.total(kind) as f64 / self.runs() as f64)
    }
}

/// "8.4 s", "2 min 05 s", "1 h 12 min", or a dash for no time at all.
pub fn duration(ticks: impl Into<Option<f64>>) -> String {
    let Some(seconds) = ticks.into().map(|ticks| ticks / f64::from(TICKS_PER_SECOND)) else { return "–".into() };
    match seconds.round() as u64 {
        ..60 => format!("{seconds:.1} s"),
        whole @ ..3600 => format!("{} min {:02} s", whole / 60, whole % 60),
        whole => format!("{} h {:02} min", whole / 3600, whole / 60 % 60),
    }
}

/// "1 run", "2 runs".
pub fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
