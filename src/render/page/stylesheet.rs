//! The static form's stylesheet, compacted at compile time: every page carries it whole.

const SOURCE: &[u8] = include_bytes!("../../../public/bowl.css");
const PADDED: ([u8; SOURCE.len()], usize) = compact(SOURCE);

pub const COMPACT: &str = match str::from_utf8(PADDED.0.split_at(PADDED.1).0) {
    Ok(css) => css,
    Err(_) => "",
};

/// Drops comments, and the white space that CSS gives no meaning. Strings get no special care.
const fn compact<const ROOM: usize>(css: &[u8]) -> ([u8; ROOM], usize) {
    let (mut out, mut length, mut at, mut owes_space) = ([0; ROOM], 0, 0, false);
    while at < css.len() {
        if css[at] == b'/' && css[at + 1] == b'*' {
            at += "/**".len();
            while !(css[at - 1] == b'*' && css[at] == b'/') {
                at += 1;
            }
        } else if css[at].is_ascii_whitespace() {
            owes_space = length > 0 && !matches!(out[length - 1], b'{' | b'}' | b';' | b':' | b',' | b'>');
        } else {
            if css[at] == b'}' && out[length - 1] == b';' {
                length -= 1;
            } else if owes_space && !matches!(css[at], b'{' | b'}' | b'>') {
                out[length] = b' ';
                length += 1;
            }
            (out[length], owes_space) = (css[at], false);
            length += 1;
        }
        at += 1;
    }
    (out, length)
}

#[cfg(test)]
mod tests {
    #[test]
    fn keeps_the_spaces_that_mean_something() {
        let css = b"/* why */\n.a :is(b, i) > u {\n  /* a/b */\n  width: calc(1px + 2px);\n}\n";
        let (out, length) = super::compact::<99>(css);
        assert_eq!(str::from_utf8(&out[..length]).unwrap(), ".a :is(b,i)>u{width:calc(1px + 2px)}");
    }
}
