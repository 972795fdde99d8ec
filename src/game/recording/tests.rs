use std::sync::Arc;

use super::*;
use crate::common::files::Source;
use crate::game::scenarios::{Game, Hold};

const TYPED: &str = "tick,event,value\n0,format,1\n0,level,orchard.toml\n0,move_x,0.5\n30,jump,1\n42,jump,0\n\
                     120,rewind,1\n130,rewind_speed,-1.25\n140,rewind_speed,\n180,rewind,0\n300,end,\n";

fn parse(text: &str) -> Result<Recording, String> {
    Recording::parse(&Source::new("run.csv", text)).map_err(|diagnostic| diagnostic.to_string())
}

/// Four seconds with a rewind, and a change of config in the middle of it.
fn recorded() -> (Game, String) {
    let mut game = Game::on_a_plain("[hopper.it]\nat = [70, 4]\n[crate.box]\nat = [44, 1]");
    let mut recorder = Recorder::new(&game.sim, "=odd, \"name\".toml".into());
    for tick in 0..240 {
        if tick == 130 {
            game =
                game.tuned("rewind.speed = 0.7\nrewind.end = { seconds = 0.3, curve = [[0, 0], [0.3, 0.8], [1, 1]] }");
        }
        recorder.tick(
            &mut game.sim,
            Hold::input(if (120..160).contains(&tick) { &[Hold::Rewind] } else { &[Hold::Right] }),
        );
    }
    (game, String::from_utf8(recorder.recording().to_csv()).unwrap())
}

fn play(text: &str, game: &Game) -> Playback {
    let mut playback = Playback::new(Arc::new(parse(text).unwrap()), game.sim.level().clone(), Arc::default());
    playback.play_to_the_end();
    playback
}

#[test]
fn a_typed_recording_is_written_back_as_it_was_read() {
    assert_eq!(parse(TYPED).unwrap().to_csv(), TYPED.as_bytes());
}

#[test]
fn a_row_is_first_seen_by_the_step_after_its_tick() {
    let game = Game::on_a_plain("");
    let rising = |end| play(&format!("30,jump,1\n{end},end,"), &game).sim().player().0.vel.y < 0.0;
    assert!(!rising(30) && rising(31));
}

#[test]
fn a_recording_replays_bit_for_bit_under_its_own_settings() {
    let (game, text) = recorded();
    let playback = play(&text, &game);
    assert_eq!((playback.sim().world(), playback.mismatch()), (game.sim.world(), None));
    assert_eq!(text.matches(",checksum,x").count(), 4);
    assert!(text.contains("\n130,config.rewind.speed,0.7\n") && text.contains("0,level,\"./=odd"), "{text}");
}

#[test]
fn a_mismatch_is_reported_with_its_tick() {
    let (game, text) = recorded();
    assert!(play(&text.replace("160,rewind,0", "160,jump,0"), &game).mismatch().unwrap().contains("tick 180"));
    assert!(play(&text, &Game::on_a_plain("")).mismatch().unwrap().contains("the level has changed"));
}

#[test]
fn a_recording_made_under_other_rules_plays_with_a_warning_and_only_its_level_checked() {
    let (game, text) = recorded();
    let text = text.replace(&format!("rules,{RULES}"), "rules,0").replace("160,rewind,0", "160,jump,0");
    assert!(play(&text, &Game::on_a_plain("")).mismatch().unwrap().contains("the level has changed"));
    let playback = play(&text, &game);
    assert!(playback.warning().is_some() && playback.mismatch().is_none() && playback.sim().ticks() == 240);
}

#[test]
fn a_spreadsheets_habits_are_not_mistakes() {
    let quoted: String = TYPED.lines().map(|row| format!("\"{}\"\r\n", row.replace(',', "\",\""))).collect();
    for text in [
        TYPED.replace(',', ";").replace("0.5", "0,5").replace("1.25", "1,25"),
        TYPED.replace(',', "\t"),
        TYPED.replace(',', " , ").replace('\n', "\n,,\n\n"),
        TYPED.to_uppercase().replace("ORCHARD.TOML", "orchard.toml"),
        format!("My run, Tuesday\n\n{TYPED}"),
        TYPED.replace("tick,event,value\n", "").replace("30,", "30.0,").replace("end,", "end"),
        quoted,
    ] {
        assert_eq!(parse(&text), parse(TYPED), "{text}");
    }
    let settings = parse("0;config.rewind.speed;1,5\n0;config.rewind.end.curve;ease-in");
    assert_eq!(settings, parse("0,config.rewind.speed,1.5\n0,config.rewind.end.curve,\"\"\"ease-in\"\"\""));
}

