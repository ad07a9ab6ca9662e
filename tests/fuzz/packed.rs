#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| bowl_cgi::invariants::packed(bytes));
