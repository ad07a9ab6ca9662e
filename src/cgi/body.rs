//! The request's body on standard input, where not a byte past its length is ours.

use std::io::{self, Read};

/// A body that fails to arrive comes back short.
pub fn read(length: u64) -> Vec<u8> {
    let mut body = Vec::new();
    if length > 0 {
        unbuffered_stdin()
            .and_then(|stdin| stdin.take(length).read_to_end(&mut body))
            .ok();
    }
    body
}

/// Reads on through a refused body, briefly: nginx turns the refusal into a 502 if we exit mid-send.
#[cfg(unix)]
pub fn discard(length: u64) {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    use crate::respond::LINGER;

    let (Ok(stdin), start) = (unbuffered_stdin(), std::time::Instant::now()) else {
        return;
    };
    let has_more = || {
        let time_left = LINGER
            .checked_sub(start.elapsed())
            .and_then(|left| Timespec::try_from(left).ok());
        time_left.is_some_and(|left| {
            poll(&mut [PollFd::new(&stdin, PollFlags::IN)], Some(&left)) == Ok(1)
        })
    };
    let (mut rest, mut scrap) = ((&stdin).take(length), vec![0; 64 * 1024]);
    while rest.limit() > 0 && has_more() && rest.read(&mut scrap).is_ok_and(|read| read > 0) {}
}

/// `Stdin` reads ahead into its buffer.
#[cfg(unix)]
fn unbuffered_stdin() -> io::Result<std::fs::File> {
    std::os::fd::AsFd::as_fd(&io::stdin())
        .try_clone_to_owned()
        .map(Into::into)
}

#[cfg(not(unix))]
pub fn discard(_length: u64) {}

#[cfg(not(unix))]
fn unbuffered_stdin() -> io::Result<io::Stdin> {
    Ok(io::stdin())
}
