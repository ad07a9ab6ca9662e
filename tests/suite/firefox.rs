//! A second browser engine, on the path that matters most.

use crate::support::firefox::Firefox;
use crate::support::http::SCORER;
use crate::support::selectors;

#[test]
#[ignore = "needs Firefox, lighttpd and the deployment build"]
fn a_whole_game_can_be_tapped_and_its_result_read() {
    let mut firefox = Firefox::start();
    firefox.open(&format!("{SCORER}?throws="));
    let keys = "Strike 7 Spare 9 Miss Strike Miss 8 8 Spare Miss 6 Strike Strike Strike 8 1";
    for key in keys.split(' ') {
        firefox.click(&selectors::key(key));
    }
    assert_eq!(firefox.text("title"), "Final score 167");
    firefox.click(&format!("{} {}", selectors::KEYPAD, selectors::SHARE));
    assert_eq!(firefox.text(selectors::VERDICT), "Final score 167.");
    let address = firefox.text(selectors::SHARED_ADDRESS_ON_SHOW);
    assert!(address.ends_with("X81&view=result"), "{address}");
}
