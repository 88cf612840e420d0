//! The two system calls that choosing a display needs.
#![allow(unsafe_code)]

use std::ffi::CStr;

/// Whether the library can be loaded. It stays loaded, since winit is about to ask for it.
pub fn has_library(name: &CStr) -> bool {
    // SAFETY: the name is a C string, and these are the display libraries that winit would load itself.
    !unsafe { libc::dlopen(name.as_ptr(), libc::RTLD_LAZY) }.is_null()
}

/// winit and the dialogs take their settings from the environment alone. Call this before any thread starts.
pub fn set_variable(name: &str, value: Option<&str>) {
    // SAFETY: the program has one thread until the display has been chosen, so nothing else reads the environment.
    unsafe {
        match value {
            Some(value) => std::env::set_var(name, value),
            None => std::env::remove_var(name),
        }
    }
}
