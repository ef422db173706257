//! How a program can go wrong, whatever it is for.

use std::fmt::{self, Display, Formatter};
use std::process::ExitStatus;
use std::time::Duration;

#[cfg(unix)]
use signal_hook::low_level::signal_name;

use super::{LINE_BYTES, OUTPUT_BYTES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    TimedOut(Duration),
    LongLine,
    /// It printed too much in all.
    Flood,
    Exited(i32),
    #[cfg(unix)]
    Signalled(i32),
}

impl Trouble {
    /// Whether it is the status with which a shell says that it could not start a program.
    pub fn is_failure_to_start(self) -> bool {
        matches!(self, Self::Exited(126 | 127))
    }
}

impl From<ExitStatus> for Trouble {
    fn from(exit: ExitStatus) -> Self {
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&exit) {
            return Self::Signalled(signal);
        }
        Self::Exited(exit.code().unwrap_or(-1))
    }
}

impl Display for Trouble {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str("the program ")?;
        match *self {
            Self::TimedOut(limit) => {
                write!(f, "was stopped at its time limit of {} s", limit.as_secs_f64())
            }
            Self::LongLine => write!(f, "printed a line of over {} MiB", LINE_BYTES >> 20),
            Self::Flood => write!(f, "printed over {} MiB", OUTPUT_BYTES >> 20),
            Self::Exited(126) => write!(f, "could not be run (exit status 126)"),
            Self::Exited(127) => write!(f, "was not found (exit status 127)"),
            #[cfg(unix)]
            Self::Exited(status) if let Some(name) = signal_name(status - 128) => {
                write!(f, "ended with exit status {status}, as a shell reports {name}")
            }
            Self::Exited(status) => write!(f, "ended with exit status {status}"),
            #[cfg(unix)]
            Self::Signalled(signal) => match signal_name(signal) {
                Some(name) => write!(f, "was ended by signal {signal} ({name})"),
                None => write!(f, "was ended by signal {signal}"),
            },
        }
    }
}

impl std::error::Error for Trouble {}
