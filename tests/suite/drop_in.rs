//! The manual's own steps for adding the scorer to a site that is already there.

use std::fs;

use crate::compression::arrives_compressed_at_most_once;
use crate::real_servers::SCORER;
use crate::support::http::request;
use crate::support::stock::{HOME_PAGE, Stock};
use crate::support::{get, project};

/// The lines of the first block of code after `lead`.
fn block_after(page: &str, lead: &str) -> Vec<String> {
    let text = fs::read_to_string(project(page)).unwrap();
    let block = text
        .split_once(lead)
        .unwrap()
        .1
        .split("```")
        .nth(1)
        .unwrap();
    block
        .lines()
        .skip(1)
        .map(|line| line.trim().to_owned())
        .collect()
}

fn scores_and_leaves_the_home_page(port: u16, path: &str) {
    assert_eq!(
        request(port, "GET", &format!("{path}?throws=X&format=json"), "").body,
        get("throws=X&format=json").body
    );
    assert_eq!(
        request(port, "POST", path, "throws=X+7/&format=json").json()["games"][0]["total"],
        30
    );
    arrives_compressed_at_most_once(port, path, Some("gzip"));
    assert_eq!(request(port, "GET", "/", "").body, HOME_PAGE);
}

fn the_readme_works_for(service: &str, other_service: &str) {
    let lines = block_after("README.md", "Drop it into a web server");
    let steps = lines
        .iter()
        .map(|line| line.split('#').next().unwrap())
        .filter(|step| !step.contains(other_service));
    let stock = Stock::copy();
    stock.follow(&steps.collect::<Vec<_>>().join("\n"));
    assert_eq!(
        fs::read_to_string(stock.path("/systemctl.log")).unwrap(),
        format!("restart {service}\n")
    );
    let _running = stock.start(service);
    scores_and_leaves_the_home_page(stock.port, SCORER);
    assert!(
        request(stock.port, "GET", "/bowl/", "")
            .body
            .contains(&format!("action=\"{SCORER}\""))
    );
    assert_eq!(request(stock.port, "GET", "/bowl/bowl.css", "").status, 200);
}

#[test]
#[ignore = "needs Debian's Apache and lighttpd, and the deployment build"]
fn the_readmes_steps_work_on_debians_apache() {
    the_readme_works_for("apache2", "lighttpd");
}

#[test]
#[ignore = "needs Debian's Apache and lighttpd, and the deployment build"]
fn the_readmes_steps_work_on_debians_lighttpd() {
    the_readme_works_for("lighttpd", "apache2");
}

#[test]
#[ignore = "needs Debian's Apache and lighttpd, and the deployment build"]
fn the_htaccess_recipe_works_on_a_shared_host() {
    let stock = Stock::copy();
    // The host's part: CGI is loaded, and a customer's `.htaccess` is read.
    let site = format!(
        "<Directory {}>\nAllowOverride All\n</Directory>\n",
        stock.path("/var/www/html").display()
    );
    fs::write(
        stock.path("/etc/apache2/conf-enabled/shared-host.conf"),
        site,
    )
    .unwrap();
    stock.follow(
        "a2enmod cgid\ninstall -D -m 755 target/release/bowl-cgi /var/www/html/bowl/bowl.cgi",
    );
    let recipe = block_after("docs/deployment.md", "## A shared host").join("\n");
    fs::write(stock.path("/var/www/html/bowl/.htaccess"), recipe).unwrap();
    let _running = stock.start("apache2");
    for path in ["/bowl/", "/bowl/bowl.cgi"] {
        scores_and_leaves_the_home_page(stock.port, path);
    }
}
