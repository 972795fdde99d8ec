//! Drops a file on a window as a file manager does, by XDND, offering only a list of URIs.

use std::path::Path;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode, SELECTION_NOTIFY_EVENT, SelectionNotifyEvent,
    WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

use super::wait_until;

pub fn drop_on(display: &str, window: u32, file: &Path) {
    let (x, screen) = x11rb::connect(Some(display)).unwrap();
    let atom = |name: &str| x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let (source, root) = (x.generate_id().unwrap(), x.setup().roots[screen].root);
    x.create_window(0, source, root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &Default::default()).unwrap();
    x.set_selection_owner(source, atom("XdndSelection"), x11rb::CURRENT_TIME).unwrap();
    let proxy = || x.get_property(false, window, atom("XdndProxy"), AtomEnum::WINDOW, 0, 1).ok()?.reply().ok();
    let proxy = wait_until(|| proxy()?.value32()?.next()).expect("the window never named a proxy");
    let send = |kind, data: [u32; 5]| {
        x.send_event(false, proxy, EventMask::NO_EVENT, ClientMessageEvent::new(32, window, atom(kind), data)).unwrap();
    };
    send("XdndEnter", [source, 5 << 24, atom("text/uri-list"), 0, 0]);
    send("XdndPosition", [source, 0, 0, 0, atom("XdndActionCopy")]);
    loop {
        x.flush().unwrap();
        match wait_until(|| x.poll_for_event().unwrap()).expect("the window stopped answering") {
            Event::ClientMessage(answer) => {
                assert_eq!(answer.data.as_data32()[..2], [window, 1], "the drop was not accepted");
                if answer.type_ == atom("XdndFinished") {
                    return;
                }
                send("XdndDrop", [source, 0, 0, 0, 0]);
            }
            Event::SelectionRequest(asked) => {
                let path = utf8_percent_encode(file.to_str().unwrap(), NON_ALPHANUMERIC).to_string();
                let (list, requestor) = (format!("file://{}\r\n", path.replace("%2F", "/")), asked.requestor);
                let (time, selection, target, property) = (asked.time, asked.selection, asked.target, asked.property);
                x.change_property8(PropMode::REPLACE, requestor, property, target, list.as_bytes()).unwrap();
                let (response_type, sequence) = (SELECTION_NOTIFY_EVENT, 0);
                let done =
                    SelectionNotifyEvent { response_type, sequence, time, requestor, selection, target, property };
                x.send_event(false, requestor, EventMask::NO_EVENT, done).unwrap();
            }
            _ => (),
        }
    }
}
