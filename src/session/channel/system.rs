//! The system calls behind the channel that no safe crate offers.
#![allow(unsafe_code)]

use std::fs::File;
use std::os::fd::AsRawFd;

use rustix::process::{Resource, getrlimit, setrlimit};

/// Whether any process has the file open for writing; nothing where leases are not to be had.
/// The kernel grants a read lease only on a file without writers.
pub(super) fn has_writer(file: &File) -> Option<bool> {
    // SAFETY: fcntl with F_SETLEASE takes an integer and touches no memory; the descriptor is open.
    let lease = |kind: libc::c_int| unsafe { libc::fcntl(file.as_raw_fd(), libc::F_SETLEASE, kind) };
    if lease(libc::F_RDLCK) == 0 {
        lease(libc::F_UNLCK);
        return Some(false);
    }
    (std::io::Error::last_os_error().raw_os_error() == Some(libc::EAGAIN)).then_some(true)
}

/// SIGIO comes when a client opens a file during our lease, and would kill the game.
pub(super) fn ignore_lease_signal() {
    // SAFETY: SIG_IGN installs no handler, so no code of ours runs in a signal's context.
    unsafe { libc::signal(libc::SIGIO, libc::SIG_IGN) };
}

/// Raises the limit on open files towards `wanted`, and returns how many may be held for the inbox.
pub(super) fn spare_descriptors(wanted: u64) -> usize {
    const FOR_THE_REST: u64 = 256;
    let mut limit = getrlimit(Resource::Nofile);
    limit.current = limit.current.map(|now| now.max((wanted + FOR_THE_REST).min(limit.maximum.unwrap_or(u64::MAX))));
    let _ = setrlimit(Resource::Nofile, limit);
    let allowed = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX);
    allowed.saturating_sub(FOR_THE_REST).clamp(8, wanted) as usize
}
