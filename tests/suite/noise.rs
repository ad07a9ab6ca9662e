//! Any bytes at all get a well-formed answer.

use proptest::prelude::*;
use proptest::sample::select;

use crate::support::answers::items;
use crate::support::model::{MODELS, config};
use crate::support::program::post;

/// The pieces that sheets and addresses are made of, with spaces between.
const PIECES: &str = "X 7 / 10 - — S8 ( ) F , ; | \t \n \r \" : = # + \
    Ann Zoë name throws 1 2 total avg \u{FEFF} % & &throws= &add= &up=1&frame=";

/// Any bytes, but mostly those pieces.
fn noise() -> impl Strategy<Value = Vec<u8>> {
    let mut pieces: Vec<Vec<u8>> = PIECES.split(' ').map(Vec::from).collect();
    pieces.push(Vec::from(" "));
    let any_byte = any::<[u8; 1]>().prop_map(Vec::from);
    let piece = prop_oneof![30 => select(pieces), 1 => any_byte];
    prop::collection::vec(piece, 0..30).prop_map(|pieces| pieces.concat())
}

fn is_stray_control(character: char) -> bool {
    character.is_control() && !"\t\r\n".contains(character)
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn any_bytes_as_a_query_get_a_well_formed_answer(
        bytes in noise(),
        model in select(&MODELS[..]),
    ) {
        let body = [b"throws=", &bytes[..]].concat();
        let ask = |format| post(&format!("rules={}&format={format}", model.key), &body);
        let [json, html, text, csv] = ["json", "html", "text", "csv"].map(ask);

        let list = if json.status == 200 { "games" } else { "errors" };
        prop_assert!(!items(&json.json()[list]).is_empty());
        prop_assert!(html.body.ends_with("</html>\n"));
        prop_assert_eq!(text.status, json.status);
        prop_assert_eq!(csv.status, json.status);
        for answer in [json, html, text, csv] {
            prop_assert!(matches!(answer.status, 200 | 400));
            prop_assert!(!answer.body.contains(is_stray_control));
        }
    }

    #[cfg(feature = "cli")]
    #[test]
    fn any_bytes_as_a_file_get_a_well_formed_answer(
        start in select(vec![&b""[..], b"\xFF\xFE", b"name,1,2\n"]),
        bytes in noise(),
        model in select(&MODELS[..]),
    ) {
        let arguments = ["--rules", model.key, "--format", "json"];
        let file = [start, &bytes].concat();
        let output = crate::support::commands::score(&arguments, &file);
        if output.status.success() {
            let answer = serde_json::from_slice::<serde_json::Value>(&output.stdout);
            prop_assert!(answer.is_ok(), "{output:?}");
            prop_assert!(output.stderr.is_empty(), "{output:?}");
        } else {
            prop_assert_eq!(output.status.code(), Some(1), "{:?}", output);
            prop_assert!(output.stdout.is_empty(), "{output:?}");
            prop_assert!(output.stderr.starts_with(b"<stdin>:"), "{output:?}");
        }
    }
}
