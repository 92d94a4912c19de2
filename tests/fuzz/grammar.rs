#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| boardsh::fuzzing::grammar(text));
