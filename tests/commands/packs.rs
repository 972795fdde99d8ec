//! `pack` and `install`, with packs as the game, file managers and careless people make them.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{CORRIDOR, Desk, RUN_RIGHT, in_repository};

const LEVELS: &str = ".local/share/erstwhile/levels";
const LEVEL: &[u8] = CORRIDOR.as_bytes();

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name, SimpleFileOptions::DEFAULT.unix_permissions(0o755)).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A sound world with one more file.
fn mill_with(name: &str, contents: &[u8]) -> Vec<u8> {
    zip_of(&[("mill/a.toml", LEVEL), (name, contents)])
}

/// Rewrites what the zip's directory says of its last files: the field at this offset in their entries.
fn stating(mut zip: Vec<u8>, files: usize, offset: usize, value: &[u8]) -> Vec<u8> {
    let entries: Vec<usize> = (0..zip.len()).filter(|&at| zip[at..].starts_with(b"PK\x01\x02")).collect();
    entries.iter().rev().take(files).for_each(|at| zip[at + offset..][..value.len()].copy_from_slice(value));
    zip
}

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_depth(png::BitDepth::One);
    encoder.write_header().unwrap().write_image_data(&vec![0; (width.div_ceil(8) * height) as usize]).unwrap();
    file
}

fn ogg() -> Vec<u8> {
    std::fs::read(in_repository("assets/effects/win.ogg")).unwrap()
}

/// Every file on the desk, hidden ones too.
fn files(desk: &Desk, folder: &str) -> Vec<String> {
    let walk = walkdir::WalkDir::new(desk.path(folder)).sort_by_file_name().into_iter().flatten();
    let files = walk.filter(|entry| !entry.file_type().is_dir());
    files
        .map(|file| super::with_slashes(file.path().strip_prefix(desk.path(folder)).unwrap().to_str().unwrap()))
        .collect()
}

#[track_caller]
fn assert_refused(pack: Vec<u8>, words: &[&str]) {
    let desk = Desk::new().with("gift.erstwhile", pack);
    for command in ["install", "play"] {
        desk.run(&[command, "gift.erstwhile"]).fails_saying(&[&["gift.erstwhile"], words].concat());
    }
    assert_eq!(files(&desk, ""), ["gift.erstwhile"], "something was left behind");
}

fn maker() -> Desk {
    let desk = Desk::new().with("mill/corridor.toml", CORRIDOR).with("mill/corridor.csv", RUN_RIGHT);
    let desk = desk.with("mill/world.toml", "title = 'The Mill'\nmusic = 'music/tune.ogg'");
    desk.with("mill/music/tune.ogg", ogg())
        .with("mill/theme/tree.png", png(40, 90))
        .with("mill/story.txt", "Mill\nOnce.")
}

fn packed(maker: &Desk) -> Vec<u8> {
    maker.run(&["pack", "mill", "-o", "gift.erstwhile"]).succeeds();
    std::fs::read(maker.path("gift.erstwhile")).unwrap()
}

#[test]
fn a_packed_world_installs_whole_under_its_folders_name() {
    let maker = maker();
    let friend = Desk::new().with("renamed.erstwhile", packed(&maker));
    assert_eq!(friend.run(&["install", "renamed.erstwhile"]).succeeds(), "installed as user/mill: The Mill, 1 level\n");
    assert_eq!(files(&friend, &format!("{LEVELS}/mill")), files(&maker, "mill"));
    assert!(friend.run(&["verify", "user/mill"]).succeeds().contains("1 of 1"));
    friend.run(&["pack", "user/mill"]).succeeds();
    assert_eq!(std::fs::read(friend.path("mill.erstwhile")).unwrap(), packed(&maker), "it packs to the same bytes");
}

#[test]
fn a_folder_is_replaced_only_when_asked_and_is_then_kept_aside() {
    let progress = ".local/share/erstwhile/progress.toml";
    let friend =
        Desk::new().with("gift.erstwhile", packed(&maker())).with(progress, "levels.'user/mill/corridor'.shards = 1");
    friend.run(&["install", "gift.erstwhile"]).succeeds();
    assert!(friend.run(&["install", "gift.erstwhile"]).succeeds().starts_with("already installed"));

    let friend = friend.with(&format!("{LEVELS}/mill/mine.toml"), CORRIDOR);
    let before = files(&friend, "");
    friend.run(&["install", "gift.erstwhile"]).fails_saying(&["levels/mill", "already exists", "--replace"]);
    assert_eq!(files(&friend, ""), before);
    let friend = friend.with("bad.zip", mill_with("mill/b.toml", b"map = 3"));
    friend.run(&["install", "--replace", "bad.zip"]).fails_saying(&["b.toml"]);
    assert!(friend.path(&format!("{LEVELS}/mill/mine.toml")).exists());

    let said = friend.run(&["install", "--replace", "gift.erstwhile"]).succeeds();
    assert!(super::with_slashes(&said).contains(".removed/mill"));
    let exists = |file| friend.path(&format!("{LEVELS}/{file}")).exists();
    assert!(exists(".removed/mill/mine.toml") && !exists("mill/mine.toml") && friend.path(progress).exists());
}

