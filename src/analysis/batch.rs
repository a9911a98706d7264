//! Many searches at once, with the results in the order of the input.

use std::io;
use std::sync::mpsc::{Receiver, channel, sync_channel};
use std::sync::{Arc, Mutex};

use crate::threads;

/// How many items a thread may run ahead of the oldest unfinished one. It bounds the memory.
const LEAD: usize = 16;

/// Maps `items` through one worker on each thread. Each result comes as soon as those before it
/// have, even while `items` waits for input. The threads end soon after the iterator is dropped.
pub(crate) fn in_order<Item: Send + 'static, Output: Send + 'static>(
    items: impl Iterator<Item = Item> + Send + 'static,
    workers: Vec<impl FnMut(Item) -> Output + Send + 'static>,
) -> io::Result<impl Iterator<Item = Output>> {
    let (promise, promises) = sync_channel(LEAD * workers.len());
    // Taking an item and queueing its place in the output are one step, under the lock.
    let queue = Arc::new(Mutex::new((items.fuse(), promise)));
    for mut work in workers {
        let queue = Arc::clone(&queue);
        let next_job = move || {
            let (items, promise) = &mut *queue.lock().ok()?;
            let (item, (reply, result)) = (items.next()?, channel());
            promise.send(result).ok()?;
            Some((item, reply))
        };
        let serve =
            move || std::iter::from_fn(next_job).try_for_each(|(item, reply)| reply.send(work(item)).ok());
        threads::spawn(serve)?;
    }
    Ok(promises
        .into_iter()
        .map(|result: Receiver<Output>| result.recv().expect("a worker keeps its promise")))
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn results_keep_their_order_and_the_input_is_read_no_further_than_needed() {
        static READ: AtomicUsize = AtomicUsize::new(0);
        let items = (0u64..).inspect(|_| _ = READ.fetch_add(1, Ordering::Relaxed));
        let uneven_work = |item: u64| {
            std::thread::sleep(std::time::Duration::from_micros(item % 7 * 50));
            item
        };
        assert!(in_order(items, vec![uneven_work; 3]).unwrap().take(200).eq(0..200));
        assert!(READ.load(Ordering::Relaxed) <= 200 + 3 * (LEAD + 1));
    }
}
