//! A thread for each of a program's three pipes, so that none of them can hold up the run. Each
//! ends when its pipe does.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::Builder;
use std::time::Duration;

const UNREAD_MESSAGES: usize = 1 << 14;
const CHUNK_BYTES: usize = 1 << 16;
const UNREAD_CHUNKS: usize = 64;
const TAIL_BYTES: usize = 4096;
const TAIL_LINES: usize = 20;

/// Writes to `pipe` what it is sent, and closes it once the sender has gone.
pub fn feed(mut pipe: impl Write + Send + 'static) -> io::Result<SyncSender<Vec<u8>>> {
    let (sender, messages) = sync_channel::<Vec<u8>>(UNREAD_MESSAGES);
    Builder::new().spawn(move || messages.iter().try_for_each(|bytes| pipe.write_all(&bytes)))?;
    Ok(sender)
}

/// Passes on what comes from `pipe`, no faster than it is taken.
pub fn drain(pipe: impl Read + Send + 'static) -> io::Result<Receiver<Vec<u8>>> {
    let (sender, receiver) = sync_channel(UNREAD_CHUNKS);
    Builder::new().spawn(move || each_chunk(pipe, |bytes| sender.send(bytes.to_vec()).is_ok()))?;
    Ok(receiver)
}

fn each_chunk(mut pipe: impl Read, mut take: impl FnMut(&[u8]) -> bool) {
    let mut chunk = vec![0; CHUNK_BYTES];
    loop {
        match pipe.read(&mut chunk) {
            Ok(length) if length > 0 && take(&chunk[..length]) => {}
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            _ => return,
        }
    }
}

/// The last of what has come from a pipe.
pub struct Tail {
    bytes: Arc<Mutex<VecDeque<u8>>>,
    /// Hangs up when the pipe ends.
    end: Option<Receiver<()>>,
}

impl Tail {
    pub fn of(pipe: impl Read + Send + 'static) -> io::Result<Self> {
        let (bytes, (open, end)) = (Arc::<Mutex<VecDeque<u8>>>::default(), channel());
        let tail = Self { bytes: Arc::clone(&bytes), end: Some(end) };
        Builder::new().spawn(move || {
            each_chunk(pipe, |chunk| {
                let mut bytes = bytes.lock().unwrap_or_else(PoisonError::into_inner);
                bytes.extend(chunk);
                let excess = bytes.len().saturating_sub(TAIL_BYTES);
                bytes.drain(..excess);
                true
            });
            drop(open);
        })?;
        Ok(tail)
    }

    /// Waits, the first time, for the pipe to end.
    pub fn wait(&mut self, longest: Duration) {
        let _ = self.end.take().map(|end| end.recv_timeout(longest));
    }

    pub fn text(&self) -> String {
        let mut bytes = self.bytes.lock().unwrap_or_else(PoisonError::into_inner);
        let text = String::from_utf8_lossy(bytes.make_contiguous()).replace('\t', "    ");
        let lines: Vec<&str> = text.trim_end().lines().collect();
        lines[lines.len().saturating_sub(TAIL_LINES)..].join("\n")
    }
}