#[test]
fn a_zip_from_any_file_manager_installs() {
    let litter = ["__MACOSX/mill/._a.toml", "mill/.DS_Store", "mill/Thumbs.db", "mill/desktop.ini", "mill/.git/x.toml"];
    for (names, installed) in [
        ([&["mill/", "mill/a.toml"][..], &litter].concat(), &["mill/a.toml"][..]),
        (vec!["a.toml", "Story.TXT", ".DS_Store"], &["My World/a.toml", "My World/story.txt"]),
        (vec!["./a.toml"], &["My World/a.toml"]),
        (vec!["mill\\", "mill\\a.toml", "mill\\notes\\b.txt"], &["mill/a.toml", "mill/notes/b.txt"]),
        (vec!["Desktop/mill/a.toml"], &["mill/a.toml"]),
        (vec!["cafe\u{301}/a.toml"], &["café/a.toml"]),
    ] {
        let contents: Vec<_> = names.iter().map(|&name| (name, LEVEL)).collect();
        let desk = Desk::new().with("My World.zip", zip_of(&contents));
        let ran = desk.run(&["install", "My World.zip"]);
        assert_eq!((ran.status, ran.err.as_str()), (Some(0), ""), "{names:?}");
        assert_eq!(files(&desk, LEVELS), installed);
    }
}

#[test]
fn only_data_is_packed_or_installed_and_none_of_it_can_be_run() {
    let others = ["mill/config.toml", "mill/drafts/b.toml", "mill/run.sh", "mill/setup.exe"];
    let contents: Vec<_> = others.iter().chain(&["mill/a.toml"]).map(|&name| (name, LEVEL)).collect();
    let desk = contents.iter().fold(Desk::new(), |desk, (name, contents)| desk.with(name, contents));
    let desk = desk.with("gift.zip", zip_of(&contents));
    for ran in [desk.run(&["install", "gift.zip"]), desk.run(&["pack", "mill"])] {
        assert_eq!((ran.status, ran.err.matches("was left out").count()), (Some(0), others.len()), "{}", ran.err);
    }
    assert_eq!(files(&desk, LEVELS), ["mill/a.toml"]);
    assert!(desk.run(&["install", "mill.erstwhile"]).succeeds().starts_with("already installed"));
    #[cfg(unix)]
    {
        let installed = desk.path(&format!("{LEVELS}/mill/a.toml")).metadata().unwrap().permissions();
        assert_eq!(std::os::unix::fs::PermissionsExt::mode(&installed) & 0o111, 0);
    }
}

#[test]
fn a_name_that_is_not_a_plain_file_inside_the_world_refuses_the_pack() {
    for name in ["../out.txt", "mill/../../out.txt", "mill\\..\\..\\out.txt", "/mill/out.txt", "C:\\out.txt"] {
        assert_refused(mill_with(name, b""), &["out.txt", "leads out"]);
    }
    assert_refused(mill_with("mill/nul.txt", b""), &["nul.txt", "not every system"]);
    assert_refused(mill_with("mill/a.toml:b.txt", b""), &["not every system"]);
    assert_refused(mill_with("mill/\u{1b}[2J.txt", b""), &["control character"]);
    assert_refused(mill_with("mill/A.toml", LEVEL), &["A.toml", "same name"]);
    assert_refused(mill_with(&format!("mill/{}.txt", "a".repeat(200)), b""), &["limit of 160 bytes"]);
    assert_refused(mill_with("mill/a.toml/b.txt", b""), &["b.txt", "cannot write"]);
    assert_refused(zip_of(&[("con/a.toml", LEVEL)]), &["cannot be called"]);

    let mut zip = ZipWriter::new_append(Cursor::new(zip_of(&[("mill/a.toml", LEVEL)]))).unwrap();
    zip.add_symlink("mill/story.txt", "a.toml", SimpleFileOptions::DEFAULT).unwrap();
    assert_refused(zip.finish().unwrap().into_inner(), &["story.txt", "it is a link"]);
}

#[test]
fn what_is_not_one_whole_world_is_refused() {
    let whole = mill_with("mill/story.txt", b"Mill");
    assert_refused(Vec::new(), &["not a whole zip"]);
    assert_refused(whole[..whole.len() - 30].to_vec(), &["not a whole zip"]);
    assert_refused(stating(whole.clone(), 1, 16, &[0; 4]), &["story.txt", "damaged"]);
    assert_refused(stating(whole.clone(), 1, 8, &[1]), &["story.txt", "password"]);
    assert_refused(stating(whole, 1, 10, &[14]), &["story.txt", "cannot unpack"]);
    assert_refused(zip_of(&[("notes.txt", b"")]), &["no level in it"]);
    assert_refused(zip_of(&[("mill/world.toml", b"")]), &["no level in it"]);
    assert_refused(mill_with("lake/a.toml", LEVEL), &["more than one world"]);
    assert_refused(mill_with("mill/b.toml", b"\nnmae = 'B'\nmap = '@E'"), &["gift.erstwhile/mill/b.toml:2:1"]);
    assert_refused(mill_with("mill/world.toml", b"format = 2"), &["newer Erstwhile"]);
    Desk::new().with("mill/a.toml", LEVEL).run(&["install", "mill"]).fails_saying(&["not a packed world"]);
    Desk::new().run(&["install", "none.erstwhile"]).fails_saying(&["none.erstwhile", "cannot read"]);
}

