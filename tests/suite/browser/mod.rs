//! The pages in real Chromium, in front of the deployment build under lighttpd.

mod audits;
mod forms;
mod layout;
mod league_week;
mod night;
mod pins;
mod play;
mod setting_up;
mod undo;
mod workbook;
mod year;
mod zoom;
