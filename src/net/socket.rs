//! The socket, and its addresses.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs, UdpSocket};

use super::packet::MAX_PACKET;
use crate::common::files::Diagnostic;
use crate::game::config::NetworkConfig;

/// Carries datagrams, which it may lose, damage or reorder. Neither method waits.
pub trait DatagramSocket {
    fn send(&mut self, bytes: &[u8], to: SocketAddr);
    fn receive(&mut self) -> Option<(Vec<u8>, SocketAddr)>;
}

impl DatagramSocket for UdpSocket {
    fn send(&mut self, bytes: &[u8], to: SocketAddr) {
        // One that cannot be sent is as good as lost, and is made up for in the same way.
        let _ = self.send_to(bytes, to);
    }

    fn receive(&mut self) -> Option<(Vec<u8>, SocketAddr)> {
        // A byte to spare shows that a datagram was too large.
        let mut buffer = [0; MAX_PACKET + 1];
        match self.recv_from(&mut buffer) {
            Ok((length, from)) => Some((buffer[..length].to_vec(), from)),
            Err(error) if error.kind() == ErrorKind::WouldBlock => None,
            // Windows reports a large datagram and a closed port as errors, and there may be more to read.
            Err(_) => Some((Vec::new(), (Ipv4Addr::UNSPECIFIED, 0).into())),
        }
    }
}

/// A name or an address, with or without a port. IPv4 is preferred, because that is where a host waits by default.
pub fn resolve(address: &str) -> Result<SocketAddr, Diagnostic> {
    let bare = address.trim_matches(['[', ']']);
    let has_port = address.contains(':') && bare.parse::<Ipv6Addr>().is_err();
    let found = if has_port { address.to_socket_addrs() } else { (bare, NetworkConfig::PORT).to_socket_addrs() };
    let first = found.and_then(|found| found.min_by_key(SocketAddr::is_ipv6).ok_or(ErrorKind::NotFound.into()));
    first.map_err(|error| {
        let help = format!("write it like 192.168.1.20 or 192.168.1.20:{}", NetworkConfig::PORT);
        Diagnostic::in_file(address, format!("this is no address that can be found: {error}")).help(help)
    })
}

/// Gives the addresses at which a guest may find it.
pub fn listen(address: &str) -> Result<(UdpSocket, Vec<SocketAddr>), Diagnostic> {
    let opened = open(resolve(address)?).and_then(|socket| Ok((socket.local_addr()?, socket)));
    let (bound, socket) = opened.map_err(|error| {
        Diagnostic::in_file(address, format!("cannot wait for a player here: {error}"))
            .help("give another port or address, with `--listen` or in the config's `network.listen`")
    })?;
    if !bound.ip().is_unspecified() {
        return Ok((socket, vec![bound]));
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let mut own: Vec<IpAddr> =
        interfaces.iter().map(|it| it.ip()).filter(|ip| ip.is_ipv4() == bound.is_ipv4()).collect();
    if !own.iter().all(IpAddr::is_loopback) {
        own.retain(|ip| !ip.is_loopback());
    }
    Ok((socket, own.into_iter().map(|ip| (ip, bound.port()).into()).collect()))
}

/// A socket from which the host can be reached.
pub fn towards(host: SocketAddr) -> Result<UdpSocket, Diagnostic> {
    let own: IpAddr = match host.ip() {
        loopback if loopback.is_loopback() => loopback,
        IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
        IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
    };
    open((own, 0).into()).map_err(|error| Diagnostic::in_file(host, format!("cannot open a socket: {error}")))
}

fn open(address: SocketAddr) -> io::Result<UdpSocket> {
    let socket = UdpSocket::bind(address)?;
    socket.set_nonblocking(true)?;
    Ok(socket)
}
