use std::io::{self, BufWriter, Write};

use super::{Ending, Recorded};
use crate::common::files::Diagnostic;
use crate::game::recording::{Playback, TraceLine};
use crate::storage::catalogue::Home;

pub fn run(recorded: &Recorded, home: &Home) -> Ending {
    let (mut playback, _) = recorded.open(home)?;
    match print(&mut playback) {
        // A reader such as `head` may stop early.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Diagnostic::in_file("the output", error.to_string()))
        }
        _ => recorded.verdict(&playback),
    }
}

fn print(playback: &mut Playback) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    loop {
        serde_json::to_writer(&mut out, &TraceLine::of(playback.sim()))?;
        writeln!(out)?;
        if !playback.tick() {
            return out.flush();
        }
    }
}
