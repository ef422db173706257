//! What must be put right when the program is told to stop: half-written files, the terminal,
//! and users' programs.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError, RwLock, RwLockReadGuard};

/// The exit status that shells give to a program stopped by Ctrl-C.
const INTERRUPTED: i32 = 130;

static UNFINISHED_FILES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
static PAUSES: RwLock<()> = RwLock::new(());
static LAST_ACTS: Mutex<Vec<fn()>> = Mutex::new(Vec::new());

/// Has an interruption run `act` before the program ends.
pub fn before_ending(act: fn()) {
    let mut acts = last_acts();
    if !acts.iter().any(|&known| std::ptr::fn_addr_eq(known, act)) {
        acts.push(act);
    }
    watch();
}

/// While this lives, an interruption waits.
pub fn pause() -> RwLockReadGuard<'static, ()> {
    PAUSES.read().unwrap_or_else(PoisonError::into_inner)
}

/// Catches Ctrl-C and the signals that ask a program to end, from now on. One that the program was
/// started to ignore, as `nohup` does a hang-up, stays ignored. Without a handler the program still
/// stops, only less tidily.
fn watch() {
    static HANDLERS: Once = Once::new();
    HANDLERS.call_once(|| {
        let _ = ctrlc::try_set_handler(|| end());
        // Past a limit on the size of files, a write then fails as it does on a full disk.
        #[cfg(unix)]
        let _ =
            signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
        #[cfg(unix)]
        if let Ok(mut signals) = signal_hook::iterator::Signals::new(heeded_signals()) {
            let _ =
                std::thread::Builder::new().spawn(move || signals.forever().next().map(|_| end()));
        }
    });
}

/// Only Linux tells safe code what is ignored. Elsewhere a hang-up is left as it was.
#[cfg(unix)]
fn heeded_signals() -> impl Iterator<Item = i32> {
    use signal_hook::consts::{SIGHUP, SIGTERM};
    let bit = |signal: i32| 1_u64 << (signal - 1);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status
        .lines()
        .find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    [SIGHUP, SIGTERM]
        .into_iter()
        .filter(move |&signal| mask.unwrap_or(bit(SIGHUP)) & bit(signal) == 0)
}

fn end() -> ! {
    // Both locks are held to the end, so that no other thread starts a file or puts one in place.
    let (_pauses, files) = (PAUSES.write(), unfinished_files());
    for path in files.iter() {
        let _ = std::fs::remove_file(path);
    }
    let acts = last_acts();
    acts.iter().for_each(|act| act());
    std::process::exit(INTERRUPTED)
}

fn last_acts() -> MutexGuard<'static, Vec<fn()>> {
    LAST_ACTS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn unfinished_files() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED_FILES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// While this lives, an interruption removes its file.
pub struct RemoveOnInterrupt(PathBuf);

impl RemoveOnInterrupt {
    /// Runs `create`, which no interruption can then come between and the file's being listed.
    pub fn create<F: AsRef<Path>>(
        create: impl FnOnce() -> std::io::Result<F>,
    ) -> std::io::Result<(F, Self)> {
        watch();
        let mut files = unfinished_files();
        let file = create()?;
        let guard = Self(file.as_ref().to_owned());
        files.push(guard.0.clone());
        Ok((file, guard))
    }
}

impl Drop for RemoveOnInterrupt {
    fn drop(&mut self) {
        unfinished_files().retain(|path| *path != self.0);
    }
}
