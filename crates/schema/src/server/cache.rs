//! Compiles each pattern or rule once, when a value first meets it.

use std::sync::{Arc, OnceLock, PoisonError, RwLock};

use rustc_hash::FxHashMap;

type Slot<T> = Arc<OnceLock<Arc<T>>>;

/// By source text, since CRDs repeat the same few many times.
pub struct Cache<T>(RwLock<FxHashMap<String, Slot<T>>>);

impl<T> Cache<T> {
    pub const fn new() -> Self {
        Self(RwLock::new(FxHashMap::with_hasher(rustc_hash::FxBuildHasher)))
    }

    pub fn get(&self, source: &str, compile: impl FnOnce(&str) -> T) -> Arc<T> {
        let known = self.0.read().unwrap_or_else(PoisonError::into_inner).get(source).cloned();
        let slot = known.unwrap_or_else(|| {
            Arc::clone(self.0.write().unwrap_or_else(PoisonError::into_inner).entry(source.to_owned()).or_default())
        });
        Arc::clone(slot.get_or_init(|| Arc::new(compile(source))))
    }
}
