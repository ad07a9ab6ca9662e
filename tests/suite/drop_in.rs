//! The manual's own steps for adding the scorer to a site that is already there.

use std::fs;

use crate::support::files::code_block_after;
use crate::support::html::Page;
use crate::support::http::{SCORER, request};
use crate::support::program::get;
use crate::support::served::{
    arrives_compressed_at_most_once, has_the_static_form, serves_the_stylesheet,
};
use crate::support::stock::{HOME_PAGE, Stock};

fn scores_and_leaves_the_home_page(port: u16, path: &str) {
    let query = "throws=X&format=json";
    let served = request(port, "GET", &format!("{path}?{query}"), "");
    assert_eq!(served.body, get(query).body);
    let posted = request(port, "POST", path, "throws=X+7/&format=json");
    assert_eq!(posted.json()["games"][0]["total"], 30);
    serves_the_stylesheet(port, path);
    arrives_compressed_at_most_once(port, path, Some("gzip"));
    assert_eq!(request(port, "GET", "/", "").body, HOME_PAGE);
}

/// The README's commands, less their comments and those for the other server.
fn readme_steps(other_service: &str) -> String {
    let block = code_block_after("README.md", "Drop it into a web server");
    let mut steps = Vec::new();
    for line in block.lines() {
        let step = line.split('#').next().unwrap().trim();
        if !step.contains(other_service) {
            steps.push(step);
        }
    }
    steps.join("\n")
}

fn the_readme_works_for(service: &str, other_service: &str) {
    let stock = Stock::copy();
    stock.follow(&readme_steps(other_service));
    let asked_of_systemctl = fs::read_to_string(stock.path("/systemctl.log")).unwrap();
    assert_eq!(asked_of_systemctl, format!("restart {service}\n"));

    let _running = stock.start(service);
    scores_and_leaves_the_home_page(stock.port, SCORER);
    has_the_static_form(stock.port, "/bowl/");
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
    let site = stock.path("/var/www/html");
    let settings = format!(
        "<Directory {}>\nAllowOverride All\n</Directory>\n",
        site.display()
    );
    let settings_file = stock.path("/etc/apache2/conf-enabled/shared-host.conf");
    fs::write(settings_file, settings).unwrap();
    stock.follow("a2enmod cgid");

    // The customer's part.
    stock.follow("install -D -m 755 target/release/bowl-cgi /var/www/html/bowl/bowl.cgi");
    let recipe = code_block_after("docs/deployment.md", "## A shared host");
    let variables = code_block_after("docs/deployment.md", "## Your title");
    fs::write(site.join("bowl/.htaccess"), recipe + &variables).unwrap();

    let _running = stock.start("apache2");
    for path in ["/bowl/", "/bowl/bowl.cgi"] {
        scores_and_leaves_the_home_page(stock.port, path);
        let page = Page::from(request(stock.port, "GET", path, ""));
        assert_eq!(page.text("h1"), "Riverside Lanes");
        assert_eq!(page.attribute("header a", "href"), "/");
        assert_eq!(page.attribute("link[rel=stylesheet]", "href"), "/club.css");
    }
}