#[test]
fn mistakes_name_their_place_and_cause() {
    for (row, column, cause) in [
        ("5,jmup,1", 3, "did you mean `jump`?"),
        ("5,jump,2", 8, "1 (pressed) or 0 (released)"),
        ("5,move_x,nan", 10, "from -1 to 1"),
        ("5,move_x,0,5", 12, "decimal point"),
        ("-5,jump,1", 1, "a whole number"),
        ("1,jump,1", 1, "rows go in order"),
        ("9999999,end,", 1, "24 hours"),
        ("5,format,3", 10, "newer Erstwhile"),
        ("5,theme,moon", 9, "one of orchard, ruin"),
        ("5,config.rewind.sped,1", 3, "did you mean `speed`?"),
        ("5,config.rewind.window,0", 3, "from 1 to 3600"),
    ] {
        let message = parse(&format!("tick,event,value\n2,use,1\n\n{row}\n")).unwrap_err();
        assert!(message.contains(&format!("run.csv:4:{column}\n")) && message.contains(cause), "{message}");
    }
    assert!(parse("").unwrap_err().contains("not a recording"));
}

/// Text that a spreadsheet would spoil, and enough of it for many cells.
fn awkward_level() -> Source {
    let mut random = fastrand::Rng::with_seed(1);
    let noise: String = (0..2000).map(|_| random.alphanumeric()).collect();
    Source::new("odd.toml", &format!("=1+1\n  -2, \"é\"; 時\t \n\n007\n{noise}"))
}

#[test]
fn a_carried_level_is_in_short_plain_cells_and_outlives_a_spreadsheet() {
    let (game, level) = (Game::on_a_plain(""), awkward_level());
    let mut recorder = Recorder::new(&game.sim, "odd.toml".into()).carrying(&level, Theme::Lake);
    [1, 0, 1].into_iter().for_each(|hint| recorder.note_hint(hint));
    recorder.note_skip();
    let text = String::from_utf8(recorder.recording().to_csv()).unwrap();
    assert!(
        text.contains("0,format,2\n") && text.contains("0,hint,2\n0,hint,1\n0,config") && text.ends_with("skipped\n")
    );
    let cells: Vec<&str> = text.lines().filter_map(|row| row.strip_prefix("0,level_text,")).collect();
    let is_plain = |cell: &&str| cell.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it));
    assert!(cells.len() > 5 && cells.iter().all(|cell| cell.len() < 255 && cell.starts_with('z') && is_plain(cell)));
    for saved in [text.clone(), text.replace(',', ";").replace('\n', ";;\r\n"), text.replace(',', "\t")] {
        let read = parse(&saved).unwrap();
        assert_eq!(&read, recorder.recording());
        assert_eq!(read.carried.unwrap().unpack("odd.toml").unwrap().text, level.text);
    }
    let torn = parse(&text.replace(cells[2], "")).unwrap().carried.unwrap();
    assert!(torn.unpack("odd.toml").unwrap_err().to_string().contains("has been changed, moved or lost"));
}

#[test]
fn a_carried_level_is_held_to_the_size_of_a_levels_file() {
    let huge = Source::new("huge.toml", &" ".repeat(crate::common::files::TOML_LIMIT as usize + 1));
    assert!(CarriedLevel::of(&huge).unpack("huge.toml").unwrap_err().to_string().contains("limit of 8 MB"));
}

#[test]
fn a_run_taken_over_without_a_power_replays_without_it() {
    let game = Game::on_a_plain("");
    let playback = play("0,level,plain\n0,without,rewind\n0,move_x,1\n30,rewind,1\n60,end,", &game);
    assert!(!playback.sim().playhead().is_rewinding());
    let opening = Playback::new(playback.recording().clone(), game.sim.level().clone(), Arc::default());
    let branch = Recorder::branching(&playback, opening.sim()).recording().to_csv();
    let again = play(str::from_utf8(&branch).unwrap(), &game);
    assert_eq!((again.mismatch(), again.sim().checksum()), (None, playback.sim().checksum()));
}
