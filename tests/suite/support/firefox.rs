//! Debian's Firefox, against the deployment build under lighttpd.
//!
//! Debian has no geckodriver, so this speaks the protocol behind it, Marionette: `length:JSON` over TCP.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::files::static_binary;
use super::servers::{Running, Server, free_port, is_listening, wait_until};

/// These keep it off the network. With no DNS, whatever they miss has nowhere to go.
const PREFERENCES: &str = r#"
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("app.normandy.enabled", false);
user_pref("app.update.disabledForTesting", true);
user_pref("browser.region.network.url", "");
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("dom.push.connection.enabled", false);
user_pref("extensions.update.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
user_pref("toolkit.telemetry.enabled", false);
"#;

pub struct Firefox {
    connection: BufReader<TcpStream>,
    _browser: Running,
    _profile: TempDir,
    server: Server,
}

impl Firefox {
    pub fn start() -> Self {
        let server = Server::start("lighttpd", &static_binary());
        let profile = TempDir::new().unwrap();
        let port = free_port();
        let browser = launch(profile.path(), port);
        let stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(120)))
            .unwrap();
        let mut firefox = Self {
            connection: BufReader::new(stream),
            _browser: browser,
            _profile: profile,
            server,
        };
        assert_eq!(firefox.receive()["marionetteProtocol"], 3);
        firefox.ask("NewSession", json!({"timeouts": {"implicit": 10_000}}));
        firefox
    }

    pub fn open(&mut self, target: &str) {
        let url = format!("http://127.0.0.1:{}{target}", self.server.port);
        self.ask("Navigate", json!({"url": url}));
    }

    /// Clicks what leads to another page, and waits for that page.
    pub fn click(&mut self, selector: &str) {
        let page = self.find("html");
        let element = self.find(selector);
        self.ask("ElementClick", json!({"id": element}));
        for _ in 0..500 {
            if self.find("html") != page {
                return;
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        panic!("{selector} led nowhere");
    }

    /// Of the first match, whether or not it is on show.
    pub fn text(&mut self, selector: &str) -> String {
        let element = self.find(selector);
        let property = json!({"id": element, "name": "textContent"});
        let text = self.ask("GetElementProperty", property);
        text.as_str().unwrap().trim().to_owned()
    }

    /// The id of the first match.
    fn find(&mut self, selector: &str) -> Value {
        let search = json!({"using": "css selector", "value": selector});
        let reference = self.ask("FindElement", search);
        let mut ids = reference.as_object().unwrap().values();
        ids.next().unwrap().clone()
    }

    /// A command is `[0, id, name, parameters]`, and its reply is `[1, id, error, result]`.
    fn ask(&mut self, command: &str, parameters: Value) -> Value {
        let message = json!([0, 1, format!("WebDriver:{command}"), parameters]).to_string();
        let packet = format!("{}:{message}", message.len());
        self.connection
            .get_mut()
            .write_all(packet.as_bytes())
            .unwrap();
        let reply = self.receive();
        let error = &reply[2];
        let result = &reply[3];
        assert!(error.is_null(), "{message}: {}", error["message"]);
        result["value"].clone()
    }

    fn receive(&mut self) -> Value {
        let mut prefix = Vec::new();
        self.connection.read_until(b':', &mut prefix).unwrap();
        let length = str::from_utf8(&prefix).unwrap().trim_end_matches(':');
        let mut message = vec![0; length.parse().unwrap()];
        self.connection.read_exact(&mut message).unwrap();
        serde_json::from_slice(&message).unwrap()
    }
}

/// Starts the browser, and waits until Marionette listens on `port`.
fn launch(profile: &Path, port: u16) -> Running {
    let preferences = format!("{PREFERENCES}user_pref(\"marionette.port\", {port});\n");
    std::fs::write(profile.join("user.js"), preferences).unwrap();
    let mut command = Command::new("firefox-esr");
    command
        .args(["--headless", "--marionette", "--no-remote", "--profile"])
        .arg(profile)
        .env_clear()
        .env("PATH", std::env::var_os("PATH").unwrap())
        .env("HOME", profile)
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let browser = Running::start(&mut command);
    wait_until("Firefox", || is_listening(port));
    browser
}
