//! Tells the user of `serve` where to point a browser.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use socket2::SockRef;
use tokio::net::TcpListener;

/// Prints the listener's address. No phone can open 0.0.0.0, so that becomes each interface's.
pub fn announce(listener: &TcpListener) -> io::Result<()> {
    let bound = listener.local_addr()?;
    let mut out = io::stdout();
    let local = SocketAddr::new(on_this_machine(bound.ip()), bound.port());
    writeln!(out, "Scoring at http://{local}/ (Ctrl-C stops it)")?;
    if !bound.ip().is_unspecified() {
        return Ok(());
    }

    // Whether `::` takes IPv4 too is up to the system.
    let takes_ipv4 = bound.is_ipv4() || !SockRef::from(listener).only_v6()?;
    for interface in if_addrs::get_if_addrs()? {
        let is_served = match interface.ip() {
            IpAddr::V4(_) => takes_ipv4,
            IpAddr::V6(_) => bound.is_ipv6(),
        };
        if is_served && interface.is_oper_up() && !interface.is_loopback() {
            let address = SocketAddr::new(interface.ip(), bound.port());
            let name = interface.name;
            writeln!(out, "From another device: http://{address}/ ({name})")?;
        }
    }
    Ok(())
}

fn on_this_machine(bound: IpAddr) -> IpAddr {
    match bound {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        one_address => one_address,
    }
}
