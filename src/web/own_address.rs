//! The address at which the client reached this program, for a link that works from anywhere.

/// Scheme, host and path, from the CGI's variables. It is empty if they don't say.
pub fn own_address(variable: impl Fn(&str) -> Vec<u8>) -> String {
    let variables = Variables(variable);
    let (Some(host), Some(path)) = (variables.host(), variables.path()) else {
        return String::new();
    };
    let scheme = variables.scheme();
    match variables.missing_port(&host) {
        Some(port) => format!("{scheme}://{host}:{port}{path}"),
        None => format!("{scheme}://{host}{path}"),
    }
}

/// The program's path alone. It has one slash at its start, since two would name another host.
pub fn script_path(script_name: &[u8]) -> String {
    let path = percent_encoded(script_name, b"");
    format!("/{}", path.trim_start_matches('/'))
}

/// The CGI's variables, by name. One that is not set is empty.
struct Variables<Lookup>(Lookup);

impl<Lookup: Fn(&str) -> Vec<u8>> Variables<Lookup> {
    fn bytes(&self, name: &str) -> Vec<u8> {
        self.0(name)
    }

    fn lowercase(&self, name: &str) -> String {
        let text = String::from_utf8(self.bytes(name)).unwrap_or_default();
        text.to_ascii_lowercase()
    }

    fn scheme(&self) -> &'static str {
        let forwarded = self.lowercase("HTTP_X_FORWARDED_PROTO");
        let is_secure = forwarded.starts_with("https")
            || self.lowercase("HTTPS") == "on"
            || self.lowercase("REQUEST_SCHEME") == "https";
        if is_secure { "https" } else { "http" }
    }

    fn host(&self) -> Option<String> {
        // Each proxy on the way adds to this header, so the client's own host comes first.
        let forwarded = self.lowercase("HTTP_X_FORWARDED_HOST");
        let outermost = forwarded.split(',').next().unwrap_or_default().trim();
        let hosts = [
            outermost.into(),
            self.lowercase("HTTP_HOST"),
            self.lowercase("SERVER_NAME"),
        ];
        hosts.into_iter().find(|host| is_host(host))
    }

    /// The port that the client used, where the host doesn't show it and should.
    fn missing_port(&self, host: &str) -> Option<String> {
        // An IPv6 address has colons of its own, inside brackets.
        let has_port = host.rfind(':') > host.rfind(']');
        // Debian's nginx strips the port from the Host header.
        let is_as_the_client_sent = !self.lowercase("HTTP_HOST").is_empty()
            && !self.lowercase("SERVER_SOFTWARE").starts_with("nginx");
        // Behind a proxy, our port is not the client's.
        let is_proxied = !self.bytes("HTTP_X_FORWARDED_PROTO").is_empty()
            || !self.bytes("HTTP_X_FORWARDED_HOST").is_empty();
        let port = self.lowercase("SERVER_PORT");
        let is_usual = matches!(port.as_str(), "" | "80" | "443");
        if has_port || is_as_the_client_sent || is_proxied || is_usual {
            return None;
        }
        Some(port)
    }

    /// The request's own path comes first, since an index file's name is not in it.
    fn path(&self) -> Option<String> {
        let target = self.bytes("REQUEST_URI");
        if target.starts_with(b"/") {
            let path = target.split(|&byte| byte == b'?').next()?;
            // Most servers leave this path encoded, so its `%` stays. busybox has decoded it.
            return Some(percent_encoded(path, b"%"));
        }
        // Every server decodes this one, so a `%` or `?` in it is part of a name.
        let script = self.bytes("SCRIPT_NAME");
        if script.starts_with(b"/") {
            return Some(percent_encoded(&script, b""));
        }
        None
    }
}

/// With or without a port.
pub fn is_host(text: &str) -> bool {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-._:[]".contains(c);
    !text.is_empty() && text.chars().all(is_allowed)
}

pub fn percent_encoded(path: &[u8], also_kept: &[u8]) -> String {
    let mut encoded = String::new();
    for byte in path {
        if byte.is_ascii_alphanumeric() || b"/-._~+,=:@".contains(byte) || also_kept.contains(byte)
        {
            encoded.push(char::from(*byte));
        } else {
            encoded += &format!("%{byte:02X}");
        }
    }
    encoded
}

#[cfg(test)]
mod tests {
    use super::own_address;

    /// Each variable is written `NAME=value`.
    fn address_from(variables: &[&str]) -> String {
        own_address(|wanted| {
            let mut pairs = variables.iter().filter_map(|pair| pair.split_once('='));
            match pairs.find(|(name, _)| *name == wanted) {
                Some((_, value)) => value.into(),
                None => Vec::new(),
            }
        })
    }

    #[test]
    fn each_set_of_variables_gives_its_address() {
        let table = include_str!("../../tests/cases/addresses.tsv");
        for row in table.lines().skip(1) {
            let cells: Vec<&str> = row.split('\t').collect();
            assert_eq!(address_from(&cells[2..]), cells[1], "{}", cells[0]);
        }
    }

    #[test]
    fn a_percent_sign_or_question_mark_in_the_scripts_name_is_encoded() {
        let address = address_from(&["HTTP_HOST=example.org", "SCRIPT_NAME=/100%/why?/%41"]);
        assert_eq!(address, "http://example.org/100%25/why%3F/%2541");
    }
}
