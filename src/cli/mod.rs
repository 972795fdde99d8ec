//! The command line. Each command has a file, and ends in exit status 0 (fine), 1 (a bad file or a failed check)
//! or 2 (wrong usage).

mod check;
mod config;
mod edit;
mod effort;
mod install;
mod jitter;
mod network;
mod pack;
mod pictures;
mod play;
mod play_world;
mod recorded;
mod render;
mod report;
mod schema;
mod soak;
mod solve;
mod sound;
mod support;
mod trace;
mod verify;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::common::words::count;
use crate::storage::catalogue::Home;
use recorded::Recorded;
use support::{Ending, complain, levels, say, status, worlds};

/// A puzzle platformer about rewinding, freezing and bending time. With no command, it starts the game.
#[derive(Parser)]
#[command(name = "erstwhile", version)]
struct Arguments {
    /// Use this config in place of the game's own
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play one level or one world, reloading it and the config when they are saved
    Play(play::PlayArgs),
    /// Wait for a second player to join over a network, and show a code for them
    Host(network::HostArgs),
    /// Join a player who is hosting
    Join(network::JoinArgs),
    /// Open the level editor, creating the level if it is new
    Edit(edit::EditArgs),
    /// Check a world and write it as one file
    Pack(pack::PackArgs),
    /// Add a packed world to your own
    Install(install::InstallArgs),
    /// Find the config, or restore its defaults
    Config(config::ConfigArgs),
    /// Show a recording
    Replay(Recorded),
    /// Validate the config and levels
    Check(check::CheckArgs),
    /// Play each level's solution, which must take every shard and reach the exit
    Verify(verify::VerifyArgs),
    /// Search for a run that takes every shard and reaches the exit
    Solve(solve::SolveArgs),
    /// Print the state at every tick of a recording, as JSON Lines
    Trace(Recorded),
    /// Write a recording's sound (.wav), one frame (.png) or a clip (.gif)
    Render(render::RenderArgs),
    /// Sum up playtest recordings as one web page
    Report(report::ReportArgs),
    /// Print a JSON Schema, which gives text editors completion and help
    Schema(schema::SchemaArgs),
    /// Show a recording as fast as possible, and print what its frames cost
    Measure(Recorded),
    /// Play levels at random with every power, and watch for faults in the game itself
    Soak(soak::SoakArgs),
}

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let home = Home::find(arguments.config);
    let ending = match arguments.command {
        None => play::game(home),
        Some(Command::Play(play)) => play.run(home),
        Some(Command::Host(host)) => host.run(home),
        Some(Command::Join(join)) => join.run(home),
        Some(Command::Edit(edit)) => edit.run(home),
        Some(Command::Pack(pack)) => pack.run(&home),
        Some(Command::Install(install)) => install.run(&home),
        Some(Command::Config(config)) => config.run(&home),
        Some(Command::Replay(recorded)) => play::replay(recorded, home),
        Some(Command::Check(check)) => check.run(&home),
        Some(Command::Solve(solve)) => solve.run(&home),
        Some(Command::Verify(verify)) => verify.run(&home),
        Some(Command::Soak(soak)) => soak.run(&home),
        Some(Command::Trace(recorded)) => trace::run(&recorded, &home),
        Some(Command::Render(render)) => render.run(&home),
        Some(Command::Report(report)) => report.run(&home),
        Some(Command::Schema(schema)) => schema.run(),
        Some(Command::Measure(recorded)) => pictures::measure(recorded, home),
    };
    ending.unwrap_or_else(|diagnostic| {
        complain(diagnostic);
        ExitCode::FAILURE
    })
}
