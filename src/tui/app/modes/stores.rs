//! Containers that keep what a key replaces, so that no key throws the class's
//! work away.

use std::mem;

/// One value that is in use, and others that are kept under their keys until
/// they are wanted again.
pub struct KeyedStore<K, T> {
    pub current: T,
    key: K,
    aside: Vec<(K, T)>,
}

impl<K: PartialEq, T> KeyedStore<K, T> {
    pub fn new(key: K, current: T) -> KeyedStore<K, T> {
        KeyedStore {
            current,
            key,
            aside: Vec::new(),
        }
    }

    /// Makes the value with this key the current one. `make` creates it the
    /// first time.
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

/// A list of attempts, such as games or quiz rounds, one of which is the
/// present one.
pub struct Attempts<T> {
    tries: Vec<T>,
    place: usize,
}

impl<T> Attempts<T> {
    pub fn new(first: T) -> Attempts<T> {
        Attempts {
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
