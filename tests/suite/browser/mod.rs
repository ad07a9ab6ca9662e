//! The pages in real Chromium, in front of the deployment build under lighttpd.

mod audits;
mod forms;
mod layout;
mod play;
