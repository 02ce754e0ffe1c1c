//! No key throws work away: what it would replace is kept, and can be had back.

use std::mem;

/// One thing in use, and others put aside under their keys.
pub struct Shelf<K, T> {
    pub current: T,
    key: K,
    aside: Vec<(K, T)>,
}

impl<K: PartialEq, T> Shelf<K, T> {
    pub fn new(key: K, current: T) -> Shelf<K, T> {
        Shelf {
            current,
            key,
            aside: Vec::new(),
        }
    }

    /// Takes out the one with this key, which `make` makes the first time.
    pub fn switch_to(&mut self, key: K, make: impl FnOnce() -> T) {
        if key != self.key {
            let place = self.aside.iter().position(|(other, _)| *other == key);
            let next = place.map_or_else(make, |place| self.aside.swap_remove(place).1);
            self.aside.push((
                mem::replace(&mut self.key, key),
                mem::replace(&mut self.current, next),
            ));
        }
    }
}

/// The present try at something, between the earlier and the later ones.
pub struct Tries<T> {
    tries: Vec<T>,
    place: usize,
}

impl<T> Tries<T> {
    pub fn new(first: T) -> Tries<T> {
        Tries {
            tries: vec![first],
            place: 0,
        }
    }

    pub fn present(&self) -> &T {
        &self.tries[self.place]
    }

    pub fn present_mut(&mut self) -> &mut T {
        &mut self.tries[self.place]
    }

    pub fn begin(&mut self, next: T) {
        self.place += 1;
        self.tries.insert(self.place, next);
    }

    pub fn has_earlier(&self) -> bool {
        self.place > 0
    }

    pub fn go_earlier(&mut self) {
        self.place = self.place.saturating_sub(1);
    }

    pub fn go_later(&mut self) {
        self.place = (self.place + 1).min(self.tries.len() - 1);
    }
}
