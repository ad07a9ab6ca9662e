//! Debian's own configuration of Apache or lighttpd, copied under a private root and put on loopback.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::files::{project, static_binary};
use super::servers::{Running, free_port, is_listening, wait_until};

pub const HOME_PAGE: &str = "<title>The club's own home page</title>";

/// The tools that turn modules on are copied too, so that they change the copy.
const COPY: &str = r#"
cd "$ROOT" && chmod 755 .
mkdir -p bin etc run usr/lib/cgi-bin var/www/html checkout/target/release
mkdir -p -m 777 var/log/apache2 var/log/lighttpd var/run/apache2/socks var/cache/lighttpd/uploads
cp -R /etc/apache2 /etc/lighttpd etc/
cp /usr/sbin/a2enmod /usr/sbin/lighty-enable-mod bin/
# CGI is off as packaged, whatever this machine has done since.
rm -f etc/apache2/mods-enabled/cgi* etc/lighttpd/conf-enabled/*-cgi.conf
find bin etc -type f -exec sed -i -E \
  -e "s#([ \"=])(/etc/apache2|/etc/lighttpd|/usr/lib/cgi-bin|/var/|/run/)#\1$ROOT\2#g" \
  -e "s/^Listen 80$/Listen 127.0.0.1:$PORT/; s/\*:80>/*:$PORT>/; /use-ipv6/d" \
  -e "s/^server.port .*/server.port = $PORT\nserver.bind = \"127.0.0.1\"/" {} +
"#;

/// The build is already made, and `start` stands for the restart.
const STAND_INS: &str = r#"
sudo() { "$@"; }
cargo() { [ "$*" = build-static ]; }
systemctl() { echo "$*" >> "$ROOT/systemctl.log"; }
cd "$ROOT/checkout"
"#;

/// The private root, with a checkout and a home page in it.
pub struct Stock {
    pub port: u16,
    root: TempDir,
}

impl Stock {
    pub fn copy() -> Self {
        let stock = Self {
            port: free_port(),
            root: TempDir::new().unwrap(),
        };
        stock.succeed(COPY);
        fs::write(stock.path("/var/www/html/index.html"), HOME_PAGE).unwrap();
        symlink(project("public"), stock.path("/checkout/public")).unwrap();
        let built = stock.path("/checkout/target/release/bowl-cgi");
        symlink(static_binary(), built).unwrap();
        stock
    }

    pub fn path(&self, absolute: &str) -> PathBuf {
        self.root.path().join(absolute.trim_start_matches('/'))
    }

    /// Runs a reader's commands in a checkout, with each absolute path moved under the root.
    pub fn follow(&self, steps: &str) {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || " \n/*&._-".contains(c);
        assert!(
            steps.chars().all(is_plain) && !steps.contains(".."),
            "these could leave the root: {steps}"
        );
        self.succeed(&format!("{STAND_INS}{}", steps.replace(" /", " $ROOT/")));
    }

    pub fn start(&self, service: &str) -> Running {
        let script = match service {
            "apache2" => {
                ". $ROOT/etc/apache2/envvars; exec /usr/sbin/apache2 -d $ROOT/etc/apache2 -DFOREGROUND"
            }
            _ => "exec /usr/sbin/lighttpd -D -f $ROOT/etc/lighttpd/lighttpd.conf",
        };
        let running = Running::start(self.shell(script).stderr(Stdio::null()));
        wait_until(service, || is_listening(self.port));
        running
    }

    fn succeed(&self, script: &str) {
        let output = self.shell(script).output().unwrap();
        assert!(output.status.success(), "{script}\n{output:?}");
    }

    fn shell(&self, script: &str) -> Command {
        let search_path = format!("{}:/usr/bin:/bin", self.path("/bin").display());
        let mut shell = Command::new("sh");
        shell
            .args(["-ec", script])
            .env_clear()
            .env("ROOT", self.root.path())
            .env("PORT", self.port.to_string())
            .env("PATH", search_path);
        shell
    }
}
