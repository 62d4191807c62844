//! The fast path: answers bare numbers, and stops at anything else.
//!
//! Where a number starts is known only once the one before it is parsed, and the
//! processor idles through that wait. So on a long input two tracks run in step:
//! the front from the start, and the back from a blank further on.

use super::bare::{parse, LOOKAHEAD};
use super::output::ROOM;
use super::Problem;

/// About how many input bytes each track covers: few enough that the back's
/// answers are still in the cache when they are moved behind the front's.
const STRETCH: usize = 4 * 1024;

/// A position in the input, and the matching one in the output.
#[derive(Default)]
pub struct Track {
    pub read: usize,
    pub written: usize,
}

impl Track {
    /// Answers the next number, if it is bare and in range and there is room.
    #[inline(always)]
    fn step<P: Problem>(&mut self, problem: &mut P, input: &[u8], room: &mut [u8]) -> bool {
        let end: usize = input.len().saturating_sub(LOOKAHEAD - 1);
        if self.read >= end || self.written > room.len() - P::LONGEST {
            return false;
        }
        let (min, max): (u64, u64) = P::RANGE.into_inner();
        match parse(&input[self.read..][..LOOKAHEAD]) {
            Some((n, len)) if min <= n && n <= max => {
                self.read += len;
                self.written += problem.answer(n, &mut room[self.written..][..P::LONGEST]);
                true
            }
            _ => false,
        }
    }

    /// Steps on alone, within the front half of the room.
    fn finish<P: Problem>(mut self, problem: &mut P, input: &[u8], room: &mut [u8]) -> Track {
        while self.step(problem, input, &mut room[..ROOM / 2]) {}
        self
    }
}

/// Answers some of the numbers that `input` starts with, into `room`.
pub fn answer<P: Problem>(problem: &mut P, input: &[u8], room: &mut [u8]) -> Track {
    // With long answers, the front would run out of room before the split.
    if input.len() < 2 * STRETCH || P::LONGEST > 64 {
        return Track::default().finish(problem, input, room);
    }
    let split: usize = (STRETCH..STRETCH + LOOKAHEAD)
        .find(|&at| matches!(input[at - 1], b'\n' | b' ' | b'\t'))
        .unwrap_or(STRETCH);
    let (front, back): (Track, Track) = in_step(problem, input, room, split);
    let front: Track = front.finish(problem, &input[..split + LOOKAHEAD - 1], room);
    // The split is only a guess. The back's work counts if the front arrives there.
    if front.read != split {
        return front;
    }
    room.copy_within(ROOM / 2..back.written, front.written);
    Track {
        read: back.read,
        written: front.written + back.written - ROOM / 2,
    }
}

/// Runs both tracks, each into its half of the room, until either stops. Constant
/// bounds and a function of its own leave the loop enough registers.
#[inline(never)]
fn in_step<P: Problem>(
    problem: &mut P,
    input: &[u8],
    room: &mut [u8],
    split: usize,
) -> (Track, Track) {
    let (input, room): (&[u8], &mut [u8]) = (&input[..2 * STRETCH], &mut room[..ROOM]);
    let mut front: Track = Track::default();
    let mut back: Track = Track {
        read: split,
        written: ROOM / 2,
    };
    while front.step(problem, &input[..STRETCH], &mut room[..ROOM / 2])
        && back.step(problem, input, room)
    {}
    (front, back)
}

/// Counts in u8 a chunk at a time, which the compiler turns into vector code.
pub fn count_newlines(bytes: &[u8]) -> u64 {
    let count = |chunk: &[u8]| -> u8 { chunk.iter().map(|&byte| u8::from(byte == b'\n')).sum() };
    bytes.chunks(224).map(|chunk| u64::from(count(chunk))).sum()
}
