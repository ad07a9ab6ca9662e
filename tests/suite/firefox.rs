//! A second browser engine, on the path that matters most.

use crate::real_servers::SCORER;
use crate::support::firefox::Firefox;
use crate::support::html::key_selector;

#[test]
#[ignore = "needs Firefox, lighttpd and the deployment build"]
fn a_whole_game_can_be_tapped_and_its_result_read() {
    let mut firefox = Firefox::start();
    firefox.open(SCORER);
    for key in
        "Strike 7 Spare 9 Miss Strike Miss 8 8 Spare Miss 6 Strike Strike Strike 8 1".split(' ')
    {
        firefox.click(&key_selector(key));
    }
    assert_eq!(firefox.text("title"), "Final score 167");
    firefox.click(".keypad a[href$='#share']");
    assert_eq!(firefox.text(".verdict strong"), "Final score 167.");
    assert!(
        firefox
            .text("#share:target code")
            .ends_with("X81&view=result")
    );
}
