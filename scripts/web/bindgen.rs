//! Makes the script that loads the shell's WebAssembly. `build` runs this.
//!
//! As an example of this package, it comes in the version that `Cargo.lock` has for `wasm-bindgen`.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, folder] = &Vec::from_iter(env::args_os())[..] else {
        return Err("usage: bindgen WASM FOLDER".into());
    };
    Ok(Bindgen::new()
        .input_path(wasm)
        .remove_name_section(true)
        .no_modules(true)?
        .generate(folder)?)
}
