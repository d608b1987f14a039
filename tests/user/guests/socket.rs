//! A guest that speaks the protocol itself, and keeps what it is sent.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

/// A stream that keeps every byte that is read from it.
pub struct RecordingStream {
    pub stream: TcpStream,
    pub bytes: Vec<u8>,
}

impl Read for RecordingStream {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.stream.read(buffer).inspect(|&count| self.bytes.extend(&buffer[..count]))
    }
}

impl Write for RecordingStream {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        self.stream.flush()
    }
}

pub fn connect(link: &str) -> TcpStream {
    let stream = TcpStream::connect(link.split('/').nth(2).unwrap()).unwrap();
    stream.set_nodelay(true).unwrap();
    // Only a hang can take this long.
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream
}

/// The whole answer to some bytes that are sent as a request.
pub fn ask(link: &str, request: impl AsRef<[u8]>) -> String {
    let (mut stream, mut answer) = (connect(link), Vec::new());
    // The host may hang up at any point.
    stream.write_all(request.as_ref()).and_then(|()| stream.read_to_end(&mut answer)).ok();
    String::from_utf8_lossy(&answer).into()
}

pub struct Socket {
    pub socket: WebSocket<RecordingStream>,
    pub prompt: u64,
    sent: u64,
    seen: u64,
}

impl Socket {
    /// Shakes hands, and says nothing.
    pub fn open(link: &str) -> Self {
        let mut request = link.replace("http", "ws").into_client_request().unwrap();
        // With the same key, the host's half of the handshake is the same too.
        request
            .headers_mut()
            .insert("Sec-WebSocket-Key", "ZG9zZXR0ZSdzIHRlc3RzIQ==".parse().unwrap());
        let stream = RecordingStream { stream: connect(link), bytes: Vec::new() };
        let Ok((socket, _)) = tungstenite::client(request, stream) else { panic!("no handshake") };
        Self { socket, prompt: 0, sent: 0, seen: 0 }
    }

    /// Says hello, and reads the welcome and the first view.
    pub fn join(link: &str, token: Option<&str>) -> Self {
        Self::greeting(link, json!({"version": 1, "token": token, "colour": true}))
    }

    pub fn greeting(link: &str, hello: Value) -> Self {
        let mut guest = Self::open(link);
        guest.say(json!({"hello": hello}).to_string());
        assert!(guest.read()["welcome"].is_string());
        assert!(guest.read()["update"].is_object());
        guest
    }

    pub fn named(link: &str, name: &str) -> Self {
        let mut guest = Self::join(link, None);
        guest.send(json!({"answer": [guest.prompt, name]}));
        guest
    }

    pub fn say(&mut self, message: impl Into<Message>) -> bool {
        self.socket.send(message.into()).is_ok()
    }

    /// The JSON of the next message, or null once the host has hung up.
    pub fn read(&mut self) -> Value {
        while let Ok(message) = self.socket.read() {
            let Message::Binary(bytes) = message else { continue };
            let line: Value =
                serde_json::from_slice(bytes.split(|&it| it == b'\n').next().unwrap()).unwrap();
            if let Some(update) = line.get("update") {
                (self.seen, self.prompt) =
                    (update["seen"].as_u64().unwrap(), update["scene"].as_u64().unwrap());
            }
            if line != "alive" {
                return line;
            }
        }
        Value::Null
    }

    /// Sends a message, and reads until the host has acted on it.
    #[track_caller]
    pub fn send(&mut self, message: Value) {
        assert!(self.say(message.to_string()));
        self.sent += 1;
        while self.seen < self.sent {
            let answer = self.read();
            assert!(answer["update"].is_object(), "{message} was answered with {answer}");
        }
    }

    #[track_caller]
    pub fn keys(&mut self, names: &str) {
        names.split(' ').for_each(|name| self.send(json!({"key": [self.prompt, name]})));
    }

    /// Reads to the end, and returns the host's goodbye message.
    pub fn goodbye(&mut self) -> String {
        let messages = std::iter::from_fn(|| Some(self.read()).filter(|it| !it.is_null()));
        messages.last().map_or(String::new(), |last| last["goodbye"].to_string())
    }
}
