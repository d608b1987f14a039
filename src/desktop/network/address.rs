//! Where `--guests` listens, and the addresses at which guests can find that.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::str::FromStr;

use if_addrs::Interface;
use socket2::{Domain, Socket, Type};

use crate::pc::DiskError;

/// The value of `--guests`: a port, and perhaps one IP address.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ListenAddress {
    /// The IP address to listen on. `None` stands for every address of this computer.
    ip: Option<IpAddr>,
    /// The port to listen on. 0 stands for any free port.
    pub port: u16,
}

impl FromStr for ListenAddress {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let one = text.to_ascii_lowercase().replace("localhost:", "127.0.0.1:").parse();
        match (text.parse(), one) {
            (Ok(port), _) => Ok(Self { ip: None, port }),
            (_, Ok::<SocketAddr, _>(one)) => Ok(Self { ip: Some(one.ip()), port: one.port() }),
            _ => Err("give a port up to 65535, or an IP address and a port, as in 127.0.0.1:1988"),
        }
    }
}

impl ListenAddress {
    /// Opens `port`. An error says what went wrong and what to do about it.
    pub fn listen(self, port: u16) -> Result<TcpListener, String> {
        let listener = match self.ip {
            Some(ip) => TcpListener::bind((ip, port)),
            None => on_both_families(port).or_else(|error| match error.kind() {
                ErrorKind::AddrInUse => Err(error),
                _ => TcpListener::bind((Ipv4Addr::UNSPECIFIED, port)),
            }),
        };
        listener.map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => {
                format!("port {port} is taken; give --guests another, or 0 for any free one")
            }
            ErrorKind::AddrNotAvailable => {
                "that address is not this computer's; give --guests only a port".into()
            }
            _ => format!(
                "cannot listen on port {port}: {}; give --guests another, above 1023",
                DiskError::describe(&error)
            ),
        })
    }

    /// The addresses at which guests can reach `listener`, with the most likely to work first.
    pub fn of_listener(self, listener: SocketAddr) -> Vec<SocketAddr> {
        if !listener.ip().is_unspecified() {
            return vec![listener];
        }
        let mut ips = best_first(if_addrs::get_if_addrs().unwrap_or_default());
        ips.retain(|ip| match ip {
            IpAddr::V4(ip) => !ip.is_loopback() && (listener.is_ipv4() || self.ip.is_none()),
            IpAddr::V6(ip) => {
                !ip.is_loopback() && !ip.is_unicast_link_local() && listener.is_ipv6()
            }
        });
        ips.push(if self.ip.is_some_and(|ip| ip.is_ipv6()) {
            Ipv6Addr::LOCALHOST.into()
        } else {
            Ipv4Addr::LOCALHOST.into()
        });
        ips.into_iter().map(|ip| SocketAddr::new(ip, listener.port())).collect()
    }
}

/// The addresses of the interfaces that are connected to something. Those of containers, virtual
/// machines and VPNs come last, as phones can seldom reach them.
fn best_first(mut interfaces: Vec<Interface>) -> Vec<IpAddr> {
    const VIRTUAL: [&str; 9] =
        ["br-", "bridge", "docker", "lxc", "lxd", "vboxnet", "vEthernet", "virbr", "vmnet"];
    let is_virtual =
        |it: &Interface| it.is_p2p || VIRTUAL.iter().any(|kind| it.name.starts_with(kind));
    interfaces.retain(Interface::is_oper_up);
    interfaces.sort_by_key(|it| (is_virtual(it), rank(it.ip())));
    interfaces.iter().map(Interface::ip).collect()
}

/// Lower ranks are offered first. A home network is nearly always 192.168.x.x, while 172.x.x.x
/// usually belongs to containers.
fn rank(ip: IpAddr) -> u8 {
    match ip {
        IpAddr::V4(ip) => match ip.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            [169, 254, ..] => 5,
            _ if ip.is_private() => 2,
            _ => 3,
        },
        IpAddr::V6(_) => 4,
    }
}

/// Listens on `port` with one socket for both IPv4 and IPv6, which the standard library does on
/// some systems only.
fn on_both_families(port: u16) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::IPV6, Type::STREAM, None)?;
    socket.set_only_v6(false)?;
    // On Unix, reusing the address lets a host that was killed have its port back at once. On
    // Windows it would let another program take the port away.
    socket.set_reuse_address(cfg!(unix))?;
    socket.bind(&SocketAddr::from((Ipv6Addr::UNSPECIFIED, port)).into())?;
    socket.listen(128)?;
    Ok(socket.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_home_network_comes_before_the_other_kinds_of_address() {
        let likeliest_first =
            ["192.168.1.5", "10.0.0.2", "172.17.0.1", "100.64.0.9", "2001:db8::1", "169.254.0.1"];
        assert!(likeliest_first.is_sorted_by_key(|ip| rank(ip.parse().unwrap())));
    }

    #[test]
    fn an_idle_bridge_is_left_out_and_a_busy_one_comes_after_the_wi_fi() {
        use if_addrs::IfOperStatus::{Unknown, Up};
        let any = if_addrs::get_if_addrs().unwrap().remove(0);
        let interface = |(name, ip, oper_status): (&str, &str, _)| {
            let (ip, netmask) = (ip.parse().unwrap(), Ipv4Addr::BROADCAST);
            let addr = if_addrs::IfAddr::V4(if_addrs::Ifv4Addr {
                ip,
                netmask,
                prefixlen: 32,
                broadcast: None,
            });
            Interface { name: name.into(), addr, oper_status, is_p2p: false, ..any.clone() }
        };
        let all = [
            ("br0", "192.168.7.1", Unknown),
            ("virbr0", "192.168.122.1", Up),
            ("wlan0", "10.0.0.2", Up),
        ];
        let found = best_first(all.map(interface).into());
        assert_eq!(format!("{found:?}"), "[10.0.0.2, 192.168.122.1]");
    }

    #[test]
    fn a_link_never_has_the_address_that_stands_for_all() {
        for (flag, listener) in [("7", "[::]:7"), ("0.0.0.0:7", "0.0.0.0:7"), ("[::]:7", "[::]:7")]
        {
            let found =
                flag.parse::<ListenAddress>().unwrap().of_listener(listener.parse().unwrap());
            assert!(
                found.iter().all(|it| !it.ip().is_unspecified() && it.port() == 7),
                "{found:?}"
            );
            assert!(found.last().unwrap().ip().is_loopback());
        }
    }
}
