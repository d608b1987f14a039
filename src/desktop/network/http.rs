//! The one request that a connection may make: for a file of the page, or to become a WebSocket.

use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::sync::Mutex;
use std::time::Instant;

use tungstenite::handshake::machine::TryParse;
use tungstenite::handshake::server::{self, create_response, write_response};
use tungstenite::http::{Response, StatusCode};
use tungstenite::protocol::Role;

use super::socket::Socket;
use super::{lock, page};
use crate::guests::hub::Hub;
use crate::guests::protocol::Goodbye;

const LONGEST_REQUEST: usize = 16 * 1024;
/// The Content-Security-Policy of the guest's page. The page may use nothing from elsewhere, and no
/// other site may put it in a frame.
const POLICY: &str = "default-src 'self'; connect-src 'self' ws: wss:; base-uri 'none'; \
                      form-action 'none'; frame-ancestors 'none'";

/// Answers a request that comes by `deadline`. If it opens a WebSocket, returns that
/// and the secret code from its path.
pub fn answer(
    mut stream: TcpStream,
    hub: &Mutex<Hub>,
    deadline: Instant,
) -> io::Result<Option<(Socket, String)>> {
    let (bytes, length) = read_head(&mut stream, deadline)?;
    let mut headers = [httparse::EMPTY_HEADER; 100];
    let mut request = httparse::Request::new(&mut headers);
    if request.parse(&bytes[..length]).is_err() || request.method != Some("GET") {
        return refuse(stream, StatusCode::BAD_REQUEST, "Open the link in a browser.");
    }
    let header = |name: &str| {
        let found = request.headers.iter().find(|it| it.name.eq_ignore_ascii_case(name));
        found.and_then(|it| str::from_utf8(it.value).ok())
    };
    // Only the last part of the path counts, so a proxy may put the page in any folder.
    let path = request.path.and_then(|path| path.split('?').next()).unwrap_or_default();
    let name = path.split('/').rfind(|part| !part.is_empty()).unwrap_or_default();
    if header("Upgrade").is_none() {
        if let Some((kind, body)) = page::file(name) {
            return reply(stream, StatusCode::OK, kind, body);
        }
        let checked = lock(hub).check_code(name);
        return match checked {
            Ok(()) => reply(stream, StatusCode::OK, "text/html", page::INDEX),
            // The game is not open yet. The page is served anyway, because it keeps trying to
            // connect by itself.
            Err(Goodbye::Later(_)) => {
                reply(stream, StatusCode::SERVICE_UNAVAILABLE, "text/html", page::INDEX)
            }
            Err(Goodbye::Over(text) | Goodbye::Refused(text)) => {
                refuse(stream, StatusCode::NOT_FOUND, &text)
            }
        };
    } else if !header("Origin").is_none_or(|it| is_own_page(it, header("Host"), header("Cookie"))) {
        return refuse(stream, StatusCode::FORBIDDEN, "Another site's page cannot join this game.");
    }
    let upgrade = server::Request::try_parse(&bytes).ok().flatten();
    let Some(response) = upgrade.and_then(|(_, request)| create_response(&request).ok()) else {
        return refuse(stream, StatusCode::BAD_REQUEST, "That is not a WebSocket handshake.");
    };
    send(&mut stream, &response, "")?;
    Ok(Some((Socket::new(stream, bytes[length..].to_vec(), Role::Server)?, name.into())))
}

/// Reads an HTTP request's headers. Returns all the bytes that were read, and how many of them are
/// the request line and headers.
fn read_head(stream: &mut TcpStream, deadline: Instant) -> io::Result<(Vec<u8>, usize)> {
    let (mut bytes, mut piece) = (Vec::new(), [0; 2048]);
    while bytes.len() < LONGEST_REQUEST {
        let left = deadline.checked_duration_since(Instant::now()).ok_or(ErrorKind::TimedOut)?;
        stream.set_read_timeout(Some(left))?;
        stream.set_write_timeout(Some(left))?;
        match stream.read(&mut piece)? {
            0 => break,
            count => bytes.extend(&piece[..count]),
        }
        let length = match httparse::Request::new(&mut [httparse::EMPTY_HEADER; 100]).parse(&bytes)
        {
            Ok(httparse::Status::Partial) => continue,
            Ok(httparse::Status::Complete(length)) => length,
            Err(_) => bytes.len(),
        };
        return Ok((bytes, length));
    }
    Err(ErrorKind::InvalidData.into())
}

/// Whether a browser's WebSocket comes from our own page. A proxy may have changed the `host`, so
/// the page also puts its origin in a cookie, which a browser does not send for other sites.
fn is_own_page(origin: &str, host: Option<&str>, cookies: Option<&str>) -> bool {
    let cookies = cookies.unwrap_or_default().split("; ");
    let mut noted = cookies.filter_map(|cookie| cookie.strip_prefix("dosette-origin="));
    let same_host = origin.split_once("://").zip(host);
    same_host.is_some_and(|((_, named), host)| named.eq_ignore_ascii_case(host))
        || noted.any(|noted| noted == origin)
}

fn refuse<T>(stream: TcpStream, status: StatusCode, text: &str) -> io::Result<Option<T>> {
    reply(stream, status, "text/html", &page::message(text))
}

fn reply<T>(
    mut stream: TcpStream,
    status: StatusCode,
    kind: &str,
    body: &str,
) -> io::Result<Option<T>> {
    let response = Response::builder()
        .status(status)
        .header("Content-Type", format!("{kind}; charset=utf-8"))
        .header("Content-Length", body.len())
        .header("Content-Security-Policy", POLICY)
        .header("Referrer-Policy", "no-referrer")
        .header("X-Content-Type-Options", "nosniff")
        .header("Cache-Control", "no-store")
        .header("Connection", "close");
    send(&mut stream, &response.body(()).map_err(io::Error::other)?, body).map(|()| None)
}

fn send(stream: &mut TcpStream, head: &Response<()>, body: &str) -> io::Result<()> {
    let mut bytes = Vec::new();
    write_response(&mut bytes, head).map_err(io::Error::other)?;
    bytes.extend(body.as_bytes());
    stream.write_all(&bytes)
}
