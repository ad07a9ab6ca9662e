//! Debian's Chromium at a phone's size, against the deployment build under lighttpd.

use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::{Command, Stdio};

use fantoccini::wd::WebDriverCompatibleCommand;
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};

use super::servers::{Running, Server, free_port, is_listening, wait_until};

#[derive(Clone, Copy)]
pub struct Setup {
    pub has_javascript: bool,
    pub is_dark: bool,
    pub size: (u32, u32),
}

pub const PHONE: Setup = Setup {
    has_javascript: false,
    is_dark: false,
    size: (360, 740),
};

pub struct Browser {
    pub client: Client,
    pub server: Server,
    driver: Running,
}

impl Browser {
    pub async fn start(setup: Setup, binary: &Path) -> Self {
        let (server, port) = (Server::start("lighttpd", binary), free_port());
        let driver = Running::start(
            Command::new("chromedriver")
                .arg(format!("--port={port}"))
                .stdout(Stdio::null()),
        );
        wait_until("chromedriver", || is_listening(port));
        let mut args = vec![
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--disable-background-networking",
        ];
        args.extend([
            "--disable-component-update",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ]);
        args.extend(setup.is_dark.then_some("--force-dark-mode"));
        // Chromium refuses to start as root with its sandbox on.
        args.extend(
            (std::fs::metadata("/proc/self").unwrap().uid() == 0).then_some("--no-sandbox"),
        );
        let (width, height) = setup.size;
        let options = json!({
            "args": args,
            "mobileEmulation": {"deviceMetrics": {"width": width, "height": height, "mobile": false, "touch": false}},
            "prefs": {"profile.managed_default_content_settings.javascript": if setup.has_javascript { 1 } else { 2 }},
        });
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(
            [("goog:chromeOptions".to_owned(), options)]
                .into_iter()
                .collect(),
        );
        let browser = Self {
            client: builder
                .connect(&format!("http://127.0.0.1:{port}"))
                .await
                .unwrap(),
            server,
            driver,
        };

        browser
            .client
            .goto("data:text/html,<title>off</title><script>document.title='on'</script>")
            .await
            .unwrap();
        assert_eq!(
            browser.client.title().await.unwrap() == "on",
            setup.has_javascript
        );
        assert_eq!(
            browser
                .measure("matchMedia('(prefers-color-scheme: dark)').matches")
                .await,
            setup.is_dark
        );
        browser
    }

    pub async fn open(&self, target: &str) {
        self.client
            .goto(&format!("http://127.0.0.1:{}{target}", self.server.port))
            .await
            .unwrap();
    }

    pub async fn click(&self, selector: &str) {
        self.client
            .find(Locator::Css(selector))
            .await
            .unwrap_or_else(|error| panic!("{selector}: {error}"))
            .click()
            .await
            .unwrap();
    }

    /// A click returns before a form's new page has come.
    pub async fn submit(&self, button: &str) {
        let before = self.measure("performance.timeOrigin").await;
        self.click(button).await;
        for _ in 0..500 {
            if ![&before, &json!(false)].contains(
                &&self
                    .measure("document.readyState == 'complete' && performance.timeOrigin")
                    .await,
            ) {
                return;
            }
            tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        }
        panic!("{button} led nowhere");
    }

    pub async fn type_into(&self, selector: &str, text: &str) {
        self.client
            .find(Locator::Css(selector))
            .await
            .unwrap()
            .send_keys(text)
            .await
            .unwrap();
    }

    pub async fn texts(&self, selector: &str) -> Vec<String> {
        let texts = self
            .measure(&format!(
                "[...document.querySelectorAll({selector:?})].map(it => it.value ?? it.textContent.trim())"
            ))
            .await;
        serde_json::from_value(texts).unwrap()
    }

    /// Typing a tab would move the focus, as pasting one does not.
    pub async fn paste(&self, text: &str) {
        self.client
            .execute(
                "document.querySelector('#paste').value = arguments[0]",
                vec![text.into()],
            )
            .await
            .unwrap();
    }

    pub async fn devtools(&self, command: &str, params: Value) -> Value {
        self.client
            .issue_cmd(DevTools(json!({"cmd": command, "params": params})))
            .await
            .unwrap()
    }

    /// The driver can evaluate script even where the page can't.
    pub async fn measure(&self, expression: &str) -> Value {
        self.client
            .execute(&format!("return {expression}"), Vec::new())
            .await
            .unwrap()
    }
}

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
