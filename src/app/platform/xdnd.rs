//! Drag and drop on X11. miniquad takes only plain paths, and most file managers offer a list of URIs. So a hidden
//! window is named as the game's `XdndProxy`, and they talk to that.

use std::error::Error;
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::sync::mpsc::Sender;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode, WindowClass};
use x11rb::wrapper::ConnectionExt as _;

const VERSION: u32 = 5;
/// In words of four bytes.
const LONGEST_LIST: u32 = 1 << 16;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndAware, XdndProxy, XdndPosition, XdndStatus, XdndDrop, XdndFinished, XdndSelection, XdndActionCopy,
        UriList: b"text/uri-list",
    }
}

/// Runs until the game ends.
pub fn listen(game: u32, dropped: &Sender<PathBuf>) -> Result<(), Box<dyn Error>> {
    let (x, screen) = x11rb::connect(None)?;
    let atoms = Atoms::new(&x)?.reply()?;
    let (proxy, root) = (x.generate_id()?, x.setup().roots[screen].root);
    x.create_window(0, proxy, root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &Default::default())?;
    x.change_property32(PropMode::REPLACE, proxy, atoms.XdndAware, AtomEnum::ATOM, &[VERSION])?;
    for window in [proxy, game] {
        x.change_property32(PropMode::REPLACE, window, atoms.XdndProxy, AtomEnum::WINDOW, &[proxy])?;
    }
    let tell = |source, kind, data: [u32; 5]| {
        x.send_event(false, source, EventMask::NO_EVENT, ClientMessageEvent::new(32, source, kind, data)).map(drop)
    };
    let mut source = x11rb::NONE;
    loop {
        x.flush()?;
        match x.wait_for_event()? {
            Event::ClientMessage(message) if message.type_ == atoms.XdndPosition => {
                tell(message.data.as_data32()[0], atoms.XdndStatus, [game, 1, 0, 0, atoms.XdndActionCopy])?;
            }
            Event::ClientMessage(message) if message.type_ == atoms.XdndDrop => {
                let [from, _, time, ..] = message.data.as_data32();
                source = from;
                x.convert_selection(proxy, atoms.XdndSelection, atoms.UriList, atoms.XdndSelection, time)?;
            }
            Event::SelectionNotify(_) => {
                let list = x.get_property(true, proxy, atoms.XdndSelection, AtomEnum::ANY, 0, LONGEST_LIST)?.reply()?;
                let files = paths_in(&String::from_utf8_lossy(&list.value));
                tell(source, atoms.XdndFinished, [game, u32::from(!files.is_empty()), atoms.XdndActionCopy, 0, 0])?;
                files.into_iter().try_for_each(|file| dropped.send(file))?;
            }
            _ => (),
        }
    }
}

/// Those of a `text/uri-list` that are files.
fn paths_in(list: &str) -> Vec<PathBuf> {
    let path = |uri: &str| {
        let rest = uri.strip_prefix("file:")?;
        let path = rest.strip_prefix("//").map_or(Some(rest), |host| Some(&host[host.find('/')?..]))?;
        Some(OsString::from_vec(percent_encoding::percent_decode_str(path).collect()).into())
    };
    list.split(['\r', '\n', '\0']).filter_map(path).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_file_managers_spelling_gives_the_path() {
        let list = "# note\r\nfile:///a%20b/%C3%A9.zip\r\nfile://desk/c.zip\r\nfile:/d.zip\nsmb://nas/e.zip\r\n\0";
        assert_eq!(paths_in(list), ["/a b/é.zip", "/c.zip", "/d.zip"].map(PathBuf::from));
    }
}
