//! Debian's Firefox, against the deployment build under lighttpd.
//!
//! Debian has no geckodriver, so this speaks the protocol behind it, Marionette: `length:JSON` over TCP.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::servers::{Running, Server, free_port, is_listening, wait_until};
use super::static_binary;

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
        let (server, profile, port) = (
            Server::start("lighttpd", &static_binary()),
            TempDir::new().unwrap(),
            free_port(),
        );
        let preferences = format!("{PREFERENCES}user_pref(\"marionette.port\", {port});\n");
        std::fs::write(profile.path().join("user.js"), preferences).unwrap();
        let mut command = Command::new("firefox-esr");
        command
            .args(["--headless", "--marionette", "--no-remote", "--profile"])
            .arg(profile.path());
        command
            .env_clear()
            .env("PATH", std::env::var_os("PATH").unwrap())
            .env("HOME", profile.path());
        let browser = Running::start(command.stdout(Stdio::null()).stderr(Stdio::null()));
        wait_until("Firefox", || is_listening(port));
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
        self.ask(
            "Navigate",
            json!({"url": format!("http://127.0.0.1:{}{target}", self.server.port)}),
        );
    }

    /// Clicks what leads to another page, and waits for that page.
    pub fn click(&mut self, selector: &str) {
        let (page, element) = (self.find("html"), self.find(selector));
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
        self.ask(
            "GetElementProperty",
            json!({"id": element, "name": "textContent"}),
        )
        .as_str()
        .unwrap()
        .trim()
        .into()
    }

    fn find(&mut self, selector: &str) -> Value {
        let reference = self.ask(
            "FindElement",
            json!({"using": "css selector", "value": selector}),
        );
        reference
            .as_object()
            .unwrap()
            .values()
            .next()
            .unwrap()
            .clone()
    }

    fn ask(&mut self, command: &str, parameters: Value) -> Value {
        let message = json!([0, 1, format!("WebDriver:{command}"), parameters]).to_string();
        self.connection
            .get_mut()
            .write_all(format!("{}:{message}", message.len()).as_bytes())
            .unwrap();
        let reply = self.receive();
        assert!(reply[2].is_null(), "{message}: {}", reply[2]["message"]);
        reply[3]["value"].clone()
    }

    fn receive(&mut self) -> Value {
        let mut length = Vec::new();
        self.connection.read_until(b':', &mut length).unwrap();
        let mut message = vec![
            0;
            str::from_utf8(&length)
                .unwrap()
                .trim_end_matches(':')
                .parse()
                .unwrap()
        ];
        self.connection.read_exact(&mut message).unwrap();
        serde_json::from_slice(&message).unwrap()
    }
}
