//! One call into the engine, which leaves the interpreter free and answers Ctrl-C.
//!
//! Work that may be long runs on a thread of its own, while the caller's looks for signals. So an
//! interrupt is answered at once, even by a stage that tells of no progress. The work that is left
//! behind ends the next time that it does.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use mazewright::note::{Note, NoteKind};
use mazewright_engine::{Host, Job, Request, Task};
use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::error::{Result, worded};

/// How often the caller looks for signals and warnings.
const POLL: Duration = Duration::from_millis(20);
/// How long interrupted work is given to clear up after itself.
const GRACE: Duration = Duration::from_millis(200);
/// As much as the command line has.
const STACK_BYTES: usize = 8 << 20;

/// Each setting's key and value, and if that names a file, its bytes.
pub type Given = Vec<(String, String, Option<PyBackedBytes>)>;
/// A result, and the notes that it led to.
pub type Noted<T> = (T, Vec<String>);

/// What the work and its caller share.
#[derive(Clone, Default)]
pub struct Caller {
    has_left: Arc<AtomicBool>,
    warnings: Arc<Mutex<Vec<String>>>,
    /// Whether the caller leaves the warnings unread.
    pub is_deaf: bool,
}

impl Caller {
    /// Whether nobody waits for the result any more.
    pub fn has_left(&self) -> bool {
        self.has_left.load(Ordering::Relaxed)
    }

    /// An error, if so.
    pub fn go_on(&self) -> Result<()> {
        if self.has_left() { Err(PyKeyboardInterrupt::new_err(()).into()) } else { Ok(()) }
    }

    /// Issues the warnings that have come since it was last asked. A filter may make one an error.
    fn warn(&self, py: Python) -> PyResult<()> {
        let warnings =
            std::mem::take(&mut *self.warnings.lock().unwrap_or_else(PoisonError::into_inner));
        for warning in warnings.into_iter().filter(|_| !self.is_deaf) {
            py.import("mazewright._errors")?.call_method1("warn", (warning,))?;
        }
        Ok(())
    }
}

impl Host for Caller {
    fn draw_seed(&self) -> u64 {
        // Asked for anew each time, so that forked workers do not all draw the same. It is short
        // enough to pass through a float unharmed.
        getrandom::u64().expect("Python itself needs the system's random numbers") >> 11
    }

    fn tell(&self, note: &Note) {
        if !matches!(note.kind, NoteKind::Fact | NoteKind::Guess) {
            self.warnings.lock().unwrap_or_else(PoisonError::into_inner).push(worded(note));
        }
    }

    fn begin(&self, _: Task) -> Box<dyn Fn(f64)> {
        let caller = self.clone();
        Box::new(move |_| {
            if caller.has_left() {
                // Progress cannot refuse, so the thread is unwound. Unlike a panic, this is silent.
                resume_unwind(Box::new(()));
            }
        })
    }
}

pub struct Call {
    pub request: Request,
    pub caller: Caller,
    /// Whether the work is sure to end in a moment, and so is not worth a thread.
    pub is_brief: bool,
}

impl Call {
    pub fn new(job: Job, given: Given) -> Result<Self> {
        let caller = Caller::default();
        let mut request = Request::new(job, caller.clone());
        for (key, value, file) in given {
            match file {
                Some(bytes) => request.attach(&key, &value, bytes.to_vec())?,
                None => request.set(&key, &value)?,
            }
        }
        Ok(Self { request, caller, is_brief: false })
    }

    pub fn run<T: Send + 'static>(
        self,
        py: Python,
        work: impl FnOnce(&Request, &Caller) -> Result<T> + Send + 'static,
    ) -> Result<Noted<T>> {
        let (caller, is_brief) = (self.caller.clone(), self.is_brief);
        let noted = move || {
            let result = work(&self.request, &self.caller)?;
            Ok((result, self.request.notes().iter().map(worded).collect()))
        };
        let outcome = if is_brief { py.detach(noted) } else { wait(py, &caller, noted)? };
        caller.warn(py)?;
        outcome
    }
}

/// Does work that takes no settings.
pub fn run<T: Send + 'static>(
    py: Python,
    is_brief: bool,
    work: impl FnOnce(&Caller) -> Result<T> + Send + 'static,
) -> Result<T> {
    let call = Call { is_brief, ..Call::new(Job::Analyze, Vec::new())? };
    Ok(call.run(py, |_, caller| work(caller))?.0)
}

fn wait<T: Send + 'static>(
    py: Python,
    caller: &Caller,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let (sender, mut receiver) = mpsc::channel();
    let worker =
        thread::Builder::new().stack_size(STACK_BYTES).spawn(move || drop(sender.send(work())))?;
    let mut receive = |timeout| {
        let receiver = &mut receiver;
        py.detach(move || receiver.recv_timeout(timeout))
    };
    loop {
        match receive(POLL) {
            Err(RecvTimeoutError::Timeout) => {}
            // It is joined, so that a fork after the call finds no thread that holds a lock.
            outcome => match (outcome, worker.join()) {
                (_, Err(panic)) => resume_unwind(panic),
                (outcome, Ok(())) => return Ok(outcome.expect("work that ends sends its result")),
            },
        }
        if let Err(error) = py.check_signals().and_then(|()| caller.warn(py)) {
            caller.has_left.store(true, Ordering::Relaxed);
            drop(receive(GRACE));
            return Err(error.into());
        }
    }
}
