//! The calls into the system and Xlib that no safe crate offers.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_int, c_void};
use std::ptr::{NonNull, null_mut};
use std::sync::atomic::{AtomicBool, Ordering};

static X_IS_LOST: AtomicBool = AtomicBool::new(false);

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

pub fn x_is_lost() -> bool {
    X_IS_LOST.load(Ordering::SeqCst)
}

/// Xlib ends the process when its connection breaks, before the game can be saved. From version 1.7 it can be told
/// to return instead; `x_is_lost` then says so.
pub fn outlive_x(connection: NonNull<c_void>) {
    type Report = extern "C" fn(*mut c_void) -> c_int;
    type Exit = extern "C" fn(*mut c_void, *mut c_void);
    extern "C" fn report(_: *mut c_void) -> c_int {
        X_IS_LOST.store(true, Ordering::SeqCst);
        0
    }
    extern "C" fn carry_on(_: *mut c_void, _: *mut c_void) {}

    // SAFETY: the library is loaded already, the two signatures are those of Xlib.h, and `connection` is winit's.
    unsafe {
        let Some(xlib) = NonNull::new(libc::dlopen(c"libX11.so.6".as_ptr(), libc::RTLD_LAZY)) else { return };
        let find = |name: &CStr| libc::dlsym(xlib.as_ptr(), name.as_ptr());
        let set_report: Option<unsafe extern "C" fn(Report) -> *mut c_void> =
            std::mem::transmute(find(c"XSetIOErrorHandler"));
        let set_exit: Option<unsafe extern "C" fn(*mut c_void, Exit, *mut c_void)> =
            std::mem::transmute(find(c"XSetIOErrorExitHandler"));
        if let Some((set_report, set_exit)) = set_report.zip(set_exit) {
            set_report(report);
            set_exit(connection.as_ptr(), carry_on, null_mut());
        }
    }
}
