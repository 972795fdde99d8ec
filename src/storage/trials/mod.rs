//! Time trials: what can be raced, and the runs to race against. No time is stored. Each is found by replaying a run.

mod course;
mod course_run;
mod friends;
mod level_run;
mod medals;
mod records;
mod referee;
#[cfg(test)]
mod tests;

pub use course::TrialCourse;
pub use course_run::CourseRun;
pub use friends::{add_friend, friends_files, friends_folder};
pub use level_run::{Ghost, LevelRun};
pub use medals::Medal;
pub use records::PersonalBest;
pub use referee::{Referee, Rival, Standings};