#[test]
fn a_pack_is_checked_without_being_installed_and_is_never_taken_for_a_level() {
    let desk = Desk::new().with("good.zip", mill_with("mill/story.txt", b"Mill"));
    let desk = desk.with("bad.erstwhile", mill_with("mill/b.toml", b"nmae = 'B'\nmap = '@E'"));
    assert!(desk.run(&["check", "good.zip"]).succeeds().contains("0 mistakes"));
    desk.run(&["check", "bad.erstwhile"]).fails_saying(&["bad.erstwhile/mill/b.toml:1:1"]);
    desk.run(&["verify", "good.zip"]).fails_saying(&["packed world", "install"]);
}

#[test]
fn past_a_limit_of_size_or_count_it_is_refused_by_name() {
    let names: Vec<String> = (0..2_000).map(|number| format!("mill/{number}.txt")).collect();
    let with = |count| {
        zip_of(
            &[("mill/a.toml", LEVEL)]
                .into_iter()
                .chain(names[..count].iter().map(|it| (&**it, &[][..])))
                .collect::<Vec<_>>(),
        )
    };
    let sized = |count, megabytes: u32| stating(with(count), count, 24, &(megabytes << 20).to_le_bytes());
    assert_refused(with(2_000), &["2001 files", "limit is 2000"]);
    assert_refused(sized(1, 33), &["0.txt", "limit of 32 MB"]);
    assert_refused(sized(5, 30), &["4.txt", "limit of 128 MB"]);
    assert_refused(stating(mill_with("mill/big.txt", &[0; 99_999]), 1, 24, &[9, 0, 0, 0]), &["big.txt", "damaged"]);

    let desk = Desk::new().with("mill/a.toml", LEVEL);
    for (file, command, argument, limit) in
        [("big.zip", "install", "big.zip", "64 MB"), ("mill/big.txt", "pack", "mill", "32 MB")]
    {
        std::fs::File::create(desk.path(file)).unwrap().set_len(65 << 20).unwrap();
        desk.run(&[command, argument]).fails_saying(&[file, limit]);
    }
}

#[test]
fn a_picture_that_is_too_large_or_damaged_or_misnamed_is_refused() {
    let with =
        |pictures: &[(&str, &[u8])]| zip_of(&[&[("mill/a.toml", LEVEL), ("mill/world.toml", b"")], pictures].concat());
    let (small, large) = (png(300, 300), png(3000, 3000));
    assert_refused(mill_with("mill/unused.png", &png(4097, 1)), &["unused.png", "4097 by 1", "4096"]);
    assert_refused(with(&[("mill/theme/sky.png", b"JFIF")]), &["sky.png", "not a whole PNG"]);
    assert_refused(with(&[("mill/theme/sky.png", &small[..small.len() - 30])]), &["sky.png", "not a whole PNG"]);
    assert_refused(with(&[("mill/theme/layer0.png", &small)]), &["did you mean `layer-0.png`?"]);
    assert_refused(
        with(&[("mill/theme/sky.png", &large), ("mill/theme/tree.png", &large)]),
        &["tree.png", "17 million"],
    );
}

#[test]
fn music_that_is_too_long_or_no_vorbis_is_refused() {
    let with = |ogg: &[u8]| zip_of(&[("a.toml", LEVEL), ("world.toml", b"music = 'tune.ogg'"), ("tune.ogg", ogg)]);
    assert_refused(with(b"ID3, as an MP3 begins"), &["tune.ogg", "not whole Ogg Vorbis"]);
    let long = std::fs::read(in_repository("tests/samples/seven-silent-minutes.ogg")).unwrap();
    assert_refused(with(&long), &["tune.ogg", "limit of 6 minutes"]);
}

#[test]
fn a_worlds_own_music_is_what_is_heard() {
    let heard = |desk: Desk| {
        let desk = desk.with("mill/still.csv", "tick,event,value\n0,level,corridor.toml\n60,end,\n");
        let ran = desk.run(&["render", "mill/still.csv", "-o", "still.wav"]);
        (std::fs::read(desk.path("still.wav")).unwrap(), ran.err)
    };
    let (own, themes) = (heard(maker()), heard(maker().with("mill/world.toml", "")));
    assert!(own.0 != themes.0 && own.1.is_empty());
    assert!(heard(maker().with("mill/music/tune.ogg", "spoilt")).1.contains("warning: mill/music/tune.ogg"));
}
