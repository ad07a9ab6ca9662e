//! The address at which the client reached this program, for a link that works from anywhere.

/// Scheme, host and path, from the CGI's variables. It is empty if they don't say.
pub fn own_address(variable: impl Fn(&str) -> Vec<u8>) -> String {
    let text = |name| {
        String::from_utf8(variable(name))
            .unwrap_or_default()
            .to_ascii_lowercase()
    };
    let (mut host, mut lacks_port) = (
        text("HTTP_HOST"),
        text("SERVER_SOFTWARE").starts_with("nginx"),
    );
    if host.is_empty() {
        (host, lacks_port) = (text("SERVER_NAME"), true);
    }
    // The request's own path comes first, since an index file's name is not in it.
    let path = ["REQUEST_URI", "SCRIPT_NAME"]
        .into_iter()
        .map(&variable)
        .find(|path| path.starts_with(b"/"));
    let is_host = !host.is_empty()
        && host
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b"-._:[]".contains(&byte));
    let Some(path) = path.filter(|_| is_host) else {
        return String::new();
    };

    let (forwarded, port) = (text("HTTP_X_FORWARDED_PROTO"), text("SERVER_PORT"));
    let is_secure = forwarded.starts_with("https")
        || text("HTTPS") == "on"
        || text("REQUEST_SCHEME") == "https";
    let mut address = [if is_secure { "https://" } else { "http://" }, &host].concat();
    // Debian's nginx strips the port from the host. Behind a proxy, our port is not the client's.
    let has_port = host.rfind(':') > host.rfind(']');
    if lacks_port && !has_port && forwarded.is_empty() && !matches!(&port[..], "" | "80" | "443") {
        address.extend([":", &port]);
    }
    // busybox has decoded the path.
    for byte in path.into_iter().take_while(|&byte| byte != b'?') {
        if byte.is_ascii_alphanumeric() || b"/%-._~+,=:@".contains(&byte) {
            address.push(byte.into());
        } else {
            address += &format!("%{byte:02X}");
        }
    }
    address
}

#[test]
fn each_set_of_variables_gives_its_address() {
    for row in include_str!("../../tests/cases/addresses.tsv")
        .lines()
        .skip(1)
    {
        let cells: Vec<&str> = row.split('\t').collect();
        let value = |name: &str| {
            cells[2..]
                .iter()
                .find_map(|cell| cell.strip_prefix(name)?.strip_prefix('='))
        };
        assert_eq!(
            own_address(|name| value(name).unwrap_or_default().into()),
            cells[1],
            "{}",
            cells[0]
        );
    }
}
