//! The request's body on standard input, where not a byte past its length is ours.

pub use system::discard;

use std::io::Read;

/// A body that fails to arrive comes back short.
pub fn read(length: u64) -> Vec<u8> {
    let mut body = Vec::new();
    if length > 0
        && let Ok(stdin) = system::stdin()
    {
        stdin.take(length).read_to_end(&mut body).ok();
    }
    body
}

#[cfg(unix)]
mod system {
    use std::fs::File;
    use std::io::{self, Read};
    use std::os::fd::AsFd;
    use std::time::Instant;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    use crate::web::request::LINGER;

    /// Standard input with no buffer, since `Stdin` would read past the body's end.
    pub fn stdin() -> io::Result<File> {
        let descriptor = io::stdin().as_fd().try_clone_to_owned()?;
        Ok(File::from(descriptor))
    }

    /// Reads on through a refused body, briefly: nginx turns the refusal into a 502 if we exit mid-send.
    pub fn discard(length: u64) {
        let Ok(stdin) = stdin() else {
            return;
        };
        let deadline = Instant::now() + LINGER;
        let mut rest = (&stdin).take(length);
        let mut scrap = vec![0; 64 * 1024];
        while rest.limit() > 0 && is_readable_before(deadline, &stdin) {
            if matches!(rest.read(&mut scrap), Ok(0) | Err(_)) {
                break;
            }
        }
    }

    fn is_readable_before(deadline: Instant, file: &File) -> bool {
        let time_left = deadline.checked_duration_since(Instant::now());
        let Some(Ok(timeout)) = time_left.map(Timespec::try_from) else {
            return false;
        };
        poll(&mut [PollFd::new(file, PollFlags::IN)], Some(&timeout)) == Ok(1)
    }
}

#[cfg(not(unix))]
mod system {
    use std::io;

    pub fn stdin() -> io::Result<io::Stdin> {
        Ok(io::stdin())
    }

    /// With no way to limit the wait, a refused body is left unread.
    pub fn discard(_length: u64) {}
}
