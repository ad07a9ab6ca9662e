//! The one binary: a CGI under a web server, and a command anywhere else.

fn main() -> std::process::ExitCode {
    bowl_cgi::run()
}
