//! A line that is a link of this scorer stands for the games that it holds. It is never fetched.

use super::tokens::has_delimiter;

/// What stands between the `?` and the `#` of a link from any host, if it has throws. `bare` is the
/// line without its padding.
pub fn query_in(bare: &str) -> Option<String> {
    if !bare.contains('?') {
        return None;
    }
    let (path, query) = without_sender(bare)
        .trim_matches(['<', '>'])
        .split_once('?')?;
    if path.contains([' ', '\t', ',', '#']) {
        return None;
    }
    // A link that was copied from a page's source has its `&` escaped.
    let query = query.replace("&#38;", "&").replace("&amp;", "&");
    let query = query.split('#').next()?;
    let holds_lines = |pair: &str| pair.starts_with("throws=") || pair.starts_with("packed=");
    query.split('&').any(holds_lines).then(|| query.into())
}

/// A line that is copied from a chat starts with `Ann: ` or `[8 Oct, 21:14] Ann: `.
fn without_sender(line: &str) -> &str {
    let after_time = match line.split_once(']') {
        Some((_, after)) if line.starts_with('[') => after,
        _ => line,
    };
    let Some((sender, link)) = after_time.split_once(": ") else {
        return line;
    };
    let is_sender = !sender.contains(['#', '?']) && !has_delimiter(sender);
    if is_sender { link.trim_start() } else { line }
}
