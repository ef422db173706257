//! Processes that left their command's group, as `timeout` and `setsid` do. Linux hands them to this
//! process when their parents end, and so they can be ended too.

use std::fs;
use std::sync::OnceLock;

use nix::sys::signal::{Signal, kill};
use nix::sys::{prctl, wait};
use nix::unistd::{Pid, getsid};

/// The children that this process had before any command, as it can after a shell's `exec`.
static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

/// Has orphans become children of this process from now on.
pub fn adopt() {
    INHERITED.get_or_init(|| {
        let _ = prctl::set_child_subreaper(true);
        children()
    });
}

/// Ends them, but for those in the sessions of the commands that are still `running`.
pub fn end(running: &[u32]) {
    let Some(inherited) = INHERITED.get() else { return };
    let is_stray = |child: &Pid| {
        let is_spared = |session: Pid| {
            Ok(session) == getsid(None) || running.contains(&(session.as_raw() as u32))
        };
        !inherited.contains(child) && getsid(Some(*child)).is_ok_and(|it| !is_spared(it))
    };
    // The end of one generation hands over the next.
    loop {
        let strays = children().into_iter().filter(is_stray);
        let ended: Vec<Pid> = strays.filter(|&it| kill(it, Signal::SIGKILL).is_ok()).collect();
        if ended.into_iter().filter(|&it| wait::waitpid(it, None).is_ok()).count() == 0 {
            return;
        }
    }
}

fn children() -> Vec<Pid> {
    let parent = std::process::id().to_string();
    let child = |entry: fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        // After the name, in brackets, come the state and the parent.
        let after_name = stat.rsplit(|&byte| byte == b')').next()?;
        let its_parent = after_name.split(|&byte| byte == b' ').nth(2)?;
        (its_parent == parent.as_bytes()).then(|| Pid::from_raw(id))
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
