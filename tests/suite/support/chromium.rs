//! Debian's Chromium at a phone's size, against the deployment build under lighttpd.

use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use fantoccini::elements::Element;
use fantoccini::wd::{Capabilities, WebDriverCompatibleCommand};
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};

use super::servers::{Running, Server, free_port, is_listening, wait_until};

/// A window's size, in CSS pixels.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Setup {
    pub has_javascript: bool,
    pub is_dark: bool,
    /// The desktop's own, which Chromium keeps up to date even at a phone's size and out of sight.
    pub has_address_bar: bool,
    pub size: Size,
}

pub const PHONE: Setup = Setup {
    has_javascript: false,
    is_dark: false,
    has_address_bar: true,
    size: Size {
        width: 360,
        height: 740,
    },
};

impl Setup {
    fn arguments(self) -> Vec<&'static str> {
        let mut arguments = vec![
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--disable-background-networking",
            "--disable-component-update",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ];
        if self.is_dark {
            arguments.push("--force-dark-mode");
        }
        if !self.has_address_bar {
            arguments.push("--kiosk");
        }
        // Chromium refuses to start as root with its sandbox on.
        let is_root = std::fs::metadata("/proc/self").unwrap().uid() == 0;
        if is_root {
            arguments.push("--no-sandbox");
        }
        arguments
    }

    fn capabilities(self) -> Capabilities {
        const ALLOW: u8 = 1;
        const BLOCK: u8 = 2;
        let javascript = if self.has_javascript { ALLOW } else { BLOCK };
        let Size { width, height } = self.size;
        let metrics = json!({"width": width, "height": height, "mobile": false, "touch": false});
        let options = json!({
            "args": self.arguments(),
            "mobileEmulation": {"deviceMetrics": metrics},
            "prefs": {"profile.managed_default_content_settings.javascript": javascript},
        });
        Capabilities::from_iter([("goog:chromeOptions".to_owned(), options)])
    }
}

/// A browser, with a server of its own.
pub struct Browser {
    pub client: Client,
    pub server: Server,
    driver: Running,
}

impl Browser {
    pub async fn start(setup: Setup, binary: &Path) -> Self {
        let server = Server::start("lighttpd", binary);
        let port = free_port();
        let mut command = Command::new("chromedriver");
        command.arg(format!("--port={port}")).stdout(Stdio::null());
        let driver = Running::start(&mut command);
        wait_until("chromedriver", || is_listening(port));
        let client = ClientBuilder::new(HttpConnector::new())
            .capabilities(setup.capabilities())
            .connect(&format!("http://127.0.0.1:{port}"))
            .await
            .unwrap();
        let browser = Self {
            client,
            server,
            driver,
        };
        browser.assert_is_set_up(setup).await;
        browser
    }

    /// A setting that Chromium ignored would leave the tests proving nothing.
    async fn assert_is_set_up(&self, setup: Setup) {
        let probe = "data:text/html,<title>off</title><script>document.title='on'</script>";
        self.client.goto(probe).await.unwrap();
        let ran_script = self.client.title().await.unwrap() == "on";
        assert_eq!(ran_script, setup.has_javascript);
        let is_dark = "matchMedia('(prefers-color-scheme: dark)').matches";
        assert_eq!(self.measure(is_dark).await, setup.is_dark);
    }

    pub async fn open(&self, target: &str) {
        let address = format!("http://127.0.0.1:{}{target}", self.server.port);
        self.client.goto(&address).await.unwrap();
    }

    async fn find(&self, selector: &str) -> Element {
        let found = self.client.find(Locator::Css(selector)).await;
        found.unwrap_or_else(|error| panic!("{selector}: {error}"))
    }

    pub async fn wait_for(&self, selector: &str) -> Element {
        let found = self.client.wait().for_element(Locator::Css(selector)).await;
        found.unwrap_or_else(|error| panic!("{selector}: {error}"))
    }

    /// As if a moment had passed, after which a new game's keys can be tapped.
    pub async fn settle(&self) {
        self.measure("document.getAnimations().forEach(it => it.finish())")
            .await;
    }

    pub async fn click(&self, selector: &str) {
        self.settle().await;
        self.find(selector).await.click().await.unwrap();
    }

    /// Clicks, and waits for the new page: a click alone returns before a form's answer has come.
    pub async fn submit(&self, button: &str) {
        let old_page = self.measure("String(performance.timeOrigin)").await;
        self.click(button).await;
        let is_new_page_loaded = format!(
            "document.readyState == 'complete'
                && String(performance.timeOrigin) != {old_page}"
        );
        for _ in 0..500 {
            if self.measure(&is_new_page_loaded).await == true {
                return;
            }
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        panic!("{button} led nowhere");
    }

    pub async fn type_into(&self, selector: &str, text: &str) {
        self.find(selector).await.send_keys(text).await.unwrap();
    }

    /// The text of each match, or its value if it is a field.
    pub async fn texts(&self, selector: &str) -> Vec<String> {
        let script = format!(
            "[...document.querySelectorAll({selector:?})]
                .map(element => element.value ?? element.textContent.trim())"
        );
        serde_json::from_value(self.measure(&script).await).unwrap()
    }

    /// Typing a tab would move the focus, as pasting one does not.
    pub async fn paste(&self, text: &str) {
        let script = "document.querySelector('#paste').value = arguments[0]";
        self.client
            .execute(script, vec![text.into()])
            .await
            .unwrap();
    }

    pub async fn devtools(&self, command: &str, params: Value) -> Value {
        let command = DevTools(json!({"cmd": command, "params": params}));
        self.client.issue_cmd(command).await.unwrap()
    }

    /// The driver can evaluate script even where the page can't.
    pub async fn measure(&self, expression: &str) -> Value {
        let script = format!("return {expression}");
        self.client.execute(&script, Vec::new()).await.unwrap()
    }
}

/// A command of Chromium's own protocol, which the driver passes on.
#[derive(Debug)]
struct DevTools(Value);

impl WebDriverCompatibleCommand for DevTools {
    fn endpoint(
        &self,
        base: &url::Url,
        session: Option<&str>,
    ) -> Result<url::Url, url::ParseError> {
        base.join(&format!("session/{}/goog/cdp/execute", session.unwrap()))
    }

    fn method_and_body(&self, _: &url::Url) -> (::http::Method, Option<String>) {
        (::http::Method::POST, Some(self.0.to_string()))
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // The driver leaves its browser running. Both are in the group that we made for it.
        Command::new("sh")
            .args(["-c", &format!("kill -s TERM -- -{}", self.driver.0.id())])
            .status()
            .ok();
    }
}
