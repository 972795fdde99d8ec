//! What Cargo does not do by itself: it watches the built-in folders, and dresses the Windows program.

use std::env::var;

fn main() {
    // `include_dir!` alone does not notice a file that is added.
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");
    if var("CARGO_CFG_WINDOWS").is_ok() {
        dress_for_windows();
    }
}

fn dress_for_windows() {
    // The 8 MB of stack that the main thread has on Linux and macOS.
    let is_msvc = var("CARGO_CFG_TARGET_ENV").is_ok_and(|linker| linker == "msvc");
    println!("cargo::rustc-link-arg-bins={}8388608", if is_msvc { "/STACK:" } else { "-Wl,--stack," });

    println!("cargo::rerun-if-changed=packaging/icon.ico");
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon("packaging/icon.ico").set("ProductName", "Erstwhile").set("FileDescription", "Erstwhile");
    resource.compile().expect("the icon needs a resource compiler, which comes with the linker");
}
