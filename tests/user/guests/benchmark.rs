//! What guests cost. `docs/measurements.md` has the command and the figures.

use std::net::TcpListener;
use std::time::{Duration, Instant};

use super::lobby;
use super::socket::Socket;

/// Twenty keys of an ordinary turn, before its F2. Two orders are given, and one is cancelled.
const TURN: &str =
    "Tab Right Enter 1 Enter Tab Down Enter = Backspace 1 Enter Del Del PgUp PgDn F8 F8 Tab Esc";
/// Each guest types at this pace, which is twenty times a fast typist's.
const TIME_BETWEEN_KEYS: Duration = Duration::from_millis(5);

/// The median, the 95th percentile and the 99th, in milliseconds.
fn percentiles(mut times: Vec<Duration>) -> [f64; 3] {
    times.sort();
    [50, 95, 99].map(|percent| times[times.len() * percent / 100].as_secs_f64() * 1000.0)
}

fn timed(work: impl FnOnce()) -> Duration {
    std::thread::sleep(TIME_BETWEEN_KEYS);
    let began = Instant::now();
    work();
    began.elapsed()
}

fn bare_echo() -> Vec<Duration> {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut client = std::thread::scope(|scope| {
        let link = format!("http://{}/", listener.local_addr().unwrap());
        let client = scope.spawn(move || Socket::open(&link));
        let stream = listener.accept().unwrap().0;
        stream.set_nodelay(true).unwrap();
        let mut server = tungstenite::accept(stream).unwrap();
        std::thread::spawn(move || while server.read().and_then(|it| server.send(it)).is_ok() {});
        client.join().unwrap()
    });
    let mut echo = || _ = (client.say(r#"{"key":[2,"Enter"]}"#), client.socket.read().unwrap());
    (0..1000).map(|_| timed(&mut echo)).collect()
}

fn resident_kilobytes(pid: u32) -> String {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
    status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap_or("unknown").trim().into()
}

#[test]
#[ignore = "a benchmark"]
fn five_guests_for_two_hundred_years() {
    println!("bare echo, ms at 50, 95 and 99%: {:.2?}", percentiles(bare_echo()));
    let (mut host, link) = lobby("warp /g");
    let mut guests = ["Ann", "Bob", "Cy", "Dee", "Ed"].map(|name| Socket::named(&link, name));
    host.keys("Enter Left Up Up Up Up Up").type_text("200").keys("Enter").expect("Year 1 of 200");
    let (mut delays, mut sizes, mut year_ends) = (Vec::new(), Vec::new(), Vec::new());
    for year in 1..=200 {
        let turn = |guest: &mut Socket| {
            guest.keys("Space");
            Vec::from_iter(TURN.split(' ').map(|key| {
                guest.socket.get_mut().bytes.clear();
                (timed(|| guest.keys(key)), guest.socket.get_ref().bytes.len())
            }))
        };
        std::thread::scope(|scope| {
            let typing = Vec::from_iter(guests.iter_mut().map(|guest| scope.spawn(|| turn(guest))));
            for (delay, size) in typing.into_iter().flat_map(|thread| thread.join().unwrap()) {
                delays.push(delay);
                sizes.push(size);
            }
        });
        if [1, 10, 50, 100, 150, 200].contains(&year) {
            host.expect(&format!("Year {year} of"));
            println!("year {year}: the host has {} resident", resident_kilobytes(host.id()));
        }
        guests[1..].iter_mut().for_each(|guest| guest.keys("F2"));
        guests[0].keys("Space");
        guests[0].socket.get_mut().bytes.clear();
        year_ends.push((timed(|| guests[0].keys("F2")), guests[0].socket.get_ref().bytes.len()));
    }
    let (mean, most) = (sizes.iter().sum::<usize>() / sizes.len(), sizes.iter().max().unwrap());
    println!("{} keys, ms at 50, 95 and 99%: {:.2?}", sizes.len(), percentiles(delays));
    println!("bytes for a key: {mean} on average, {most} at most");
    let (delays, sizes): (Vec<_>, Vec<_>) = year_ends.into_iter().unzip();
    println!(
        "the last F2 of a year, ms: {:.2?}; at most {} bytes",
        percentiles(delays),
        sizes.iter().max().unwrap()
    );
}
