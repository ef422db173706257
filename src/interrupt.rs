//! What must be put right when the program is told to stop: half-written files, and the terminal.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

/// The exit status that shells give to a program stopped by Ctrl-C.
pub const INTERRUPTED: i32 = 130;

static UNFINISHED_FILES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Catches Ctrl-C and the signals that ask a program to end, from now on.
pub fn watch() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // Without a handler the program still stops, only less tidily.
        let _ = ctrlc::set_handler(|| {
            // The lock is held to the end, so that no other thread starts a file.
            let files = unfinished_files();
            for path in files.iter() {
                let _ = std::fs::remove_file(path);
            }
            crate::terminal::restore();
            std::process::exit(INTERRUPTED);
        });
    });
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
